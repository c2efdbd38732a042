/** Creates quests with fixed words, and plays games step by step. */
import { applyQuestGifts } from '../../source/engine/quest/gifts.ts';
import { play, startRound } from '../../source/engine/round.ts';
import { advance, makeGameMove, makeRoundMove, nextStep } from '../../source/game/modes/driver.ts';
import { newQuest } from '../../source/game/modes/quest-start.ts';
import { moves, setup } from './rounds.ts';

const LETTERS = {
  vowel: 'eaoiu'.split(''),
  consonant: 'rtnslcpmhdgbfkwvyzxjq'.split(''),
  rare: 'bfkwvyzxjq'.split(''),
};

/** Returns a quest's set-up in which every fork offers `words`. Its score earns no hearts, and its first shop sells the umbrella, the clover and the cherries. */
export function questSetup({ words = ['fig', 'melon'], clue = 'A fruit', title = 'Food', ...overrides } = {}) {
  const fork = words.map((word) => ({ word, clue, topic: 'food', title }));
  return {
    seed: 'abc',
    difficulty: 'medium',
    language: 'en',
    stake: 1,
    hearts: 5,
    heartStep: 1000,
    coins: 0,
    hostRules: [],
    forks: Array(9).fill(fork),
    host: ['ox', 'up'].map((word) => ({ word, clue: `Not ${word.length + 1} letters` })),
    letters: LETTERS,
    ...overrides,
  };
}

/**
 * Returns one word of a quest at its start, and a function that plays a move in it. A refused move changes nothing.
 * Several words make it the host's. `options` go to the quest's set-up, apart from those named.
 */
export function startQuestWord(charms, words, { lives = 6, coins = 0, score = 0, clueSale, ...options } = {}) {
  const quest = questSetup(options);
  const applyGifts = (round) => applyQuestGifts(round, quest, { charms, coins, score });
  const rules = Array.isArray(words) ? 'evil' : 'classic';
  const clue = rules === 'evil' ? null : 'A fruit';
  const start = applyGifts(startRound(setup(words, { clue, rules, lives, clueSale, noHints: true })));
  const step = (round, move) => {
    const next = play(round, move);
    return typeof next === 'string' ? round : applyGifts(next);
  };
  return { start, step };
}

/** Plays moves, given as text, in one word of a quest. */
export function playQuestWord(charms, words, text, options) {
  const { start, step } = startQuestWord(charms, words, options);
  return moves(text).reduce(step, start);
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
