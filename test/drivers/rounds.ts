/** Short ways to write rounds and results. */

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

/** A medium classic round of one word or, for an evil host, several. */
export function setup(words, more = {}) {
  const { lives } = DIFFICULTY_RULES[more.difficulty ?? 'medium'];
  const usual = { clue: null, freeClue: false, rules: 'classic', difficulty: 'medium', lives, ...ENGLISH };
  return withKeys({ ...usual, words: [words].flat(), ...more });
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
    playerId: more.player ?? 'Player',
    player: 'Player',
    mode: 'play',
    ranked: true,
    stars: 3,
    word: 'apple',
    language: 'en',
    listId: more.list ?? 'food',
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

/** A dealt round after some moves, saved as a front end would save it. */
export function begun(store, game, text) {
  return moves(text).reduce((now, move) => makeMove(store, now, move), saveRound(store, game));
}

/** Deals round after round from the list of a name, under the stored settings with some changes. */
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

/** Ends a dealt round at once, with a win or a loss, and gives its word. */
export function finish(store, game, won = true) {
  const [word] = game.round.setup.words;
  makeMove(store, game, won ? { kind: 'word', text: word } : { kind: 'resign' });
  return word;
}

/** The current player's waiting rounds. */
export const waiting = (store) => waitingRounds(store, store.players.current().id);
