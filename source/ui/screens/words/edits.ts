/** The word editor's actions. Each one changes the store, and returns a `Change` with its message and its undo. */

import type { AnswerRule } from '../../../engine/answers.ts';
import { UserError } from '../../../errors.ts';
import type { ListedEntry, WordList } from '../../../game/lists/catalog.ts';
import * as editing from '../../../game/lists/editing.ts';
import * as lists from '../../../game/lists/own-lists.ts';
import * as replacing from '../../../game/lists/replacing.ts';
import { listTitle } from '../../../messages/names.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { CUSTOM, type StoredList } from '../../../storage/list-files.ts';
import { clean, type Entry, findWordIndex } from '../../../words/entry.ts';
import { findAffectedEntries } from '../../../words/played-entry.ts';
import type { Services } from '../../services.ts';

/** The result of an action. */
export interface Change {
  /** The message that tells the player what changed. */
  readonly text: string;
  /** The list to show afterwards. By default the current list stays. */
  readonly listId?: string;
  /** The row to select afterwards. */
  readonly rowIndex?: number;
  readonly undo?: () => void;
}

/** A list's name and language, as they are entered in a form. */
export interface ListDetails {
  readonly name: string;
  readonly language: string;
}

/** Returns the index of a word in a list, or -1. */
export function findRowIndex(list: WordList, word: string): number {
  const words = list.entries().map((entry) => entry.word);
  return findWordIndex(words, word, list.language);
}

/** Returns the message for a list whose entries were replaced. */
function describeReplacement(t: Translate, name: string, { added, changed, removed }: replacing.Difference): string {
  return t('editor-replaced', { name, added: added.length, changed: changed.length, removed: removed.length });
}

/** Adds an entry to a list. Throws if the list already has the word. */
export function addEntryAction({ store, t }: Services, list: WordList, entry: Entry): Change {
  const { word } = entry;
  const added = editing.addToList(store, list.id, [entry]);
  if (added.length === 0) throw new UserError({ code: 'wordTaken', word });
  const undo = (): void => editing.undoAddEntries(store, list.id, [entry]);
  return { text: t('editor-added', { word }), listId: list.id, rowIndex: findRowIndex(list, word), undo };
}

/** Replaces an entry with its edited version. */
export function editEntryAction({ store, t }: Services, original: ListedEntry, edited: Entry): Change {
  const [before, after] = editing.replaceEntry(store, original.listId, original, edited);
  return {
    text: t('editor-saved', { word: after.word }),
    undo: () => editing.replaceEntry(store, original.listId, after, before),
  };
}

/** Removes a word from one of the player's lists. */
export function removeEntryAction({ store, t }: Services, { listId, word }: ListedEntry): Change {
  const removal = editing.removeEntry(store, listId, word);
  return { text: t('editor-removed', { word }), undo: removal && (() => editing.restoreEntry(store, listId, removal)) };
}

/** Hides a built-in word, or restores it if it is hidden. */
export function toggleHiddenAction({ store, t }: Services, { language }: WordList, entry: ListedEntry): Change {
  const { word, isHidden = false } = entry;
  editing.setHidden(store, language, [word], !isHidden);
  const text = t(isHidden ? 'editor-restored' : 'editor-hid', { word });
  return { text, undo: () => editing.setHidden(store, language, [word], isHidden) };
}

/** Adds imported entries to a list. Words that it already has are skipped. */
export function importIntoListAction({ store, t }: Services, list: WordList, entries: readonly Entry[]): Change {
  const added = editing.addToList(store, list.id, entries);
  const text = t('editor-imported', {
    name: listTitle(t, list),
    added: added.length,
    had: entries.length - added.length,
  });
  return { text, listId: list.id, rowIndex: 0, undo: () => editing.undoAddEntries(store, list.id, added) };
}

/** Creates a list with the imported entries. Undoing this removes the entries, but keeps the list. */
export function importAsNewListAction({ store, t }: Services, details: ListDetails, entries: readonly Entry[]): Change {
  const id = lists.createList(store, details.name, details.language);
  editing.addToList(store, id, entries);
  const text = t('editor-imported', { name: clean(details.name), added: entries.length, had: 0 });
  return { text, listId: id, rowIndex: 0, undo: () => editing.undoAddEntries(store, id, entries) };
}

/** Replaces all of a list's entries with the imported ones. */
export function replaceEntriesAction({ store, t }: Services, list: WordList, entries: readonly Entry[]): Change {
  const { backup, ...difference } = replacing.replaceInList(store, list.id, entries);
  const text = describeReplacement(t, listTitle(t, list), difference);
  const undo = backup === undefined ? undefined : () => replacing.undoFromBackup(store, backup);
  return { text, listId: list.id, rowIndex: 0, undo };
}

/** Sets which part of a list's entries is played. */
export function setAnswerRuleAction({ store, t }: Services, list: WordList, rule: AnswerRule): Change {
  const before = lists.setAnswerRule(store, list.id, rule);
  const text = t('answerRule-changed', { words: findAffectedEntries(list.entries(), before, rule).length });
  return { text, undo: () => lists.setAnswerRule(store, list.id, before) };
}

/** Gives the list that an import went into the rule that was chosen in the preview. Undoing the import undoes both. */
export function applyChosenRule({ store }: Services, change: Change, rule: AnswerRule | undefined): Change {
  const { listId } = change;
  if (!rule || !listId) return change;
  const before = lists.setAnswerRule(store, listId, rule);
  if (before === rule) return change;
  const undo = (): void => {
    change.undo?.();
    lists.setAnswerRule(store, listId, before);
  };
  return { ...change, undo };
}

/** Creates an empty list. This cannot be undone. */
export function createListAction({ store, t }: Services, { name, language }: ListDetails): Change {
  const listId = lists.createList(store, name, language);
  return { text: t('editor-made', { name: clean(name) }), listId };
}

/**
 * Changes a list's name or language. Only the fields that the player edited are saved, so that another window's change
 * to the other field is kept.
 */
export function renameListAction({ store, t }: Services, list: WordList, edited: ListDetails): Change {
  const pickEditedFields = (values: Pick<StoredList, 'name' | 'language'>): Partial<StoredList> => ({
    ...(clean(edited.name) !== list.name && { name: values.name }),
    ...(edited.language !== list.language && { language: values.language }),
  });
  const before = lists.renameList(store, list.id, pickEditedFields(edited));
  const after = { ...before, ...pickEditedFields(edited) };
  const text = t('editor-renamed', { name: clean(after.name), language: after.language ?? edited.language });
  return { text, undo: () => lists.renameList(store, list.id, pickEditedFields(before)) };
}

/** Deletes a list. */
export function deleteListAction({ store, t }: Services, list: WordList): Change {
  const backup = lists.deleteList(store, list.id);
  return {
    text: t('editor-deleted', { name: list.name }),
    listId: CUSTOM,
    undo: () => replacing.undoFromBackup(store, backup),
  };
}

/**
 * Undoes the latest replacement or deletion of a list, even from an earlier run. Returns the change that was undone.
 */
export function undoLatestBackup({ store, t }: Services): Change {
  const { id, list, replacement } = replacing.undoFromBackup(store, replacing.findLatestBackup(store));
  const name = listTitle(t, { id, title: clean(list.name) });
  const text = replacement ? describeReplacement(t, name, replacement) : t('editor-deleted', { name });
  return { text, listId: id };
}
