import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addEntries } from '../../source/game/editing.ts';
import { openStore } from '../../source/storage/store.ts';
import { entryOf } from '../../source/words/entry.ts';
import { result } from '../drivers/rounds.ts';
import { filesIn, newStore, reopened, unwritableFolder } from '../drivers/store.ts';

const stored = (store, name) => JSON.parse(fs.readFileSync(store.home.pathOf(name), 'utf8'));

describe('settings', () => {
  test('are flat keys with a version, and unknown keys survive a write', () => {
    const store = newStore({ 'settings.json': '\ufeff{"volume.left": {"level": 3}, "rules": "evil"}' });
    store.settings.set({ lives: 9 });
    expect(stored(store, 'settings.json')).toEqual({
      'volume.left': { level: 3 },
      rules: 'evil',
      lives: 9,
      version: 1,
    });
  });

  test.each([0, 101, 2.5, 'many', null, [3]])('take %j lives as the default, say so, and keep the rest', (lives) => {
    const store = newStore({ 'settings.json': JSON.stringify({ lives, difficulty: 'hard' }) });
    expect(store.settings.get()).toMatchObject({ lives: 'auto', difficulty: 'hard' });
    expect(store.home.takeNotices()).toEqual([expect.stringContaining('stored lives setting')]);
  });

  test('changed by another copy are seen and kept', () => {
    const store = newStore();
    store.settings.set({ name: 'A' });
    reopened(store).settings.set({ theme: 'mono' });
    expect(store.settings.get().theme).toBe('mono');
    store.settings.set({ lives: 3 });
    expect(reopened(store).settings.get()).toMatchObject({ name: 'A', theme: 'mono', lives: 3 });
  });

  test('from a newer release are never overwritten', () => {
    const store = newStore({ 'settings.json': '{"version": 2}' });
    expect(() => store.settings.set({ lives: 3 })).toThrow('a newer release');
    expect(stored(store, 'settings.json')).toEqual({ version: 2 });
  });
});

test.each([
  ['settings.json', '{"difficulty": "ha'],
  ['settings.json', '[]'],
  ['words.json', '{"lists": [{"name": 7}]}'],
  ['rounds/a.json', '{"version": 1}'],
])('an unreadable %s is kept under another name', (name, content) => {
  const store = newStore({ [name]: content });
  store.settings.set({ lives: 3 });
  addEntries(store, 'custom', 'en', [entryOf('cat')]);
  expect(store.rounds.waiting()).toEqual([]);
  const kept = Object.entries(filesIn(store.home.folder)).filter(([file]) => file.includes('.damaged-'));
  expect(kept.map(([, text]) => text)).toEqual([content]);
  expect(store.home.takeNotices()).toEqual([expect.stringContaining('is kept as')]);
});

test('a lock left by a killed copy is taken over', () => {
  const store = newStore();
  fs.mkdirSync(store.home.pathOf('settings.json.lock'));
  fs.utimesSync(store.home.pathOf('settings.json.lock'), 1, 1);
  store.settings.set({ lives: 3 });
  expect(fs.readdirSync(store.home.folder)).toEqual(['settings.json']);
});

test.each(['__proto__', 'constructor', 'a.b'])('%s is a name like any other', (name) => {
  const store = newStore();
  addEntries(store, name, 'en', [entryOf(name)]);
  expect(reopened(store).words.get().lists[1]).toMatchObject({ name, entries: [name] });
});

test('where nothing can be written, a command fails, and a game keeps its changes for the run', () => {
  const store = openStore(unwritableFolder());
  expect(() => store.settings.set({ lives: 3 })).toThrow('Nothing was saved');
  store.home.prepareToPlay();
  expect(store.home.takeNotices()).toEqual([expect.stringContaining('not saving')]);
  store.settings.set({ lives: 3 });
  store.history.append(result());
  expect([store.settings.get().lives, store.history.of('Player', 'tally').all.played]).toEqual([3, 1]);
});
