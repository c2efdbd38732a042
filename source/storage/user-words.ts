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

/** The summaries of the players' lists, and the hidden words. */
export interface UserWords {
  /** `custom` is always present, and comes first. */
  readonly lists: readonly ListSummary[];
  /** Hidden built-in words, each as its language, a space and the word in lower case. */
  readonly hidden: readonly string[];
}

const EMPTY_CUSTOM: StoredList = { name: CUSTOM, language: null, order: 0, entries: [] };
const EMPTY_CUSTOM_SUMMARY: ListSummary = { id: CUSTOM, name: CUSTOM, language: null, order: 0, count: 0, stamp: '' };

/** Reads and changes the players' words. No file is opened until it is needed. */
export class UserWordsStore {
  readonly backups: ListBackups;
  readonly #home: Home;
  readonly #file: JsonFile<{ hidden: string[] }>;
  readonly #lists: ListFiles;
  #cache: { readonly words: UserWords; readonly state: string } | undefined;
  #changeCount = 0;

  constructor(home: Home, copies: SyncCopies) {
    this.#home = home;
    this.backups = new ListBackups(home);
    this.#lists = new ListFiles(home, copies);
    const findMigration = (value: unknown) => findWordsMigration(home, value, this.#lists);
    this.#file = new JsonFile(home, 'words.json', { ...FORMAT, findMigration });
  }

  /** Returns the lists' summaries and the hidden words. It is the same object for as long as nothing changes. */
  get(): UserWords {
    const hidden = this.hidden();
    const all = this.#lists.summaries();
    const lists = [
      all.find(({ id }) => id === CUSTOM) ?? EMPTY_CUSTOM_SUMMARY,
      ...all.filter(({ id }) => id !== CUSTOM),
    ];
    const state = JSON.stringify([this.#changeCount, lists, hidden]);
    if (this.#cache?.state !== state) this.#cache = { words: { lists, hidden }, state };
    return this.#cache.words;
  }

  /** Returns the hidden words, without reading any list. */
  hidden(): readonly string[] {
    return this.#file.read()?.hidden ?? [];
  }

  /** Returns a whole list, or `undefined` if it does not exist or cannot be read. */
  list(id: string): StoredList | undefined {
    const file = this.#listFile(id);
    return file.read() ?? (id === CUSTOM && !file.readOnlyCause() ? EMPTY_CUSTOM : undefined);
  }

  /** Returns why a list must not be changed, or `undefined` if it may be. */
  readOnlyCause(id: string): Cause | undefined {
    return this.#listFile(id).readOnlyCause();
  }

  /** Runs an action under the lock. The action must read all that it needs, and end in one save. */
  change<T>(action: () => T): T {
    const result = this.#home.change(() => {
      // words.json shows whether `lists/` is fully migrated, and whether a newer release wrote it.
      const problem = this.#file.readOnlyCause();
      if (problem && this.#home.lock) throw new FileError(problem);
      return action();
    });
    this.#changeCount++;
    // Reading the lists queues the update of their index.
    this.get();
    this.#home.runRepairs();
    return result;
  }

  /** Saves a list, or deletes it if `list` is `undefined`. Call it within `change`. */
  saveList(id: string, list: StoredList | undefined): void {
    this.#listFile(id).save(list);
  }

  /**
   * Replaces a list's lines with `backup.after`, or deletes the list if there are none, and returns the backup's name.
   * Call it within `change`.
   */
  saveWithBackup(backup: ListBackup): string {
    const { listId, list, after } = backup;
    const file = this.#listFile(listId);
    return this.backups.saveBefore(backup, file.path, () => file.save(after && { ...list, entries: after }));
  }

  /** Saves the hidden words. Call it within `change`. */
  saveHidden(hidden: string[]): void {
    this.#file.save({ ...this.#file.read(), hidden });
  }

  #listFile(id: string): JsonFile<StoredList> {
    // A words.json of version 1 holds the lists, and reading it converts them.
    this.#file.read();
    return this.#lists.file(id);
  }
}
