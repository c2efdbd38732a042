import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replay } from '../../source/engine/round.ts';
import { viewOf } from '../../source/engine/view.ts';
import { chosenWord } from '../../source/game/modes/chosen-word.ts';
import { daily } from '../../source/game/modes/daily.ts';
import { advance, dealReplacingWaiting, nextStep, summarizeRound } from '../../source/game/modes/driver.ts';
import { evil } from '../../source/game/modes/evil.ts';
import { freePlay } from '../../source/game/modes/free-play.ts';
import { newGame } from '../../source/game/modes/mode.ts';
import { practice } from '../../source/game/modes/practice.ts';
import { clearSlot, recordFinishedRounds } from '../../source/game/rounds/waiting.ts';
import { english } from '../../source/messages/catalogues.ts';
import { newsLines } from '../../source/messages/news-text.ts';
import { createEntry } from '../../source/words/entry.ts';
import { beginRound, dealer, finish, setup, waiting } from '../drivers/rounds.ts';
import { filesIn, newStore, readHistoryLines, reopened, storeWith } from '../drivers/store.ts';

const CUSTOM = { settingOverrides: { list: 'custom' } };
const GAMES = {
  play: (store) => newGame(store, freePlay, CUSTOM),
  evil: (store) => newGame(store, evil, CUSTOM),
  daily: (store) => newGame(store, daily, { language: 'en' }),
  'daily in French': (store) => newGame(store, daily, { language: 'fr' }),
  archive: (store) => newGame(store, daily, { language: 'en', date: '2026-01-01' }),
  practice: (store) => newGame(store, practice, {}),
  word: (store) => newGame(store, chosenWord, { entry: createEntry('fig') }),
};

/** Starts a round of a mode, giving up any that waits, and makes some moves. */
function start(store, mode, text) {
  return beginRound(
    store,
    dealReplacingWaiting(store, GAMES[mode](store), nextStep(store, GAMES[mode](store))).round,
    text,
  );
}

const idsOf = (games) => games.map(({ origin }) => origin.id).sort();

describe('a round in progress', () => {
  test('comes back exactly, and only for its player', () => {
    const store = storeWith(['apple']);
    const game = start(store, 'play', 'p z /clue =apply /reveal');
    expect(waiting(reopened(store)).map(({ round }) => viewOf(round))).toEqual([viewOf(game.round)]);
    store.settings.set({ name: 'Other' });
    expect(waiting(store)).toEqual([]);
  });

  test('is a loss when another of its mode is started, unless it had no move', () => {
    const store = storeWith(['apple']);
    start(store, 'play', '');
    expect(advance(store, GAMES.play(store)).kind).toBe('round');
    const second = start(store, 'play', 'z');
    expect(idsOf([advance(store, GAMES.play(store)).waiting])).toEqual(idsOf([second]));
    const third = start(store, 'play', '');
    expect([readHistoryLines(store).map(({ won }) => won), idsOf(waiting(store))]).toEqual([[false], idsOf([third])]);
  });

  test.each(Object.keys(GAMES))('of %s outlasts the start of every other mode', (first) => {
    const store = storeWith(['apple']);
    finish(store, start(store, 'play', ''), false);
    const games = [...new Set([first, ...Object.keys(GAMES)])].map((mode) => start(reopened(store), mode, 'z'));
    expect([idsOf(waiting(store)), readHistoryLines(store).length]).toEqual([idsOf(games), 1]);
  });

  test('is offered though a running program has its process id, and is not given up behind that back', () => {
    const store = storeWith(['apple']);
    const game = start(store, 'daily', 'z');
    const other = start(store, 'play', 'z');
    for (const id of idsOf([game, other])) {
      const file = store.home.pathOf('rounds', `${id}.json`);
      fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), pid: process.ppid }));
    }
    clearSlot(store, 'Player', nextStep(store, GAMES.play(store)).slot);
    expect(idsOf(waiting(store))).toEqual(idsOf([game, other]));
    expect(nextStep(store, GAMES.daily(store)).round.origin.id).toBe(game.origin.id);
  });

  test('counts once, even if its save comes back after it has ended', () => {
    const store = storeWith(['fig']);
    const game = start(store, 'play', 'f i');
    const before = filesIn(store.home.folder);
    finish(store, game);
    const again = newStore({ ...filesIn(store.home.folder), ...before });
    expect(waiting(again)).toEqual([]);
    recordFinishedRounds(again);
    expect([again.rounds.waiting(), readHistoryLines(again).length]).toEqual([[], 1]);
  });

  test('with a chosen word does not count', () => {
    const store = newStore();
    finish(store, start(store, 'word', ''));
    expect(filesIn(store.home.folder)).toEqual({});
  });
});

test('a result has the ids, the mode and the hints, and its moves play the round back', () => {
  const store = storeWith(['apple'], 'week');
  store.settings.set({ name: 'Ann' });
  const game = beginRound(store, dealer(store, 'week').next(), 'p z /clue /reveal =apple');
  const [line] = readHistoryLines(store);
  const listId = store.words.get().lists[1].id;
  expect(line).toMatchObject({ v: 2, playerId: store.players.current().id, listId, mode: 'play', hints: 2 });
  const { word, lives, rules, difficulty, accents, freeClue, moves } = line;
  const again = replay(setup(word, { clue: 'Not 6 letters', lives, rules, difficulty, accents, freeClue }), moves);
  expect(viewOf(again)).toEqual(viewOf(game.round));
});

test.each([
  ['dealt in both', (_, step) => step.deal()],
  ['resumed in the second', (store) => waiting(store)[0]],
])('a daily word %s of two copies has one result to share', (_, open) => {
  const first = newStore();
  const second = reopened(first);
  const step = nextStep(second, GAMES.daily(second));
  const game = start(first, 'daily', 'z');
  const copy = open(second, step);
  const [line] = newsLines(
    english,
    summarizeRound(first, { game: GAMES.daily(first), round: beginRound(first, game, '/resign') }),
  );
  const late = beginRound(second, copy, `=${copy.round.setup.words[0].replaceAll(' ', '')}`);
  expect([readHistoryLines(first).length, waiting(second)]).toEqual([1, []]);
  expect(newsLines(english, summarizeRound(second, { game: GAMES.daily(second), round: late }))).toEqual([
    expect.stringContaining('in another window'),
    line,
  ]);
});

test.each([
  ['play', true],
  ['daily', true],
  ['evil', false],
  ['practice', false],
])('a round of %s is ranked: %s', (mode, ranked) => {
  const store = storeWith(['apple']);
  start(store, 'play', '/resign');
  start(store, mode, '/resign');
  expect(readHistoryLines(store)[1]).toMatchObject({ mode, ranked });
});
