import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { addEntries } from '../../source/game/lists/editing.ts';
import { findOwnList, renameList } from '../../source/game/lists/own-lists.ts';
import { wordsToPractise } from '../../source/game/modes/practice.ts';
import { playerRows } from '../../source/game/players/players.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { waitingRounds } from '../../source/game/rounds/waiting.ts';
import { createEntry } from '../../source/words/entry.ts';
import { ageLock, atEachStep, readOnly } from '../drivers/disk.ts';
import { noticesOf, refusalOf } from '../drivers/problems.ts';
import { fixture, program } from '../drivers/program.ts';
import { result } from '../drivers/rounds.ts';
import { filesIn, newStore, readStoredLines, reopened } from '../drivers/store.ts';

const OLD = filesIn(fixture('stored', '1.0.0'));

/** All that a player can find in a store. */
function contentOf(store) {
  const { lists, hidden } = store.words.get();
  return {
    settings: store.settings.get(),
    players: playerRows(store),
    lists: lists.map(({ id, name, language }) => ({ id, name, language, entries: store.words.list(id).entries })),
    hidden,
    report: buildReport(store),
    waiting: waitingRounds(store, store.players.current().id),
    notices: noticesOf(store),
  };
}

const MIGRATED = contentOf(newStore(OLD));

function migrate(store) {
  store.settings.get();
  store.words.hidden();
  store.home.runRepairs();
}

function expectBackup(store) {
  const files = Object.entries(filesIn(store.home.pathOf('backup'))).filter(([name]) => !name.includes('draft'));
  expect(Object.fromEntries(files)).toEqual({
    'settings.v1.json': OLD['settings.json'],
    'words.v1.json': OLD['words.json'],
  });
}

test('the old files are kept, and a second start changes nothing', () => {
  const store = newStore(OLD);
  contentOf(store);
  expectBackup(store);
  const files = filesIn(store.home.folder);
  const { 'settings.json': _, 'words.json': __, ...untouched } = OLD;
  expect(files).toMatchObject(untouched);
  expect([contentOf(reopened(store)), filesIn(store.home.folder)]).toEqual([MIGRATED, files]);
});

test('after a kill at any step, the next start finishes the migration', () => {
  const steps = atEachStep((run) => {
    const store = newStore(OLD);
    let left;
    run(
      () => (left = filesIn(store.home.folder)),
      () => migrate(store),
    );
    const next = newStore(left);
    ageLock(next);
    expect(contentOf(next)).toEqual(MIGRATED);
    expectBackup(next);
  });
  expect(steps).toBeGreaterThan(50);
});

test('a copy that is overtaken at any step of its migration spares what the other one saved', () => {
  atEachStep((run) => {
    const store = newStore(OLD);
    const overtake = () => {
      ageLock(store);
      const other = reopened(store);
      addEntries(other, 'uno', 'es', [createEntry('dos')]);
      other.settings.set({ lives: 3 });
    };
    run(overtake, () => migrate(store));
    const { settings, lists, notices } = contentOf(store);
    expect([settings.lives, lists.map(({ entries }) => entries.length), notices]).toEqual([3, [2, 2, 2], []]);
  });
});

test('six copies that start at once on the old files all save', async () => {
  const game = program(newStore(OLD).home.folder);
  const words = ['a', 'b', 'c', 'd', 'e', 'f'];
  const ends = await Promise.all(words.map((word) => game.start(`words add ${word} --list uno`).ended));
  expect(ends.map(({ err }) => err)).toEqual(words.map(() => 'Added 1 word to uno.\n'));
  expect(readStoredLines(game.home, 'uno').toSorted()).toEqual(['a', 'año\tDoce meses', ...words.slice(1)]);
  expect(fs.readdirSync(path.join(game.home, 'backup'))).toHaveLength(2);
});

test('a read-only folder is migrated in memory', () => {
  const store = newStore(OLD);
  readOnly(() => {
    expect(contentOf(store)).toEqual(MIGRATED);
    expect(refusalOf(() => addEntries(store, 'uno', 'es', [createEntry('dos')]))).toMatch('Nothing was saved');
    store.home.continueOnWriteError = true;
    addEntries(store, 'uno', 'es', [createEntry('dos')]);
    expect(findOwnList(store, 'uno').count).toBe(2);
  });
  expect(filesIn(store.home.folder)).toEqual(OLD);
});

test('names that differed only in case stay two players', () => {
  const history = OLD['history.jsonl'].replace('"player":"Player"', '"player":"sam"');
  const store = newStore({ ...OLD, 'history.jsonl': history });
  const wonBy = (name) => {
    store.settings.set({ name });
    return [store.settings.get().name, buildReport(store).won];
  };
  expect(['sam', 'Sam', 'SAM'].map(wonBy)).toEqual([
    ['sam', 0],
    ['Sam', 1],
    ['sam', 0],
  ]);
  expect(refusalOf(() => store.players.require('SAM'))).toMatch('could be sam or Sam');
});

test('old results follow their list and their player through a new name', () => {
  const store = newStore(OLD);
  store.players.rename('Player', 'Kim');
  store.settings.set({ name: 'Kim' });
  renameList(store, findOwnList(store, 'uno').id, { name: 'dos' });
  expect(Object.keys(buildReport(store).byCategory)).toEqual(['Woche 3', 'dos']);
  expect(wordsToPractise(store).map(({ word }) => word)).toEqual(['Vogel', 'año']);
});

test('one bad list in the old file stays in the backup, and the others come along', () => {
  const words = JSON.parse(OLD['words.json']);
  words.lists[1].entries = 7;
  const store = newStore({ 'words.json': JSON.stringify(words) });
  const { lists, notices } = contentOf(store);
  expect([lists.map(({ name }) => name), notices]).toEqual([
    ['custom', 'uno'],
    [expect.stringContaining('"Woche 3" is damaged')],
  ]);
});

test('an old words.json that is put back adds its words, and erases none', () => {
  const store = newStore(OLD);
  addEntries(store, 'uno', 'es', [createEntry('dos')]);
  fs.writeFileSync(store.home.pathOf('words.json'), OLD['words.json'].replace('"año', '"tres", "año'));
  expect(readStoredLines(store.home.folder, 'uno')).toEqual(['año\tDoce meses', 'dos', 'tres']);
  migrate(store);
  expect(fs.readdirSync(store.home.pathOf('backup'))).toEqual(
    expect.arrayContaining(['words.v1.json', 'words.v1-2.json']),
  );
});

test('in results without moves, as release 1.0.0 kept them, a lost word is learnt at its second win', () => {
  const win = (word) => result({ word });
  const loss = (word, more) => result({ word, won: false, ...more });
  const queue = (...results) => {
    const store = newStore({ 'history.jsonl': results.map((line) => `${JSON.stringify(line)}\n`).join('') });
    return wordsToPractise(store).map(({ word }) => word);
  };
  expect(queue(loss('a'), loss('b'), win('a'))).toEqual(['b', 'a']);
  expect(queue(loss('a'), win('a'), loss('a'), win('a'))).toEqual(['a']);
  expect(queue(loss('a'), win('a'), win('a'), win('b'), loss('c', { rules: 'evil' }))).toEqual([]);
});
