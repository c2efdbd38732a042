import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODES } from '../../source/game/modes/all.ts';
import { parseResult, printResult } from '../../source/storage/history/lines.ts';
import { mutated } from '../drivers/mutate.ts';
import { noticesOf } from '../drivers/problems.ts';
import { program } from '../drivers/program.ts';
import { result } from '../drivers/rounds.ts';
import { newStore, readHistoryLines, reopened } from '../drivers/store.ts';

const line = (more) => `${JSON.stringify({ v: 2, ...result(more) })}\n`;
const scores = (store) => store.history.of('Player', 'tally').recentScores;
const played = (store) => store.history.of('Player', 'tally').all.played;

test('a torn line costs only itself', () => {
  const store = newStore({ 'history.jsonl': line({ score: 1 }) + line({ score: 2 }).slice(0, 50) });
  expect(scores(store)).toEqual([1]);
  store.history.append(result({ score: 3 }));
  expect(scores(store)).toEqual([1, 3]);
  expect(scores(reopened(store))).toEqual([1, 3]);
});

test('a round that was written twice counts once', () => {
  expect(played(newStore({ 'history.jsonl': line().repeat(2) }))).toBe(1);
});

test.each([
  ['{"v": 3, "round": {}}', 'a newer release'],
  ['{"v": 2, "score": "high"}', 'damaged line'],
])('the line %s is left out, named for what it is, and kept', (odd, notice) => {
  const store = newStore({ 'history.jsonl': `${odd}\n${line()}` });
  store.history.append(result());
  expect([played(store), noticesOf(store)]).toEqual([2, [expect.stringContaining(notice)]]);
  expect(readHistoryLines(store)[0]).toEqual(JSON.parse(odd));
});

test('what other copies add is seen', () => {
  const store = newStore();
  expect(played(store)).toBe(0);
  reopened(store).history.append(result());
  expect(played(store)).toBe(1);
});

describe('a long history', () => {
  const varied = (at) => ({
    at: new Date(at * 1000).toISOString(),
    player: at % 5 ? 'Player' : '__proto__',
    word: `word ${at % 700}`,
    won: at % 3 > 0,
    score: at % 41,
    deck: `deck ${at % 2}`,
    ...(at % 100 === 1 && { daily: { date: '2026-01-01', marks: 'h' } }),
  });
  const lines = Array.from({ length: 6000 }, (_, at) => line(varied(at)));
  const everything = (store) => ['tally', 'decks', 'practice', 'dailies'].map((name) => store.history.forAllKeys(name));
  const readWhole = (store) =>
    everything(newStore({ 'history.jsonl': fs.readFileSync(store.home.pathOf('history.jsonl')) }));

  function withCheckpoint(length = lines.length) {
    const store = newStore({ 'history.jsonl': lines.slice(0, length).join('') });
    played(store);
    store.history.close();
    return reopened(store);
  }

  test('is not read again after the program has read it once', () => {
    const { home } = newStore({ 'history.jsonl': lines.join('') });
    const game = program(home.folder);
    const first = game.json('stats');
    fs.writeFileSync(home.pathOf('history.jsonl'), 'x'.repeat(1000), { flag: 'r+' });
    expect(game.json('stats')).toEqual({ ...first, played: 4800 });
    game.run('play', '/resign\n');
    expect(game.json('stats').played).toBe(4801);
  });

  test.each([
    ['more rounds', (file) => fs.appendFileSync(file, line({ word: 'word 1', won: false, deck: 'deck 1' }))],
    ['its last round written again', (file) => fs.appendFileSync(file, lines.at(-1))],
    ['a backup added to it', (file) => fs.appendFileSync(file, lines.slice(0, 3).join(''))],
    ['its first round taken out', (file) => fs.writeFileSync(file, lines.slice(1).join(''))],
    ['all but one round taken out', (file) => fs.writeFileSync(file, lines[1])],
  ])('with %s comes to the same as when it is read whole', (_, change) => {
    const store = withCheckpoint();
    change(store.home.pathOf('history.jsonl'));
    expect(everything(store)).toEqual(readWhole(store));
  });

  test('goes on from one checkpoint to the next', () => {
    const store = withCheckpoint(4000);
    fs.appendFileSync(store.home.pathOf('history.jsonl'), lines.slice(4000).join(''));
    played(store);
    store.history.close();
    expect(everything(reopened(store))).toEqual(readWhole(store));
  });

  test('is read whole if its checkpoint is damaged', () => {
    const store = withCheckpoint(1000);
    const file = store.home.pathOf('history.cache');
    const whole = store.history.forAllKeys('tally');
    fc.assert(
      fc.property(mutated(fs.readFileSync(file)), (bytes) => {
        fs.writeFileSync(file, bytes);
        expect(reopened(store).history.forAllKeys('tally')).toEqual(whole);
      }),
    );
  });
});

test.each([
  [
    { mode: 'play', misses: 0 },
    { ranked: true, stars: 3 },
  ],
  [
    { mode: 'daily', misses: 2 },
    { ranked: true, stars: 2 },
  ],
  [
    { mode: 'practice', hints: 1 },
    { ranked: false, stars: 1 },
  ],
  [
    { mode: 'evil', won: false },
    { ranked: false, stars: 0 },
  ],
])('a line with %j that names no stars or rank has %j', (facts, derived) => {
  expect(parseResult(printResult(result({ ...facts, ranked: undefined, stars: undefined })), MODES)).toMatchObject(
    derived,
  );
});
