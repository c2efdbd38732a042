/** Replaces all the words of a list, and undoes that or a list's deletion. A backup outlasts the run. */
import { UserError } from '../../errors.ts';
import { shortHash } from '../../storage/ids.ts';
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

/** What it changes to give a list other entries. The changed ones are as they become. */
export interface Difference {
  readonly added: readonly Entry[];
  readonly changed: readonly Entry[];
  readonly removed: readonly Entry[];
}

/** A replacement that has been made. It has no backup if the list is new, or is as it was. */
export interface Replacement extends Difference {
  readonly backup?: string;
}

/** A list that has been put back, and the replacement that was undone, unless it was the list's deletion. */
export interface RestoredList {
  readonly id: string;
  readonly list: StoredList;
  readonly replacement?: Difference;
}

/** What would change if a list had the entries `after` instead of `before`. */
export function diffEntries(before: readonly Entry[], after: readonly Entry[]): Difference {
  const keyOf = chooseWordKey([...before, ...after].map(({ word }) => word));
  const old = new Map(before.map((entry) => [keyOf(entry.word), printLine(entry)]));
  const keys = new Set(after.map(({ word }) => keyOf(word)));
  return {
    added: after.filter(({ word }) => !old.has(keyOf(word))),
    changed: after.filter((entry) => (old.get(keyOf(entry.word)) ?? printLine(entry)) !== printLine(entry)),
    removed: before.filter(({ word }) => !keys.has(keyOf(word))),
  };
}

function areSameLines(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, at) => line === b[at]);
}

function replaceLines(store: Store, listId: string, entries: readonly Entry[]): Replacement {
  const list = requireEditableList(store, listId);
  const after = entries.map(printLine);
  const difference = diffEntries(list.entries.map(parseLine), entries);
  if (areSameLines(list.entries, after)) return difference;
  return { ...difference, backup: store.words.saveWithBackup({ listId, list, after, players: [] }) };
}

/** Makes the list of a name equal to some entries, or makes it in `language` if it is new. */
export function replaceEntries(store: Store, name: string, language: string, entries: readonly Entry[]): Replacement {
  entries.forEach(checkEntry);
  return store.words.change(() => {
    const id = findOwnList(store, name)?.id;
    if (id !== undefined) return replaceLines(store, id, entries);
    saveNewList(store, name, language, entries.map(printLine));
    return diffEntries([], entries);
  });
}

/** Makes a list that must still be there equal to some entries. */
export function replaceInList(store: Store, id: string, entries: readonly Entry[]): Replacement {
  entries.forEach(checkEntry);
  return store.words.change(() => replaceLines(store, id, entries));
}

/** Whether a backup has something to undo. After a kill, its change may never have been made, or be undone already. */
function isOutstanding(store: Store, { listId, list, after }: ListBackup): boolean {
  const now = store.words.list(listId);
  return !now || (after !== undefined && !areSameLines(now.entries, list.entries));
}

/** The name of the latest backup with something to undo: of the list of a name, or of any. Throws if there is none. */
export function findLatestBackup(store: Store, listName?: string): string {
  const found = store.words.backups.names().find((name) => {
    const backup = store.words.backups.read(name);
    if (!backup || !isOutstanding(store, backup)) return false;
    return listName === undefined || isSameName((store.words.list(backup.listId) ?? backup.list).name, listName);
  });
  if (found === undefined) throw new UserError({ code: 'nothingToUndo' });
  return found;
}

/** The lines from before a replacement, with those that have been added or edited since. */
function linesBefore({ list, after }: ListBackup, now: readonly string[]): string[] {
  const imported = new Set(after);
  const since = now.filter((line) => !imported.has(line));
  const keys = new Set(since.map(parseLineKey));
  return list.entries.filter((line) => !keys.has(parseLineKey(line))).concat(since);
}

/** A list as its backup puts it back. A deleted one whose name has been taken since gets a number. */
function restoredList(store: Store, backup: ListBackup): StoredList {
  const { listId, list } = backup;
  if (store.words.list(listId) || store.words.problemWith(listId)) {
    const now = requireEditableList(store, listId);
    return { ...now, entries: linesBefore(backup, now.entries) };
  }
  return { ...list, name: uniqueListName(store, list.name) };
}

/** Puts a list back as a backup has it. It is the list to play again for those who have chosen no other since. */
export function undoFromBackup(store: Store, name: string): RestoredList {
  const { backup, list } = store.words.change(() => {
    const found = store.words.backups.read(name);
    if (!found || !isOutstanding(store, found)) throw new UserError({ code: 'nothingToUndo' });
    const restored = restoredList(store, found);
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
