/** A new mode needs only its record and a place in the list. Both front ends then play it, save it and resume it. */

import * as v from 'valibot';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { playPlain } from '../../source/commands/plain/game.ts';
import { MODES } from '../../source/game/modes/all.ts';
import { daily } from '../../source/game/modes/daily.ts';
import { nextStep } from '../../source/game/modes/driver.ts';
import { newMatch } from '../../source/game/modes/match.ts';
import { countDealtRounds, listRounds, newGame } from '../../source/game/modes/mode.ts';
import { findLatestWaiting, openWaiting } from '../../source/game/modes/opening.ts';
import { newQuest } from '../../source/game/modes/quest-start.ts';
import { startSavedGame } from '../../source/game/modes/saving.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { createRoundSetup, dealRound, NO_LIST } from '../../source/game/rounds/deal.ts';
import { english } from '../../source/messages/catalogues.ts';
import { ENGLISH_FORMATS } from '../../source/messages/english.ts';
import { createTranslate } from '../../source/messages/translate.ts';
import { RUN_FIELDS } from '../../source/storage/records.ts';
import { createEntry } from '../../source/words/entry.ts';
import { openApp } from '../drivers/app.tsx';
import { long } from '../drivers/long-language.ts';
import { questSetup } from '../drivers/quest.ts';
import { newStore, readHistoryLines, reopened } from '../drivers/store.ts';

const input = vi.hoisted(() => []);
vi.mock('node:readline', () => ({
  createInterface: () => ({ [Symbol.asyncIterator]: () => ({ next: async () => ({ value: input.shift() }) }) }),
}));

const TERMS = { mode: 'ladder', counts: true, ranked: false };

/** Its words in order, with a question after each, and some news at the end. */
const ladder = {
  name: 'ladder',
  savedGame: { setup: v.array(v.string()), option: v.object({ code: v.picklist(['playOn', 'playAgain']) }) },
  records: { key: 'ladders', schema: v.object(RUN_FIELDS), compare: (a, b) => b.words - a.words, columns: ['words'] },
  isEndless: false,
  next(store, { owner, setup: words, moves }) {
    const last = moves.at(-1);
    const word = words[countDealtRounds(moves)];
    if (!word || last?.option?.code === 'playOn') {
      const news = [{ code: 'dailyStreak', days: listRounds(moves).length }];
      return { kind: 'end', news, offersFreePlay: false };
    }
    if (last?.kind === 'dealt')
      return { kind: 'choice', news: [], options: [{ code: 'playOn' }, { code: 'playAgain' }] };
    const deal = () =>
      dealRound(store, owner, createRoundSetup(createEntry(word), store.settings.get()), { ...TERMS, ...NO_LIST });
    return { kind: 'deal', slot: TERMS, deal };
  },
  finish(store, { owner, moves }) {
    const rounds = listRounds(moves);
    const run = { id: rounds[0].origin.id, playerId: owner, at: '', difficulty: 'easy', language: 'en' };
    store.records.add(ladder.records, { ...run, words: rounds.length });
    return [];
  },
};

const BUILT_IN_MODES = [...MODES];
const setModes = (modes) => void MODES.splice(0, Infinity, ...modes);

const withLadderMessages = createTranslate({
  tag: 'en',
  read: () => 'menu-continueIn-ladder = Go on climbing',
  formats: ENGLISH_FORMATS,
  fallback: english,
});

beforeEach(() => setModes([...BUILT_IN_MODES, ladder]));

const opening = (store, game) => ({ game, step: nextStep(store, game) });

/** Plays a game in plain mode, and gives all that it wrote. */
async function plain(store, game, lines, t = english) {
  let output = '';
  const write = (text, done) => {
    output += text;
    done?.();
    return true;
  };
  for (const stream of [process.stdout, process.stderr]) vi.spyOn(stream, 'write').mockImplementation(write);
  onTestFinished(vi.restoreAllMocks);
  input.splice(0, Infinity, ...lines);
  await playPlain(store, t, opening(store, game));
  return output;
}

test('the full screen plays a new mode to its end', async () => {
  const app = openApp({ t: withLadderMessages, open: (store) => opening(store, newGame(store, ladder, ['a', 'b'])) });
  expect(await app.press('a', 'enter')).toContain('Play it again');
  expect(await app.press('down', 'enter', 'b', 'enter')).toContain('Daily streak: 2 days');
  expect(readHistoryLines(app.store)).toMatchObject([{ word: 'a', ranked: false }, { word: 'b' }]);
});

