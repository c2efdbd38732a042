/**
 * Creates, renames and deletes the players' lists. Each change is validated against the current files, under the lock.
 */

import { type AnswerRule, DEFAULT_ANSWER_RULE } from '../../engine/answers.ts';
import { shortHash } from '../../engine/random.ts';
import { UserError } from '../../errors.ts';
import { categoryNames } from '../../storage/built-in.ts';
import { newId } from '../../storage/ids.ts';
import { builtInLanguages, findLanguage } from '../../storage/languages.ts';
import { CUSTOM, type ListSummary, type StoredList } from '../../storage/list-files.ts';
import type { Player } from '../../storage/roster.ts';
import { parseSetting, SETTING_DEFINITIONS } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { clean, wordKey } from '../../words/entry.ts';
import { ALL, DICTIONARY } from './catalog.ts';

/** Returns whether two list names are equal, ignoring case. */
export function isSameName(a: string, b: string): boolean {
  return wordKey(clean(a)) === wordKey(clean(b));
}

function isBuiltInName(name: string): boolean {
  return [ALL, DICTIONARY, ...builtInLanguages().flatMap(categoryNames)].includes(wordKey(name));
}

/** Finds one of the players' lists by name, ignoring case. */
export function findOwnList(store: Store, name: string): ListSummary | undefined {
  return store.words.get().lists.find((list) => isSameName(list.name, name));
}

/** Validates a list name, and returns it as it will be stored. Pass `id` when an existing list is renamed. */
export function checkListName(store: Store, text: string, id?: string): string {
  const name = parseSetting('list', text);
  if (typeof name !== 'string')
    throw new UserError({ code: 'badListName', maxLength: SETTING_DEFINITIONS.list.maxLength ?? 0 });
  const existing = findOwnList(store, name);
  // A new release may add a category with the name of an existing list. That list may keep its name.
  const keepsName = id !== undefined && existing?.id === id;
  if (isBuiltInName(name) && !keepsName) throw new UserError({ code: 'builtInName', name });
  if (existing && existing.id !== id) throw new UserError({ code: 'listNameTaken', name });
  return name;
}

/**
 * Returns an unused list name made of a title, an optional suffix and, if needed, a number. The title is truncated to
 * fit.
 */
export function uniqueListName(store: Store, title: string, suffix?: string): string {
  for (let number = 1; ; number++) {
    const numberSuffix = number > 1 ? ` ${number}` : '';
    const fullSuffix = (suffix ? ` ${suffix}` : '') + numberSuffix;
    const maxTitleLength = (SETTING_DEFINITIONS.list.maxLength ?? 0) - fullSuffix.length;
    const name = clean(Array.from(title).slice(0, maxTitleLength).join('') + fullSuffix);
    if (!findOwnList(store, name)) return name;
  }
}

/** Returns the language tag for a name or tag that the user typed. Throws if it is not a language. */
export function checkLanguage(text: string): string {
  const tag = findLanguage(text);
  if (!tag) throw new UserError({ code: 'notALanguage', text });
  return tag;
}

/** Returns a list that is about to be edited. Throws if it has been deleted, or if its file must not be changed. */
export function requireEditableList(store: Store, id: string): StoredList {
  const list = store.words.list(id);
  if (list) return list;
  const problem = store.words.readOnlyCause(id);
  if (problem) throw new UserError({ code: 'unchangeableList', cause: problem });
  throw new UserError({ code: 'listDeleted' });
}

/** Saves a new list, and returns its id. Call it inside `store.words.change`. */
export function saveNewList(store: Store, name: string, language: string, entries: string[]): string {
  const id = newId();
  const order = Math.max(...store.words.get().lists.map((list) => list.order)) + 1;
  store.words.saveList(id, { name: checkListName(store, name), language, order, entries });
  return id;
}

/** Creates an empty list, and returns its id. */
export function createList(store: Store, name: string, language: string): string {
  return store.words.change(() => saveNewList(store, name, language, []));
}

/** Returns the named list. Throws unless it may be renamed and deleted, which `custom` and built-in lists may not. */
export function requireDeletableList(store: Store, name: string): ListSummary {
  const list = findOwnList(store, name);
  if (list ? list.id === CUSTOM : isBuiltInName(name)) throw new UserError({ code: 'listStays', name });
  if (!list) throw new UserError({ code: 'noSuchOwnList', name });
  return list;
}

function hasListSetting({ list }: Player, name: string): boolean {
  return typeof list === 'string' && isSameName(list, name);
}

/** Sets the `list` setting of the affected players to `to`. By default they are those whose setting is `from`. */
export function updateListSettings(
  store: Store,
  from: string,
  to: string,
  isAffected = (player: Player): boolean => hasListSetting(player, from),
): void {
  try {
    store.players.setWhere(isAffected, { list: to });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The list itself has already been changed, so report this as a notice and not as a failure.
    store.home.addNotice({ code: 'listSettingNotSaved', name: from });
  }
}

/** Changes a list's name or language, and returns the list as it was. The players' `list` settings are updated too. */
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

/** Sets which part of a list's entries is played, and returns the rule that it had. */
export function setAnswerRule(store: Store, id: string, answerRule: AnswerRule): AnswerRule {
  return store.words.change(() => {
    const list = requireEditableList(store, id);
    const before = list.answerRule ?? DEFAULT_ANSWER_RULE;
    if (answerRule !== before) store.words.saveList(id, { ...list, answerRule });
    return before;
  });
}

/** Deletes a list, and returns the name of its backup. Players who had selected it are switched to `all`. */
export function deleteList(store: Store, id: string): string {
  const { name, backup } = store.words.change(() => {
    const list = requireEditableList(store, id);
    const players = store.players
      .where((player) => hasListSetting(player, list.name))
      .map((player) => shortHash(player.id));
    return { name: list.name, backup: store.words.saveWithBackup({ listId: id, list, players }) };
  });
  updateListSettings(store, name, ALL);
  return backup;
}
