/** Creates stores in temporary folders, and reads back their files. */
import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { addEntries } from '../../source/game/lists/editing.ts';
import { openStore } from '../../source/game/open-store.ts';
import { createEntry } from '../../source/words/entry.ts';
import { scratch } from './program.ts';

/** Creates a store whose data folder holds `files`, by path. The user's current and home folders are new too. */
export function newStore(files = {}, createFolder = scratch) {
  const folder = createFolder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return openStore(folder, { current: createFolder(), user: createFolder() });
}

/** Linux's file system in memory, where a save does not wait for the disk. */
const MEMORY_FOLDER = '/dev/shm';

/** Like `newStore`, but in memory where the system allows it, for tests that save very often. It lasts for one test. */
export function newMemoryStore(files = {}) {
  if (!fs.existsSync(MEMORY_FOLDER)) return newStore(files);
  const parent = fs.mkdtempSync(path.join(MEMORY_FOLDER, 'hangman-tests-'));
  onTestFinished(() => fs.rmSync(parent, { recursive: true, force: true }));
  return newStore(files, () => fs.mkdtempSync(parent + path.sep));
}

/** Creates a store with these words in one list, each with a clue. */
export function storeWith(words, list = 'custom') {
  const store = newStore();
  const entries = words.map((word) => createEntry(word, `Not ${word.length + 1} letters`));
  addEntries(store, list, 'en', entries);
  return store;
}

/** Opens a second store on the same folder, as the next start of the game would. */
export function reopened(store) {
  return openStore(store.home.folder, store.places);
}

/** Reads the stored lines of a user's list from a data folder. */
export function readStoredLines(folder, name = 'custom') {
  const { words } = openStore(folder);
  return words.list(words.get().lists.find((list) => list.name === name).id).entries;
}

/** Returns a path where not even an administrator can create a folder, because its parent is a file. */
export function unwritableFolder() {
  return newStore({ file: '' }).home.pathOf('file', 'home');
}

/** Returns the text of every file under a folder, by relative path. */
export function filesIn(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}

/** Returns the parsed lines of the history file. */
export function readHistoryLines(store) {
  return fs
    .readFileSync(store.home.pathOf('history.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
