/** Creates rounds, moves and history results from short descriptions. */

import { replay } from '../../source/engine/round.ts';
import { DIFFICULTY_RULES } from '../../source/engine/rules.ts';
import { viewOf } from '../../source/engine/view.ts';
import { requireList } from '../../source/game/lists/catalog.ts';
import { freePlay } from '../../source/game/modes/free-play.ts';
import { newGame } from '../../source/game/modes/mode.ts';
import { makeMove, saveRound } from '../../source/game/rounds/progress.ts';
import { waitingRounds } from '../../source/game/rounds/waiting.ts';
import { withKeys } from '../../source/storage/languages.ts';

export const ENGLISH = { language: 'en', accents: 'forgiving' };
export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** Returns the set-up of a medium classic round with one word or, for an evil host, an array of words. */
export function setup(words, overrides = {}) {
  const { lives } = DIFFICULTY_RULES[overrides.difficulty ?? 'medium'];
  const defaults = { clue: null, freeClue: false, rules: 'classic', difficulty: 'medium', lives, ...ENGLISH };
  return withKeys({ ...defaults, words: [words].flat(), ...overrides });
}

/** Parses text such as `e t =apple /clue` into moves: letters, whole words after `=` and actions after `/`. */
export function moves(text) {
  return (text.match(/\S+/g) ?? []).map((token) => {
    if (token.startsWith('/')) return { kind: token.slice(1) };
    return { kind: token.startsWith('=') ? 'word' : 'letter', text: token.replace('=', '') };
  });
}

/** Returns a round after the moves in `text`. */
export const round = (words, text = '', overrides = {}) => replay(setup(words, overrides), moves(text));

/** Returns the `View` of such a round. */
export const view = (words, text = '', overrides = {}) => viewOf(round(words, text, overrides));

let resultCount = 0;

/** Returns a history result with a unique id. By default it is a win. */
export function result(overrides = {}) {
  return {
    id: `round${resultCount++}`,
    at: '2026-01-01T12:00:00.000Z',
    playerId: overrides.player ?? 'Player',
    player: 'Player',
    mode: 'play',
    ranked: true,
    stars: 3,
    word: 'apple',
    language: 'en',
    listId: overrides.list ?? 'food',
    list: 'food',
    rules: 'classic',
    difficulty: 'medium',
    won: true,
    score: 10,
    misses: 0,
    left: 6,
    ...overrides,
  };
}

/** Saves a dealt round, makes the moves in `text` as a front end would, and returns the updated round. */
export function beginRound(store, game, text) {
  return moves(text).reduce((current, move) => makeMove(store, current, move), saveRound(store, game));
}

/** Returns an object whose `next` deals the next free play round from the named list. */
export function dealer(store, name, settingOverrides = {}, seed) {
  const { language } = { ...store.settings.get(), ...settingOverrides };
  const options = { list: requireList(store, name, language), settingOverrides, seed };
  const dealt = [];
  const next = () => {
    const round = freePlay.next(store, { ...newGame(store, freePlay, options), moves: dealt }).deal();
    dealt.push({ kind: 'dealt', round });
    return round;
  };
  return { next };
}

/** Ends a dealt round by guessing its word or by resigning, and returns the word. */
export function finish(store, game, won = true) {
  const [word] = game.round.setup.words;
  makeMove(store, game, won ? { kind: 'word', text: word } : { kind: 'resign' });
  return word;
}

/** Returns the current player's unfinished rounds. */
export const waiting = (store) => waitingRounds(store, store.players.current().id);
