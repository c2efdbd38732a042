import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { SAMPLE_SIZE } from '../../source/engine/practice.ts';
import { viewOf } from '../../source/engine/view.ts';
import { removeEntry } from '../../source/game/lists/editing.ts';
import { newGame } from '../../source/game/modes/mode.ts';
import { countDue, MAX_DUE_COUNT, practice } from '../../source/game/modes/practice.ts';
import { printResult } from '../../source/storage/history/lines.ts';
import { dealer, finish, result } from '../drivers/rounds.ts';
import { storeWith } from '../drivers/store.ts';

const onDay = (day, hour = 12) => vi.setSystemTime(new Date(2026, 0, day, hour));
const next = (store) => practice.next(store, newGame(store, practice, {})).deal?.();

function afterLosing(words) {
  onDay(1);
  const store = storeWith(words);
  return { store, lost: words.map(() => finish(store, dealer(store, 'custom').next(), false)) };
}

/** Wins the word on each day of January that it is due, and gives those days. */
function daysDue(store, from) {
  return Array.from({ length: 32 - from }, (_, at) => from + at).filter((day) => {
    onDay(day);
    return countDue(store, Date.now()) > 0 && finish(store, next(store));
  });
}

afterEach(vi.useRealTimers);

test('a lost word is due at once, and after 1, 3 and 7 days', () => {
  const { store } = afterLosing(['cat']);
  expect(viewOf(next(store).round).clue).toBe('Not 4 letters');
  expect(daysDue(store, 1)).toEqual([1, 2, 5, 12]);
  expect(next(store)).toBeUndefined();
});

test('a word that is won in the evening is due the next morning', () => {
  const { store } = afterLosing(['cat']);
  onDay(1, 19);
  finish(store, next(store));
  onDay(2, 8);
  expect(countDue(store, Date.now())).toBe(1);
});

test('with nothing due it deals, and a win leaves the word as it was', () => {
  const { store } = afterLosing(['cat']);
  expect([1, 2, 3, 4, 5].map(() => finish(store, next(store)))).toEqual(Array(5).fill('cat'));
  expect(daysDue(store, 1)).toEqual([2, 5, 12]);
});

test('a loss starts a word again', () => {
  const { store } = afterLosing(['cat']);
  finish(store, next(store));
  onDay(2);
  finish(store, next(store));
  finish(store, next(store), false);
  expect(daysDue(store, 2)).toEqual([2, 3, 6, 13]);
});

test('due words take turns, ahead of those that rest', () => {
  const {
    store,
    lost: [a, b],
  } = afterLosing(['cat', 'horse']);
  expect([false, true, false, true].map((won) => finish(store, next(store), won))).toEqual([a, b, a, a]);
});

test('a word that is removed from its list is no longer due', () => {
  const { store } = afterLosing(['cat', 'horse']);
  removeEntry(store, 'custom', 'cat');
  expect(countDue(store, Date.now())).toBe(1);
});

test('the count of due words is right for a queue that is longer than its sample', () => {
  onDay(1);
  const store = storeWith([]);
  const words = Array.from({ length: SAMPLE_SIZE + 7 }, (_, index) => `word${index}`);
  const record = (some, won) => {
    const lines = some.map((word) => `${printResult(result({ word, won, at: new Date().toISOString() }))}\n`);
    fs.appendFileSync(store.home.pathOf('history.jsonl'), lines.join(''));
  };
  record(words, false);
  const read = vi.spyOn(store.history, 'of');
  expect(countDue(store, Date.now())).toBe(MAX_DUE_COUNT);
  expect(read.mock.calls.map(([, fold]) => fold)).toEqual(['practiceSample']);

  record(words.slice(2, SAMPLE_SIZE), true);
  expect(countDue(store, Date.now())).toBe(2 + 7);
});
