/** Quests whose words a test chooses. */
import { advance, makeGameMove, makeRoundMove, nextStep } from '../../source/game/modes/driver.ts';
import { newQuest } from '../../source/game/modes/quest.ts';
import { moves } from './rounds.ts';

export const LETTERS = {
  vowel: 'eaoiu'.split(''),
  consonant: 'rtnslcpmhdgbfkwvyzxjq'.split(''),
  rare: 'bfkwvyzxjq'.split(''),
};

/** Every fork leads to `fig` or to the longer `melon`. The seed's first shop has the umbrella, the clover and the cherries. */
export function questSetup({ words = ['fig', 'melon'], clue = 'A fruit', title = 'Food', ...more } = {}) {
  const fork = words.map((word) => ({ word, clue, topic: 'food', title }));
  return {
    seed: 'abc',
    difficulty: 'medium',
    language: 'en',
    hearts: 5,
    forks: Array(9).fill(fork),
    host: ['ox', 'up'].map((word) => ({ word, clue: `Not ${word.length + 1} letters` })),
    letters: LETTERS,
    ...more,
  };
}

/** What `openApp` takes as `open`. */
export const openQuest = (more) => (store) => {
  const game = newQuest(store, questSetup(more));
  return { game, step: nextStep(store, game) };
};

/** A game after some steps, saved as a front end would. A number picks that choice, and text is moves in a round. */
export function played(store, first, ...steps) {
  return steps.reduce((before, step) => {
    const stage = advance(store, before);
    if (typeof step === 'number')
      return makeGameMove(store, stage.game, { kind: 'choice', option: stage.options[step] });
    return moves(step).reduce((now, move) => makeRoundMove(store, now, move), stage).game;
  }, first);
}
