/** Short ways to write rounds and results. */
import { replay } from '../../source/engine/round.ts';
import { DIFFICULTY } from '../../source/engine/rules.ts';
import { viewOf } from '../../source/engine/view.ts';
import { makeMove } from '../../source/game/progress.ts';

export const ENGLISH = { language: 'en', accents: 'forgiving' };
export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** A medium classic round of one word or, for an evil host, several. */
export function setup(words, more = {}) {
  const { lives } = DIFFICULTY[more.difficulty ?? 'medium'];
  const usual = { clue: null, freeClue: false, rules: 'classic', difficulty: 'medium', lives, ...ENGLISH };
  return { ...usual, words: [words].flat(), ...more };
}

/** Moves from text such as `e t =apple /clue`: letters, whole words and actions. */
export function moves(text) {
  return (text.match(/\S+/g) ?? []).map((part) =>
    part[0] === '/'
      ? { kind: part.slice(1) }
      : { kind: part[0] === '=' ? 'word' : 'letter', text: part.replace('=', '') },
  );
}

export const round = (words, text = '', more = {}) => replay(setup(words, more), moves(text));
export const view = (words, text = '', more = {}) => viewOf(round(words, text, more));

let results = 0;

/** A line of history: a win, unless told otherwise. */
export function result(more = {}) {
  return {
    id: `round${results++}`,
    at: '2026-01-01T12:00:00.000Z',
    player: 'Player',
    word: 'apple',
    language: 'en',
    list: 'food',
    rules: 'classic',
    difficulty: 'medium',
    won: true,
    score: 10,
    misses: 0,
    left: 6,
    ...more,
  };
}

/** Ends a dealt game at once, with a win or a loss, and gives its word. */
export function finish(store, game, won = true) {
  const [word] = game.round.setup.words;
  makeMove(store, game, won ? { kind: 'word', text: word } : { kind: 'resign' });
  return word;
}
