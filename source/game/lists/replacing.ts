/**
 * Replaces all the words of a list, and undoes a replacement or a deletion. Backups are on disk, so undo works after a
 * restart.
 */

import { shortHash } from '../../engine/random.ts';
import { UserError } from '../../errors.ts';
import type { ListBackup } from '../../storage/list-backups.ts';
import type { StoredList } from '../../storage/list-files.ts';
import type { Store } from '../../storage/store.ts';
import { chooseWordKey, type Entry, parseLine, parseLineKey, printLine } from '../../words/entry.ts';
import { ALL } from './catalog.ts';
import { checkEntry } from './editing.ts';
import {
  findOwnList,
  isSameName,
  requireEditableList,
  saveNewList,
  uniqueListName,
  updateListSettings,
} from './own-lists.ts';

/** The difference between two versions of a list. `changed` has the entries in their new form. */
export interface Difference {
  readonly added: readonly Entry[];
  readonly changed: readonly Entry[];
  readonly removed: readonly Entry[];
}

/** The result of a replacement. There is no backup if the list is new or unchanged. */
export interface Replacement extends Difference {
  readonly backup?: string;
}

/**
 * A list that was restored from a backup. `replacement` is the change that was undone, and is missing for a deletion.
 */
export interface RestoredList {
  readonly id: string;
  readonly list: StoredList;
  readonly replacement?: Difference;
}

/** Compares two versions of a list's entries. */
export function diffEntries(before: readonly Entry[], after: readonly Entry[]): Difference {
  const keyOf = chooseWordKey([...before, ...after].map(({ word }) => word));
  const oldLines = new Map(before.map((entry) => [keyOf(entry.word), printLine(entry)]));
  const keys = new Set(after.map(({ word }) => keyOf(word)));
  return {
    added: after.filter(({ word }) => !oldLines.has(keyOf(word))),
    changed: after.filter((entry) => (oldLines.get(keyOf(entry.word)) ?? printLine(entry)) !== printLine(entry)),
    removed: before.filter(({ word }) => !keys.has(keyOf(word))),
  };
}

function areSameLines(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, index) => line === b[index]);
}

function replaceLines(store: Store, listId: string, entries: readonly Entry[]): Replacement {
  const list = requireEditableList(store, listId);
  const after = entries.map(printLine);
  const difference = diffEntries(list.entries.map(parseLine), entries);
  if (areSameLines(list.entries, after)) return difference;
  return { ...difference, backup: store.words.saveWithBackup({ listId, list, after, players: [] }) };
}

/** Replaces the entries of the named list, or creates the list in `language` if it does not exist. */
export function replaceEntries(store: Store, name: string, language: string, entries: readonly Entry[]): Replacement {
  entries.forEach(checkEntry);
  return store.words.change(() => {
    const id = findOwnList(store, name)?.id;
    if (id !== undefined) return replaceLines(store, id, entries);
    saveNewList(store, name, language, entries.map(printLine));
    return diffEntries([], entries);
  });
}

/** Replaces the entries of an existing list. Throws if the list has been deleted. */
export function replaceInList(store: Store, id: string, entries: readonly Entry[]): Replacement {
  entries.forEach(checkEntry);
  return store.words.change(() => replaceLines(store, id, entries));
}

/**
 * Returns whether a backup has anything to undo. After a crash, its change may not have been made, or be undone
 * already.
 */
function canUndo(store: Store, { listId, list, after }: ListBackup): boolean {
  const current = store.words.list(listId);
  return !current || (after !== undefined && !areSameLines(current.entries, list.entries));
}

/** Returns the name of the latest backup that can be undone, for the named list or for any. Throws if there is none. */
export function findLatestBackup(store: Store, listName?: string): string {
  const found = store.words.backups.names().find((name) => {
    const backup = store.words.backups.read(name);
    if (!backup || !canUndo(store, backup)) return false;
    return listName === undefined || isSameName((store.words.list(backup.listId) ?? backup.list).name, listName);
  });
  if (found === undefined) throw new UserError({ code: 'nothingToUndo' });
  return found;
}

/** Returns the lines from before a replacement, merged with those that have been added or edited since. */
function restoreLines({ list, after }: ListBackup, current: readonly string[]): string[] {
  const imported = new Set(after);
  const changedSince = current.filter((line) => !imported.has(line));
  const keys = new Set(changedSince.map(parseLineKey));
  return list.entries.filter((line) => !keys.has(parseLineKey(line))).concat(changedSince);
}

/** Builds the list that a backup restores. If a deleted list's name has been taken since, a number is appended. */
function buildRestoredList(store: Store, backup: ListBackup): StoredList {
  const { listId, list } = backup;
  if (store.words.list(listId) || store.words.readOnlyCause(listId)) {
    const current = requireEditableList(store, listId);
    return { ...current, answerRule: list.answerRule, entries: restoreLines(backup, current.entries) };
  }
  return { ...list, name: uniqueListName(store, list.name) };
}

/**
 * Restores a list from a backup. Players whom its deletion switched to `all`, and who are still on it, are switched
 * back.
 */
export function undoFromBackup(store: Store, name: string): RestoredList {
  const { backup, list } = store.words.change(() => {
    const found = store.words.backups.read(name);
    if (!found || !canUndo(store, found)) throw new UserError({ code: 'nothingToUndo' });
    const restored = buildRestoredList(store, found);
    store.words.saveList(found.listId, restored);
    return { backup: found, list: restored };
  });
  store.home.tryLocked(() => store.words.backups.remove(name));
  updateListSettings(
    store,
    ALL,
    list.name,
    (player) => backup.players.includes(shortHash(player.id)) && player.list === ALL,
  );
  const replacement = backup.after && diffEntries(backup.list.entries.map(parseLine), backup.after.map(parseLine));
  return { id: backup.listId, list, replacement };
}
