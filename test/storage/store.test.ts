import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { requireList } from '../../source/game/lists/catalog.ts';
import { addEntries, setHidden } from '../../source/game/lists/editing.ts';
import { findOwnList } from '../../source/game/lists/own-lists.ts';
import { openStore } from '../../source/game/open-store.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { waitingRounds } from '../../source/game/rounds/waiting.ts';
import { createEntry } from '../../source/words/entry.ts';
import { intercepted, systemError } from '../drivers/disk.ts';
import { noticesOf, refusalOf } from '../drivers/problems.ts';
import { beginRound, dealer, finish, result } from '../drivers/rounds.ts';
import { filesIn, newStore, readStoredLines, reopened, storeWith, unwritableFolder } from '../drivers/store.ts';

const stored = (store, name) => JSON.parse(fs.readFileSync(store.home.pathOf(name), 'utf8'));
const add = (store, list, word) => addEntries(store, list, 'en', [createEntry(word)]);

describe('settings', () => {
  test("are the current player's flat keys, and unknown keys survive a write", () => {
    const store = newStore({ 'settings.json': '\ufeff{"volume.left": {"level": 3}, "rules": "evil"}' });
    store.settings.set({ lives: 9 });
    const flat = { name: 'Player', rules: 'evil', lives: 9 };
    expect(stored(store, 'settings.json')).toEqual({
      ...flat,
      'volume.left': { level: 3 },
      current: 'Player',
      players: [{ id: 'Player', ...flat }],
      deleted: [],
      version: 2,
    });
  });

  test('follow flat keys that were edited in the file', () => {
    const store = newStore();
    store.settings.set({ name: 'Ann', lives: 3 });
    const edited = { ...stored(store, 'settings.json'), lives: 7 };
    fs.writeFileSync(store.home.pathOf('settings.json'), JSON.stringify(edited));
    store.settings.set({ name: 'Player' });
    store.settings.set({ name: 'Ann' });
    expect(store.settings.get().lives).toBe(7);
  });

  test("switch to a player whose name is typed into the file, and spare that player's own", () => {
    const store = newStore();
    store.settings.set({ name: 'Ann', lives: 12, theme: 'mono' });
    store.settings.set({ name: 'Player', difficulty: 'hard', lives: 3 });
    const edited = { ...stored(store, 'settings.json'), name: 'Ann', picture: 'none' };
    fs.writeFileSync(store.home.pathOf('settings.json'), JSON.stringify(edited));
    expect(store.settings.get()).toMatchObject({ lives: 12, theme: 'mono', difficulty: 'medium', picture: 'none' });
  });

  test.each([0, 101, 2.5, 'many', null, [3]])('take %j lives as the default, say so, and keep the rest', (lives) => {
    const store = newStore({ 'settings.json': JSON.stringify({ lives, difficulty: 'hard' }) });
    expect(store.settings.get()).toMatchObject({ lives: 'auto', difficulty: 'hard' });
    expect(noticesOf(store)).toEqual([expect.stringContaining('stored lives setting')]);
  });

  test('changed by another copy are seen and kept', () => {
    const store = newStore();
    store.settings.set({ name: 'A' });
    reopened(store).settings.set({ theme: 'mono' });
    expect(store.settings.get().theme).toBe('mono');
    store.settings.set({ lives: 3 });
    expect(reopened(store).settings.get()).toMatchObject({ name: 'A', theme: 'mono', lives: 3 });
  });

  test('that are lost cost nobody their figures', () => {
    const store = storeWith(['fig']);
    store.settings.set({ name: 'Ann' });
    store.players.rename('Ann', 'Anna');
    finish(store, dealer(store, 'custom').next());
    fs.rmSync(store.home.pathOf('settings.json'));
    store.settings.set({ name: 'Anna' });
    expect(buildReport(store).played).toBe(1);
  });
});

/** For each kind of file, what reads it, and what would replace it. */
const FILES = [
  ['settings.json', (store) => store.settings.get(), (store) => store.settings.set({ lives: 3 })],
  ['words.json', (store) => store.words.get(), (store) => setHidden(store, 'en', ['cat'], true)],
  ['lists/custom.json', (store) => store.words.get(), (store) => add(store, 'custom', 'cat')],
  ['rounds/a.json', (store) => waitingRounds(store, 'Player'), undefined],
];

