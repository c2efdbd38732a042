/** The folder `undo/`: what a list was before it was replaced or deleted, one file for each such change. */
import fs from 'node:fs';
import * as v from 'valibot';
import type { Home } from './home.ts';
import { shortHash } from './ids.ts';
import { JsonFile } from './json-file.ts';
import { LIST_FORMAT } from './list-files.ts';

const FOLDER = 'undo';
/** A file's name is its place in the order of changes, and the hash of its list's id. */
const NAME = /^\d+-[a-z\d]+$/;
const KEPT_FOR_A_LIST = 10;

const FORMAT = {
  version: 1,
  schema: v.object({
    listId: v.string(),
    /** The list before the change. */
    list: LIST_FORMAT.schema,
    /** The lines that replaced the list's own. A deletion has none. */
    after: v.optional(v.array(v.string())),
    /** The hashed ids of those for whom a deleted list was the list to play. */
    players: v.array(v.string()),
  }),
};

export type ListBackup = v.InferOutput<typeof FORMAT.schema>;

/** Saves, finds and removes the backups. A change to them must run within `UserWordsStore.change`. */
export class ListBackups {
  readonly #home: Home;
  readonly #files = new Map<string, JsonFile<ListBackup>>();

  constructor(home: Home) {
    this.#home = home;
  }

  /** The names of the backups, the latest first. */
  names(): string[] {
    const unsaved = [...this.#files].flatMap(([name, file]) => (file.isUnsaved ? name : []));
    const names = new Set([...this.#home.listJsonNames(FOLDER).filter((name) => NAME.test(name)), ...unsaved]);
    return [...names].sort((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10));
  }

  /** The backup of a name, if it is still there. */
  read(name: string): ListBackup | undefined {
    return this.#file(name).read();
  }

  /** Saves a backup, and then makes the change that it undoes. Gives the backup's name. */
  saveBefore(backup: ListBackup, listFile: string, change: () => void): string {
    const names = this.names();
    const key = shortHash(backup.listId);
    const name = `${Number.parseInt(names[0] ?? '0', 10) + 1}-${key}`;
    for (const old of names.filter((each) => each.endsWith(`-${key}`)).slice(KEPT_FOR_A_LIST - 1)) this.remove(old);
    // A private list has a private backup.
    this.#file(name).save(backup, fs.existsSync(listFile) ? fs.statSync(listFile).mode : undefined);
    try {
      change();
    } catch (error) {
      this.remove(name);
      throw error;
    }
    return name;
  }

  /** Forgets a backup. */
  remove(name: string): void {
    this.#file(name).save(undefined);
  }

  #file(name: string): JsonFile<ListBackup> {
    const file = this.#files.get(name) ?? new JsonFile(this.#home, `${FOLDER}/${name}.json`, FORMAT);
    this.#files.set(name, file);
    return file;
  }
}
