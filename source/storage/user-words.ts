/** The players' own lists, in `lists/`, and the built-in words that they have hidden, in `words.json`. */

import * as v from 'valibot';
import { FileError } from '../errors.ts';
import type { Cause } from '../problems.ts';
import type { Home } from './home.ts';
import { JsonFile } from './json-file.ts';
import { type ListBackup, ListBackups } from './list-backups.ts';
import { CUSTOM, ListFiles, type ListSummary, type StoredList } from './list-files.ts';
import { findWordsMigration } from './migrations/words-v1.ts';
import type { SyncCopies } from './sync-copies.ts';

const FORMAT = {
  version: 2,
  schema: v.looseObject({ version: v.pipe(v.number(), v.minValue(2)), hidden: v.array(v.string()) }),
};

export interface UserWords {
  /** `custom` is always among them, and first. */
  readonly lists: readonly ListSummary[];
  /** Hidden built-in words, each as its language, a space and the word in lower case. */
  readonly hidden: readonly string[];
}

const EMPTY_CUSTOM: StoredList = { name: CUSTOM, language: null, order: 0, entries: [] };
const NO_CUSTOM: ListSummary = { id: CUSTOM, name: CUSTOM, language: null, order: 0, count: 0, stamp: '' };

/** Reads and changes the players' words. No file is opened until it is needed. */
export class UserWordsStore {
  readonly backups: ListBackups;
  readonly #home: Home;
  readonly #file: JsonFile<{ hidden: string[] }>;
  readonly #lists: ListFiles;
  #latest: { readonly words: UserWords; readonly state: string } | undefined;
  #changes = 0;

  constructor(home: Home, copies: SyncCopies) {
    this.#home = home;
    this.backups = new ListBackups(home);
    this.#lists = new ListFiles(home, copies);
    const findMigration = (value: unknown) => findWordsMigration(home, value, this.#lists);
    this.#file = new JsonFile(home, 'words.json', { ...FORMAT, findMigration });
  }

  /** The lists without their entries, and the hidden words. It is the same object for as long as nothing changes. */
  get(): UserWords {
    const hidden = this.hidden();
    const all = this.#lists.summaries();
    const lists = [all.find(({ id }) => id === CUSTOM) ?? NO_CUSTOM, ...all.filter(({ id }) => id !== CUSTOM)];
    const state = JSON.stringify([this.#changes, lists, hidden]);
    if (this.#latest?.state !== state) this.#latest = { words: { lists, hidden }, state };
    return this.#latest.words;
  }

  /** The hidden words alone. */
  hidden(): readonly string[] {
    return this.#file.read()?.hidden ?? [];
  }

  /** A whole list, or `undefined` if it is gone or cannot be read. */
  list(id: string): StoredList | undefined {
    const file = this.#listFile(id);
    return file.read() ?? (id === CUSTOM && !file.readOnlyCause() ? EMPTY_CUSTOM : undefined);
  }

  /** Why a list must be left alone; `undefined` if it may be changed. */
  readOnlyCause(id: string): Cause | undefined {
    return this.#listFile(id).readOnlyCause();
  }

  /** Runs an action that reads the words as they are on disk at this moment, and then makes one save. */
  change<T>(action: () => T): T {
    const result = this.#home.change(() => {
      // Only words.json tells whether `lists/` is whole, and whether it is this release's to change.
      const problem = this.#file.readOnlyCause();
      if (problem && this.#home.lock) throw new FileError(problem);
      return action();
    });
    this.#changes++;
    // Reading the lists queues the update of their index.
    this.get();
    this.#home.runRepairs();
    return result;
  }

  /** Saves a list, or with `undefined` deletes it, within `change`. */
  saveList(id: string, list: StoredList | undefined): void {
    this.#listFile(id).save(list);
  }

  /** Replaces a list's lines, or without any deletes it, within `change`. Gives the name of the backup that undoes that. */
  saveWithBackup(backup: ListBackup): string {
    const { listId, list, after } = backup;
    const file = this.#listFile(listId);
    return this.backups.saveBefore(backup, file.path, () => file.save(after && { ...list, entries: after }));
  }

  /** Saves the hidden words, within `change`. */
  saveHidden(hidden: string[]): void {
    this.#file.save({ ...this.#file.read(), hidden });
  }

  #listFile(id: string): JsonFile<StoredList> {
    this.#file.read();
    return this.#lists.file(id);
  }
}
