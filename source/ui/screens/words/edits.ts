/** What each edit of the word editor does, and how it is undone. */
import { UserError } from '../../../errors.ts';
import type { ListedEntry, WordList } from '../../../game/lists/catalog.ts';
import * as editing from '../../../game/lists/editing.ts';
import * as lists from '../../../game/lists/own-lists.ts';
import * as replacing from '../../../game/lists/replacing.ts';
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
export function addEntry({ store, messages }: Services, list: WordList, entry: Entry): Change {
  const { word } = entry;
  if (editing.addToList(store, list.id, [entry]).length === 0) throw new UserError({ code: 'wordTaken', word });
  const undo = (): void => editing.undoAddEntries(store, list.id, [entry]);
  return { text: messages.editor.added(word), list: list.id, place: placeIn(list, word), undo };
}

/** Saves the edit of an entry. */
export function editEntry({ store, messages }: Services, shown: ListedEntry, typed: Entry): Change {
  const [before, after] = editing.replaceEntry(store, shown.listId, shown, typed);
  return {
    text: messages.editor.saved(after.word),
    undo: () => editing.replaceEntry(store, shown.listId, after, before),
  };
}

/** Removes one of the player's words. */
export function removeEntry({ store, messages }: Services, { listId, word }: ListedEntry): Change {
  const removal = editing.removeEntry(store, listId, word);
  return { text: messages.editor.removed(word), undo: removal && (() => editing.restoreEntry(store, listId, removal)) };
}

/** Hides a built-in word, or brings it back. */
export function toggleHidden({ store, messages }: Services, { language }: WordList, entry: ListedEntry): Change {
  const { word, isHidden = false } = entry;
  editing.setHidden(store, language, [word], !isHidden);
  const text = isHidden ? messages.editor.restored(word) : messages.editor.hid(word);
  return { text, undo: () => editing.setHidden(store, language, [word], isHidden) };
}

/** Adds imported entries to a list. */
export function importEntries({ store, messages }: Services, into: WordList, entries: readonly Entry[]): Change {
  const added = editing.addToList(store, into.id, entries);
  const text = messages.editor.imported(messages.listTitle(into), added.length, entries.length - added.length);
  return { text, list: into.id, place: 0, undo: () => editing.undoAddEntries(store, into.id, added) };
}

/** Makes a list of imported entries. */
export function importAsNew({ store, messages }: Services, facts: ListFacts, entries: readonly Entry[]): Change {
  const id = lists.createList(store, facts.name, facts.language);
  editing.addToList(store, id, entries);
  const text = messages.editor.imported(clean(facts.name), entries.length, 0);
  return { text, list: id, place: 0, undo: () => editing.undoAddEntries(store, id, entries) };
}

/** Puts imported entries in the place of a list's. */
export function replaceEntries({ store, messages }: Services, list: WordList, entries: readonly Entry[]): Change {
  const { added, changed, removed, backup } = replacing.replaceInList(store, list.id, entries);
  const text = messages.editor.replaced(messages.listTitle(list), added.length, changed.length, removed.length);
  const undo = backup === undefined ? undefined : () => replacing.undoFromBackup(store, backup);
  return { text, list: list.id, place: 0, undo };
}

/** Makes an empty list. */
export function createList({ store, messages }: Services, { name, language }: ListFacts): Change {
  return { text: messages.editor.made(clean(name)), list: lists.createList(store, name, language) };
}

/** Renames a list. A field that was left as it was shown must not undo another copy's change to it. */
export function renameList({ store, messages }: Services, list: WordList, typed: ListFacts): Change {
  const changed = (from: Pick<StoredList, 'name' | 'language'>): Partial<StoredList> => ({
    ...(clean(typed.name) !== list.name && { name: from.name }),
    ...(typed.language !== list.language && { language: from.language }),
  });
  const before = lists.renameList(store, list.id, changed(typed));
  const now = { ...before, ...changed(typed) };
  const text = messages.editor.renamed(clean(now.name), now.language ?? typed.language);
  return { text, undo: () => lists.renameList(store, list.id, changed(before)) };
}

/** Deletes a list. */
export function deleteList({ store, messages }: Services, list: WordList): Change {
  const backup = lists.deleteList(store, list.id);
  return {
    text: messages.editor.deleted(list.name),
    list: CUSTOM,
    undo: () => replacing.undoFromBackup(store, backup),
  };
}

/** Undoes the latest replacement or deletion of a list, also one of an earlier run. Gives the change that it undid. */
export function undoStoredChange({ store, messages }: Services): Change {
  const { id, list, replacement } = replacing.undoFromBackup(store, replacing.findLatestBackup(store));
  const title = messages.listTitle({ id, title: clean(list.name) });
  if (!replacement) return { text: messages.editor.deleted(title), list: id };
  const { added, changed, removed } = replacement;
  return { text: messages.editor.replaced(title, added.length, changed.length, removed.length), list: id };
}