test('plain mode plays the same mode, with numbered choices', async () => {
  const store = newStore();
  expect(await plain(store, newGame(store, ladder, ['a', 'b']), ['a', '7', '2', 'b'])).toMatch(
    /was: a\n.*\n1 Play a new word\n2 Play it again.*\nChoose: 7\nType a number from 1 to 2[^]*was: b[^]*Daily streak: 2 days/,
  );
  expect(readHistoryLines(store)).toMatchObject([{ word: 'a', ranked: false }, { word: 'b' }]);
});

test('the menu continues a saved game of the new mode, in the middle of a word and after a choice', async () => {
  const first = openApp({
    t: withLadderMessages,
    open: (store) => opening(store, startSavedGame(store, ladder, ['a', 'bc', 'd'])),
  });
  await first.press('a', 'enter', 'down', 'enter', 'b');

  const app = openApp({ store: reopened(first.store), t: withLadderMessages });
  expect(await app.press()).toContain('Go on climbing');
  await app.choose('Continue');
  expect(await app.press('c', 'enter', 'down', 'enter', 'd', 'enter')).toContain('Daily streak: 3 days');
  const store = reopened(app.store);
  expect(readHistoryLines(store).map(({ mode, word }) => `${mode} ${word}`)).toEqual([
    'ladder a',
    'ladder bc',
    'ladder d',
  ]);
  expect(findLatestWaiting(store)).toBeUndefined();
  expect(buildReport(store)).toMatchObject({ byMode: { ladder: { played: 3 } } });
  expect(buildReport(store).bestRuns.at(-1)).toMatchObject({ key: 'ladders', runs: [{ words: 3 }] });
});

test('plain mode continues it too', async () => {
  const first = newStore();
  await expect(plain(first, startSavedGame(first, ladder, ['a', 'bc']), ['a', '2', 'b'])).rejects.toThrow();

  const store = reopened(first);
  const { game } = openWaiting(store, findLatestWaiting(store, false));
  expect(await plain(store, game, ['c'])).toMatch(/was: bc[^]*Daily streak: 2 days/);
});

test('records that were saved before the mode existed still open', () => {
  setModes(BUILT_IN_MODES);
  const before = newStore();
  const day = { playerId: before.players.current().id, language: 'en', date: '2026-01-01' };
  before.records.addPastDay(day);

  setModes([...BUILT_IN_MODES, ladder]);
  const { records } = reopened(before);
  expect([records.pastDays(day.playerId), records.of(day.playerId, ladder.records)]).toEqual([[day], []]);
});

test('a program without the mode does not use its game, its round or its history', async () => {
  const first = newStore();
  await expect(plain(first, startSavedGame(first, ladder, ['a', 'bc']), ['a'])).rejects.toThrow();
  await expect(plain(first, newGame(first, ladder, ['de']), ['d'])).rejects.toThrow();
  const contents = (store) => [
    store.games.of(store.players.current().id).length,
    store.rounds.waiting().length,
    buildReport(store).played,
  ];
  expect(contents(reopened(first))).toEqual([1, 1, 1]);

  setModes(BUILT_IN_MODES);
  expect(contents(reopened(first))).toEqual([0, 0, 0]);
});

test('plain mode has no English of its own', async () => {
  const store = newStore();
  const lines = ['γάτα', 'νιάου', '/help', '/oops', '/special', '7', 'ω', '/letter', '/best', '/word γάτα'];
  const GREEK = { words: ['α', 'βγ'], clue: 'ζ', title: 'η' };
  const output = [
    await plain(store, newMatch(store, { teams: ['Α', 'Β'], words: 1, showsClues: true }), lines, long),
    await plain(store, newQuest(store, questSetup(GREEK)), ['1', 'α', '1', 'α', '2', '1', '1', 'ω', '/resign'], long),
    await plain(store, newGame(store, ladder, ['α', 'β']), ['α', '7', '1'], long),
    await plain(store, newGame(store, daily, { language: 'en' }), ['/resign'], long),
    await plain(store, newGame(store, daily, { language: 'en' }), ['/resign'], long),
  ].join('');
  expect(output).toContain(long('plain-won', { word: 'γάτα' }));
  // A line to share names the game, and the values that a friend gives its flags.
  expect(output.replace(/Hangman|\((medium, )?en\)/g, '').match(/(?<![/a-z])[a-z]{2,}/gi)).toBeNull();
});

test('each mode has a name and a key for its records of its own, and shows only columns that it stores', () => {
  const records = MODES.flatMap((mode) => mode.records ?? []);
  const names = [...MODES.map(({ name }) => name), ...records.map(({ key }) => key)];
  expect([...new Set(names)]).toEqual(names);
  for (const { schema, columns } of records)
    expect(Object.keys(schema.entries)).toEqual(expect.arrayContaining(columns));
});
