/** The folder `undo/`, which has a backup of a list for each time that it was replaced or deleted. */
import fs from 'node:fs';
import * as v from 'valibot';
import { shortHash } from '../engine/random.ts';
import type { Home } from './home.ts';
import { JsonFile } from './json-file.ts';
import { LIST_FORMAT } from './list-files.ts';

const FOLDER = 'undo';
/** A backup's file name is its sequence number, a hyphen, and the hash of its list's id. */
const BACKUP_NAME = /^\d+-[a-z\d]+$/;
const MAX_BACKUPS_PER_LIST = 10;

const FORMAT = {
  version: 1,
  schema: v.object({
    listId: v.string(),
    /** The list before the change. */
    list: LIST_FORMAT.schema,
    /** The lines that replaced the list's. It is missing if the list was deleted. */
    after: v.optional(v.array(v.string())),
    /** The hashed ids of the players who had a deleted list selected as their list to play. */
    players: v.array(v.string()),
  }),
};

/** What is needed to undo the replacement or deletion of a list. */
export type ListBackup = v.InferOutput<typeof FORMAT.schema>;

/** Saves, finds and removes the backups. Saving and removing must run within `UserWordsStore.change`. */
export class ListBackups {
  readonly #home: Home;
  readonly #files = new Map<string, JsonFile<ListBackup>>();

  constructor(home: Home) {
    this.#home = home;
  }

  /** Returns the names of the backups, the latest first. */
  names(): string[] {
    const unsaved = [...this.#files].flatMap(([name, file]) => (file.isUnsaved ? name : []));
    const names = new Set([...this.#home.listJsonNames(FOLDER).filter((name) => BACKUP_NAME.test(name)), ...unsaved]);
    return [...names].sort((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10));
  }

  /** Returns the backup with a name, if it still exists. */
  read(name: string): ListBackup | undefined {
    return this.#file(name).read();
  }

  /** Saves a backup, runs the change, and returns the backup's name. If the change throws, the backup is removed. */
  saveBefore(backup: ListBackup, listFile: string, change: () => void): string {
    const names = this.names();
    const listHash = shortHash(backup.listId);
    const name = `${Number.parseInt(names[0] ?? '0', 10) + 1}-${listHash}`;
    const backupsOfList = names.filter((existing) => existing.endsWith(`-${listHash}`));
    for (const surplus of backupsOfList.slice(MAX_BACKUPS_PER_LIST - 1)) this.remove(surplus);
    // The backup gets the same permissions as the list.
    this.#file(name).save(backup, fs.existsSync(listFile) ? fs.statSync(listFile).mode : undefined);
    try {
      change();
    } catch (error) {
      this.remove(name);
      throw error;
    }
    return name;
  }

  /** Deletes a backup. */
  remove(name: string): void {
    this.#file(name).save(undefined);
  }

  #file(name: string): JsonFile<ListBackup> {
    const file = this.#files.get(name) ?? new JsonFile(this.#home, `${FOLDER}/${name}.json`, FORMAT);
    this.#files.set(name, file);
    return file;
  }
}
