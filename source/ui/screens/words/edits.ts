/** What each edit of the word editor does, and how it is undone. */

import { UserError } from '../../../errors.ts';
import type { ListedEntry, WordList } from '../../../game/lists/catalog.ts';
import * as editing from '../../../game/lists/editing.ts';
import * as lists from '../../../game/lists/own-lists.ts';
import * as replacing from '../../../game/lists/replacing.ts';
import { listTitle } from '../../../messages/names.ts';
import { CUSTOM, type StoredList } from '../../../storage/list-files.ts';
import { clean, type Entry, findWordIndex } from '../../../words/entry.ts';
import type { Services } from '../../services.ts';

/** A change that has been made. */
export interface Change {
  readonly text: string;
  /** The id of the list to show now, and the row, where they are others than before. */
  readonly list?: string;
  readonly place?: number;
  readonly undo?: () => void;
}

/** A list's name and language, as a form gives them. */
export interface ListFacts {
  readonly name: string;
  readonly language: string;
}

/** Where a word stands in a list, or -1. */
export function placeIn(list: WordList, word: string): number {
  return findWordIndex(
    list.entries().map((entry) => entry.word),
    word,
    list.language,
  );
}

/** Adds one entry. */
export function addEntry({ store, t }: Services, list: WordList, entry: Entry): Change {
  const { word } = entry;
  if (editing.addToList(store, list.id, [entry]).length === 0) throw new UserError({ code: 'wordTaken', word });
  const undo = (): void => editing.undoAddEntries(store, list.id, [entry]);
  return { text: t('editor-added', { word }), list: list.id, place: placeIn(list, word), undo };
}

/** Saves the edit of an entry. */
export function editEntry({ store, t }: Services, shown: ListedEntry, typed: Entry): Change {
  const [before, after] = editing.replaceEntry(store, shown.listId, shown, typed);
  return {
    text: t('editor-saved', { word: after.word }),
    undo: () => editing.replaceEntry(store, shown.listId, after, before),
  };
}

/** Removes one of the player's words. */
export function removeEntry({ store, t }: Services, { listId, word }: ListedEntry): Change {
  const removal = editing.removeEntry(store, listId, word);
  return { text: t('editor-removed', { word }), undo: removal && (() => editing.restoreEntry(store, listId, removal)) };
}

/** Hides a built-in word, or brings it back. */
export function toggleHidden({ store, t }: Services, { language }: WordList, entry: ListedEntry): Change {
  const { word, isHidden = false } = entry;
  editing.setHidden(store, language, [word], !isHidden);
  const text = isHidden ? t('editor-restored', { word }) : t('editor-hid', { word });
  return { text, undo: () => editing.setHidden(store, language, [word], isHidden) };
}

/** Adds imported entries to a list. */
export function importEntries({ store, t }: Services, into: WordList, entries: readonly Entry[]): Change {
  const added = editing.addToList(store, into.id, entries);
  const text = t('editor-imported', {
    name: listTitle(t, into),
    added: added.length,
    had: entries.length - added.length,
  });
  return { text, list: into.id, place: 0, undo: () => editing.undoAddEntries(store, into.id, added) };
}

/** Makes a list of imported entries. */
export function importAsNew({ store, t }: Services, facts: ListFacts, entries: readonly Entry[]): Change {
  const id = lists.createList(store, facts.name, facts.language);
  editing.addToList(store, id, entries);
  const text = t('editor-imported', { name: clean(facts.name), added: entries.length, had: 0 });
  return { text, list: id, place: 0, undo: () => editing.undoAddEntries(store, id, entries) };
}

/** Puts imported entries in the place of a list's. */
export function replaceEntries({ store, t }: Services, list: WordList, entries: readonly Entry[]): Change {
  const { added, changed, removed, backup } = replacing.replaceInList(store, list.id, entries);
  const text = t('editor-replaced', {
    name: listTitle(t, list),
    added: added.length,
    changed: changed.length,
    removed: removed.length,
  });
  const undo = backup === undefined ? undefined : () => replacing.undoFromBackup(store, backup);
  return { text, list: list.id, place: 0, undo };
}

/** Makes an empty list. */
export function createList({ store, t }: Services, { name, language }: ListFacts): Change {
  return { text: t('editor-made', { name: clean(name) }), list: lists.createList(store, name, language) };
}

/** Renames a list. A field that was left as it was shown must not undo another copy's change to it. */
export function renameList({ store, t }: Services, list: WordList, typed: ListFacts): Change {
  const changed = (from: Pick<StoredList, 'name' | 'language'>): Partial<StoredList> => ({
    ...(clean(typed.name) !== list.name && { name: from.name }),
    ...(typed.language !== list.language && { language: from.language }),
  });
  const before = lists.renameList(store, list.id, changed(typed));
  const now = { ...before, ...changed(typed) };
  const text = t('editor-renamed', { name: clean(now.name), language: now.language ?? typed.language });
  return { text, undo: () => lists.renameList(store, list.id, changed(before)) };
}

/** Deletes a list. */
export function deleteList({ store, t }: Services, list: WordList): Change {
  const backup = lists.deleteList(store, list.id);
  return {
    text: t('editor-deleted', { name: list.name }),
    list: CUSTOM,
    undo: () => replacing.undoFromBackup(store, backup),
  };
}

/** Undoes the latest replacement or deletion of a list, also one of an earlier run. Gives the change that it undid. */
export function undoStoredChange({ store, t }: Services): Change {
  const { id, list, replacement } = replacing.undoFromBackup(store, replacing.findLatestBackup(store));
  const title = listTitle(t, { id, title: clean(list.name) });
  if (!replacement) return { text: t('editor-deleted', { name: title }), list: id };
  const { added, changed, removed } = replacement;
  return {
    text: t('editor-replaced', { name: title, added: added.length, changed: changed.length, removed: removed.length }),
    list: id,
  };
}
