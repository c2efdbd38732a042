/** A store in a folder of its own. */
import fs from 'node:fs';
import path from 'node:path';
import { addEntries } from '../../source/game/lists/editing.ts';
import { openStore } from '../../source/game/open-store.ts';
import { createEntry } from '../../source/words/entry.ts';
import { scratch } from './program.ts';

/** A new store, whose folder starts with these files. Its user has folders of their own too. */
export function newStore(files = {}) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return openStore(folder, { current: scratch(), user: scratch() });
}

/** A new store with these words in one list, each with a clue. */
export function storeWith(words, list = 'custom') {
  const store = newStore();
  const entries = words.map((word) => createEntry(word, `Not ${word.length + 1} letters`));
  addEntries(store, list, 'en', entries);
  return store;
}

/** The same folder, as the next start of the game finds it. */
export function reopened(store) {
  return openStore(store.home.folder, store.places);
}

/** The lines of one of the players' lists, as the next start finds them. */
export function readStoredLines(folder, name = 'custom') {
  const { words } = openStore(folder);
  return words.list(words.get().lists.find((list) => list.name === name).id).entries;
}

/** A folder that cannot be made, even by an administrator: its parent is a file. */
export function unwritableFolder() {
  return newStore({ file: '' }).home.pathOf('file', 'home');
}

/** The text of every file in a folder, by its path there. */
export function filesIn(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}

/** The lines of the history, as the file has them. */
export function recorded(store) {
  return fs
    .readFileSync(store.home.pathOf('history.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
