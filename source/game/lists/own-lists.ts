/** Making, renaming and deleting the players' lists. Each change is checked against the files as they are then. */

import { UserError } from '../../errors.ts';
import { categoryNames } from '../../storage/built-in.ts';
import { newId, shortHash } from '../../storage/ids.ts';
import { builtInLanguages, findLanguage } from '../../storage/languages.ts';
import { CUSTOM, type ListSummary, type StoredList } from '../../storage/list-files.ts';
import type { Player } from '../../storage/roster.ts';
import { DEFINITIONS, parseSetting } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { clean, wordKey } from '../../words/entry.ts';
import { ALL, DICTIONARY } from './catalog.ts';

/** Whether two names are one list's, whatever their case. */
export function isSameName(a: string, b: string): boolean {
  return wordKey(clean(a)) === wordKey(clean(b));
}

function isBuiltIn(name: string): boolean {
  return [ALL, DICTIONARY, ...builtInLanguages().flatMap(categoryNames)].includes(wordKey(name));
}

/** The players' list of that name, whatever its case. */
export function findOwnList(store: Store, name: string): ListSummary | undefined {
  return store.words.get().lists.find((list) => isSameName(list.name, name));
}

/** The name as it will be stored. Throws if a list cannot have it. `id` is the list's, if it exists already. */
export function checkListName(store: Store, text: string, id?: string): string {
  const name = parseSetting('list', text);
  if (typeof name !== 'string')
    throw new UserError({ code: 'badListName', maxLength: DEFINITIONS.list.maxLength ?? 0 });
  // A release may add a topic with the name of a player's list, which keeps it.
  const keepsName = id !== undefined && findOwnList(store, name)?.id === id;
  if (isBuiltIn(name) && !keepsName) throw new UserError({ code: 'builtInName', name });
  if ((findOwnList(store, name)?.id ?? id) !== id) throw new UserError({ code: 'listNameTaken', name });
  return name;
}

/** A name that no list has, from a title and any ending. The title is cut short where it must be. */
export function uniqueListName(store: Store, title: string, ending?: string): string {
  for (let number = 1; ; number++) {
    const end = (ending ? ` ${ending}` : '') + (number > 1 ? ` ${number}` : '');
    const name = clean(
      Array.from(title)
        .slice(0, (DEFINITIONS.list.maxLength ?? 0) - end.length)
        .join('') + end,
    );
    if (!findOwnList(store, name)) return name;
  }
}

/** The tag of a typed language. Throws if it is none. */
export function checkLanguage(text: string): string {
  const tag = findLanguage(text);
  if (!tag) throw new UserError({ code: 'notALanguage', text });
  return tag;
}

/** A list to change. Throws if it has been deleted since it was shown, or must be left alone. */
export function requireEditableList(store: Store, id: string): StoredList {
  const list = store.words.list(id);
  if (list) return list;
  const problem = store.words.problemWith(id);
  if (problem) throw new UserError({ code: 'unchangeableList', cause: problem });
  throw new UserError({ code: 'listDeleted' });
}

/** Saves a new list, within `store.words.change`, and gives its id. */
export function saveNewList(store: Store, name: string, language: string, entries: string[]): string {
  const id = newId();
  const order = Math.max(...store.words.get().lists.map((list) => list.order)) + 1;
  store.words.saveList(id, { name: checkListName(store, name), language, order, entries });
  return id;
}

/** Makes an empty list, and gives its id. */
export function createList(store: Store, name: string, language: string): string {
  return store.words.change(() => saveNewList(store, name, language, []));
}

/** The list of that name, if it may be renamed and deleted. Throws if not. */
export function requireDeletableList(store: Store, name: string): ListSummary {
  const list = findOwnList(store, name);
  if (list ? list.id === CUSTOM : isBuiltIn(name)) throw new UserError({ code: 'listStays', name });
  if (!list) throw new UserError({ code: 'noSuchOwnList', name });
  return list;
}

function plays({ list }: Player, name: string): boolean {
  return typeof list === 'string' && isSameName(list, name);
}

/** Changes the list to play of those who pass a test, after a change to the list called `from`. */
export function updateListSettings(
  store: Store,
  from: string,
  to: string,
  test = (player: Player): boolean => plays(player, from),
): void {
  try {
    store.players.setWhere(test, { list: to });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The list itself has been changed by now, so this is no failure of the whole.
    store.home.addNotice({ code: 'listSettingNotSaved', name: from });
  }
}

/** Changes a list's name or language, and gives what they were. Each player's `list` setting follows it. */
export function renameList(store: Store, id: string, to: Partial<Pick<StoredList, 'name' | 'language'>>): StoredList {
  const before = store.words.change(() => {
    const list = requireEditableList(store, id);
    const name = to.name === undefined ? list.name : checkListName(store, to.name, id);
    store.words.saveList(id, { ...list, name, language: to.language ?? list.language });
    return list;
  });
  if (to.name !== undefined) updateListSettings(store, before.name, clean(to.name));
  return before;
}

/** Deletes a list, and gives the name of its backup. Whoever played it plays `all` instead. */
export function deleteList(store: Store, id: string): string {
  const { name, backup } = store.words.change(() => {
    const list = requireEditableList(store, id);
    const players = store.players.where((player) => plays(player, list.name)).map((player) => shortHash(player.id));
    return { name: list.name, backup: store.words.saveWithBackup({ listId: id, list, players }) };
  });
  updateListSettings(store, name, ALL);
  return backup;
}