describe.each(FILES)('%s', (name, read, write) => {
  test.each(['{"difficulty": "ha', '[]', ''])('holding %j is kept under another name', (content) => {
    const store = newStore({ [name]: content });
    read(store);
    if (write) write(store);
    else store.home.runRepairs();
    const kept = Object.entries(filesIn(store.home.folder)).filter(([file]) => file.includes('.damaged-'));
    expect(kept.map(([, text]) => text)).toEqual([content]);
    expect(noticesOf(store)).toEqual([expect.stringContaining('is kept as')]);
  });

  test.each([
    ['a newer release', '{"version": 9, "lists": {}, "players": 3}', undefined],
    ['cannot be read', '{}', 'EACCES'],
    ['cannot be read', '{}', 'EIO'],
  ])('is left alone, with the words "%s"', (words, content, code) => {
    const store = newStore({ [name]: content });
    const refuse = (call, file) => {
      if (code && call === 'readFileSync' && file === store.home.pathOf(name)) throw systemError(code);
    };
    intercepted(refuse, () => {
      read(store);
      expect(noticesOf(store)).toEqual([expect.stringMatching(new RegExp(`${words}.*left alone`, 'i'))]);
      if (write) expect(refusalOf(() => write(store))).toMatch(new RegExp(words, 'i'));
    });
    const files = filesIn(store.home.folder);
    delete files[path.join('lists', 'index.json')];
    expect(files).toEqual({ [path.normalize(name)]: content });
  });
});

describe('of two lists', () => {
  function twoLists() {
    const store = storeWith(['cat'], 'pets');
    add(store, 'fruit', 'fig');
    return [reopened(store), store.home.pathOf('lists', `${findOwnList(store, 'pets').id}.json`)];
  }

  test.each([
    ['{"entries": [', 'There is damage in the list "pets"'],
    ['{"version": 2}', 'A newer release of the game wrote the list "pets"'],
  ])('one that holds %j is named, and the other plays and grows', (content, notice) => {
    const [store, file] = twoLists();
    fs.writeFileSync(file, content);
    add(store, 'fruit', 'pear');
    expect(readStoredLines(store.home.folder, 'fruit')).toEqual(['fig', 'pear']);
    expect(noticesOf(store)).toEqual([expect.stringContaining(notice)]);
    expect(refusalOf(() => requireList(store, 'pets', 'en'))).toMatch(/no list called|newer release/);
  });

  test('the one that is not in use is never read', () => {
    const [store, file] = twoLists();
    const read = [];
    intercepted(
      (call, each) => call === 'readFileSync' && read.push(each),
      () => {
        add(store, 'fruit', 'pear');
        for (const list of ['all', 'fruit']) beginRound(store, dealer(store, list).next(), 'z /resign');
        expect(findOwnList(store, 'pets').count).toBe(1);
      },
    );
    expect(read).toContain(store.home.pathOf('lists', 'index.json'));
    expect(read).not.toContain(file);
  });

  test.each([
    ['lost', (index) => fs.rmSync(index)],
    ['damaged', (index) => fs.writeFileSync(index, '{"li')],
    ['out of date', (index) => fs.writeFileSync(index, '{"version": 1, "lists": []}')],
  ])('none goes missing with an index that is %s', (_, spoil) => {
    const [store] = twoLists();
    spoil(store.home.pathOf('lists', 'index.json'));
    expect(store.words.get().lists.map(({ name, count }) => `${name} ${count}`)).toEqual([
      'custom 0',
      'pets 1',
      'fruit 1',
    ]);
  });
});

test.each(['__proto__', 'constructor', 'a.b', '../index', 'CON'])('%s is a name like any other', (name) => {
  const store = newStore();
  add(store, name, name);
  store.settings.set({ name });
  finish(store, dealer(store, name).next());
  expect(readStoredLines(store.home.folder, name)).toEqual([name]);
  expect(buildReport(reopened(store))).toMatchObject({ name, played: 1 });
});

test('where nothing can be written, a command fails, and a game keeps its changes for the run', () => {
  const store = openStore(unwritableFolder());
  expect(refusalOf(() => store.settings.set({ lives: 3 }))).toMatch('Nothing was saved');
  store.home.prepareToPlay();
  expect(noticesOf(store)).toEqual([expect.stringContaining('not saving')]);
  store.settings.set({ lives: 3 });
  store.history.append(result());
  add(store, 'week', 'fig');
  expect([store.settings.get().lives, buildReport(store).played, findOwnList(store, 'week').count]).toEqual([3, 1, 1]);
});
