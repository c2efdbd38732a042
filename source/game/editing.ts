/** Changes to the player's lists. Each is checked against the file as it is at that moment. */
import { UserError } from '../errors.ts';
import { builtInLanguages, categoryNames } from '../storage/built-in.ts';
import { DEFINITIONS, parseSetting } from '../storage/settings-schema.ts';
import type { Store } from '../storage/store.ts';
import { CUSTOM, type UserList } from '../storage/user-words.ts';
import { clean, type Entry, faultOf, printLine, wordKey, wordOn } from '../words/entry.ts';
import { languageOf } from '../words/language.ts';
import { quoted } from '../words/wording.ts';
import { ALL, DICTIONARY, hiddenKey } from './catalog.ts';
import { newId } from './ids.ts';

function keyOf(line: string): string {
  return wordKey(clean(wordOn(line)));
}

function isNamed(name: string): (list: UserList) => boolean {
  return (list) => wordKey(list.name) === wordKey(clean(name));
}

function isBuiltIn(name: string): boolean {
  return [ALL, DICTIONARY, ...builtInLanguages().flatMap(categoryNames)].includes(wordKey(name));
}

/** The name as it will be stored. Throws if a new list cannot have it. */
export function checkName(text: string, lists: readonly UserList[]): string {
  const name = parseSetting('list', text);
  if (typeof name !== 'string')
    throw new UserError(`A list needs a name of 1 to ${DEFINITIONS.list.maxLength} characters.`);
  if (isBuiltIn(name))
    throw new UserError(`${quoted(name)} is a built-in list; choose another name, such as ${quoted(`my ${name}`)}.`);
  if (lists.some(isNamed(name)))
    throw new UserError(`There is already a list called ${quoted(name)}; choose another name.`);
  return name;
}

/** The tag of a typed language. Throws if it is none. */
export function checkLanguage(text: string): string {
  const tag = languageOf(text);
  if (!tag) throw new UserError(`${quoted(text)} is not a language; give a tag such as en, fr or sv.`);
  return tag;
}

/** Throws unless the entry can be played. */
export function checkEntry(entry: Entry): void {
  const fault = faultOf(entry);
  if (entry.word === '') throw new UserError('The word is empty; type at least one letter.');
  if (fault) throw new UserError(`${quoted(entry.word)} ${fault}; change it and try again.`);
}

function own(lists: readonly UserList[], name: string): UserList {
  const list = lists.find(isNamed(name));
  if (!list) throw new UserError(`You have no list called ${quoted(name)}; run "hangman words" to see the lists.`);
  return list;
}

function changeEntries(store: Store, name: string, change: (lines: readonly string[]) => readonly string[]): void {
  store.words.update(({ lists }) => {
    const list = own(lists, name);
    return { lists: lists.with(lists.indexOf(list), { ...list, entries: change(list.entries) }) };
  });
}

/** Adds entries to a list, which is made in `language` if it is new. Gives those that it did not have yet. */
export function addEntries(store: Store, name: string, language: string, entries: readonly Entry[]): Entry[] {
  entries.forEach(checkEntry);
  let added: Entry[] = [];
  store.words.update(({ lists }) => {
    const list = lists.find(isNamed(name)) ?? { id: newId(), name: checkName(name, lists), language, entries: [] };
    const keys = new Set(list.entries.map(keyOf));
    added = entries.filter(({ word }) => keys.size < keys.add(wordKey(word)).size);
    const changed = { ...list, entries: list.entries.concat(added.map(printLine)) };
    return { lists: lists.includes(list) ? lists.with(lists.indexOf(list), changed) : [...lists, changed] };
  });
  return added;
}

/** Puts an entry back at its place in a list. */
export function insertEntry(store: Store, name: string, entry: Entry, place: number): void {
  changeEntries(store, name, (lines) =>
    lines.filter((line) => keyOf(line) !== wordKey(entry.word)).toSpliced(place, 0, printLine(entry)),
  );
}

/** Removes words from one of the player's lists. */
export function removeEntries(store: Store, name: string, words: readonly string[]): void {
  const keys = new Set(words.map(wordKey));
  changeEntries(store, name, (lines) => lines.filter((line) => !keys.has(keyOf(line))));
}

/** Replaces the entry for a word. */
export function replaceEntry(store: Store, name: string, word: string, entry: Entry): void {
  checkEntry(entry);
  changeEntries(store, name, (lines) => {
    const keys = lines.map(keyOf);
    const [place, twin] = [keys.indexOf(wordKey(word)), keys.indexOf(wordKey(entry.word))];
    if (twin >= 0 && twin !== place) throw new UserError(`${quoted(entry.word)} is already in ${name}.`);
    return place < 0 ? [...lines, printLine(entry)] : lines.with(place, printLine(entry));
  });
}

/** Hides built-in words, or brings them back. */
export function setHidden(store: Store, language: string, words: readonly string[], isHidden: boolean): void {
  const keys = new Set(words.map((word) => hiddenKey(language, word)));
  store.words.update(({ hidden }) => ({
    hidden: [...hidden.filter((key) => !keys.has(key)), ...(isHidden ? keys : [])],
  }));
}

/** Makes a list, and gives its name as stored. `from` is a deleted list to bring back. */
export function createList(store: Store, name: string, language: string | null, from?: UserList): string {
  store.words.update(({ lists }) => ({
    lists: [...lists, { id: newId(), entries: [], ...from, name: checkName(name, lists), language }],
  }));
  return clean(name);
}

function followList(store: Store, from: string, to: string): void {
  if (wordKey(store.settings.get().list) === wordKey(clean(from))) store.settings.set({ list: to });
}

function named(lists: readonly UserList[], name: string): UserList {
  if (isBuiltIn(name) || wordKey(name) === CUSTOM) {
    throw new UserError(`${quoted(name)} always stays; only lists that you have made can be renamed or deleted.`);
  }
  return own(lists, name);
}

/** Renames a list, and changes its language if one is given. The `list` setting follows it. */
export function renameList(store: Store, from: string, to: string, language?: string): void {
  store.words.update(({ lists }) => {
    const list = named(lists, from);
    const name = checkName(to, lists.toSpliced(lists.indexOf(list), 1));
    return { lists: lists.with(lists.indexOf(list), { ...list, name, language: language ?? list.language }) };
  });
  followList(store, from, clean(to));
}

/** The list that `deleteList` would delete. Throws if there is none. */
export function deletableList(store: Store, name: string): UserList {
  return named(store.words.get().lists, name);
}

/** Deletes a list. If it was the one to play, `all` is played instead. */
export function deleteList(store: Store, name: string): void {
  store.words.update(({ lists }) => ({ lists: lists.toSpliced(lists.indexOf(named(lists, name)), 1) }));
  followList(store, name, ALL);
}
