/** Creates quests with fixed words, and plays games step by step. */
import { advance, makeGameMove, makeRoundMove, nextStep } from '../../source/game/modes/driver.ts';
import { newQuest } from '../../source/game/modes/quest-start.ts';
import { moves } from './rounds.ts';

const LETTERS = {
  vowel: 'eaoiu'.split(''),
  consonant: 'rtnslcpmhdgbfkwvyzxjq'.split(''),
  rare: 'bfkwvyzxjq'.split(''),
};

/** Returns a quest's set-up in which every fork offers `words`. With this seed, the first shop sells the umbrella, the clover and the cherries. */
export function questSetup({ words = ['fig', 'melon'], clue = 'A fruit', title = 'Food', ...overrides } = {}) {
  const fork = words.map((word) => ({ word, clue, topic: 'food', title }));
  return {
    seed: 'abc',
    difficulty: 'medium',
    language: 'en',
    hearts: 5,
    forks: Array(9).fill(fork),
    host: ['ox', 'up'].map((word) => ({ word, clue: `Not ${word.length + 1} letters` })),
    letters: LETTERS,
    ...overrides,
  };
}

/** Returns an `open` option for `openApp` that starts such a quest. */
export const openQuest = (overrides) => (store) => {
  const game = newQuest(store, questSetup(overrides));
  return { game, step: nextStep(store, game) };
};

/** Plays and saves steps as a front end would, and returns the game. A step is an option's index, or a round's moves as text. */
export function playSteps(store, initialGame, ...steps) {
  return steps.reduce((game, step) => {
    const stage = advance(store, game);
    if (typeof step === 'number') {
      return makeGameMove(store, stage.game, { kind: 'choice', option: stage.options[step] });
    }
    return moves(step).reduce((current, move) => makeRoundMove(store, current, move), stage).game;
  }, initialGame);
}
