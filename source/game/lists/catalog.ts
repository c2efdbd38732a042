/** Every word list that can be played or browsed, found by name. */

import type { Difficulty } from '../../engine/rules.ts';
import { UserError } from '../../errors.ts';
import { builtInWords, categoriesOf, categoryNames, levelsIn } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE, DICTIONARY_SIZE, dictionaryWords, referenceWords } from '../../storage/dictionary.ts';
import { builtInLanguages, storedLanguage } from '../../storage/languages.ts';
import { CUSTOM, type ListSummary, type StoredList } from '../../storage/list-files.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { clean, type Entry, findEntryFault, parseLine, parseLineWord, wordKey } from '../../words/entry.ts';

export const ALL = 'all';
export const DICTIONARY = 'dictionary';

export interface ListedEntry extends Entry {
  /** The category or user's list that holds it: its id, and its name. */
  readonly listId: string;
  readonly list: string;
  /** Only built-in words have levels. They take time to work out, so each list does that when it is first asked. */
  readonly levels?: (word: string) => Difficulty | undefined;
  readonly isHidden?: boolean;
}

export interface WordList {
  readonly id: string;
  readonly name: string;
  /** A category's title in its own language; for any other list, its name. */
  readonly title: string;
  readonly language: string;
  readonly kind: 'all' | 'built-in' | 'user' | 'file';
  /** Reads the entries as they are now, hidden ones too. */
  readonly entries: () => readonly ListedEntry[];
  /** How many entries are not hidden. */
  readonly size: () => number;
}

/** An entry's level, or `null` if it is the player's own. */
export function entryLevel({ word, levels }: ListedEntry): Difficulty | null {
  return levels?.(word) ?? null;
}

/** How a hidden built-in word is stored. */
export function hiddenKey(language: string, word: string): string {
  return `${language} ${wordKey(word)}`;
}

function withHidden(store: Store, language: string, entries: readonly ListedEntry[]): readonly ListedEntry[] {
  const hidden = new Set(store.words.hidden());
  if (hidden.size === 0) return entries;
  return entries.map((entry) => (hidden.has(hiddenKey(language, entry.word)) ? { ...entry, isHidden: true } : entry));
}

function countVisible(store: Store, language: string, words: readonly string[]): number {
  const hidden = new Set(store.words.hidden());
  return words.filter((word) => hidden.size === 0 || !hidden.has(hiddenKey(language, word))).length;
}

const parsedLists = new WeakMap<StoredList, readonly ListedEntry[]>();

function userList(store: Store, { id, count, ...summary }: ListSummary, language: string): WordList {
  const name = clean(summary.name);
  const parse = (line: string): ListedEntry => {
    const { word, clue } = parseLine(line);
    return { word, clue, listId: id, list: name };
  };
  const entries = (): readonly ListedEntry[] => {
    const now = store.words.list(id);
    if (!now) return [];
    const parsed = parsedLists.get(now) ?? now.entries.map(parse).filter((entry) => findEntryFault(entry) === null);
    parsedLists.set(now, parsed);
    return parsed;
  };
  const own = storedLanguage(summary.language) ?? language;
  return { id, name, title: name, language: own, kind: 'user', entries, size: () => count };
}

/** The player's list that a result or a waiting round came from, if it is still there. */
export function findSourceList({ lists }: UserWords, listId: string): ListSummary | undefined {
  return lists.find(({ id, formerName }) => id === listId || formerName === listId);
}

/** The categories of a language, as lists. */
export function categoryLists(store: Store, language: string): WordList[] {
  return categoriesOf(language).map((category) => {
    const { name, title } = category;
    const entries = (): readonly ListedEntry[] => {
      const levels = (word: string): Difficulty | undefined => levelsIn(category).get(word);
      const listed = category.entries.map(({ word, clue }) => ({
        word,
        clue,
        listId: name,
        list: name,
        levels,
      }));
      return withHidden(store, language, listed);
    };
    const size = (): number =>
      countVisible(
        store,
        language,
        category.entries.map(({ word }) => word),
      );
    return { id: name, name, title, language, kind: 'built-in', entries, size };
  });
}

let dictionaryEntries: readonly ListedEntry[] | undefined;

/** The solver's dictionary as a list. Its levels follow familiarity alone. */
export function dictionaryList(store: Store): WordList {
  const entries = (): readonly ListedEntry[] => {
    if (!dictionaryEntries) {
      const easy = new Set(referenceWords(10));
      const medium = new Set(referenceWords(20));
      const levels = (word: string): Difficulty => (easy.has(word) ? 'easy' : medium.has(word) ? 'medium' : 'hard');
      dictionaryEntries = dictionaryWords().map((word) => ({
        word,
        clue: null,
        listId: DICTIONARY,
        list: DICTIONARY,
        levels,
      }));
    }
    return withHidden(store, DICTIONARY_LANGUAGE, dictionaryEntries);
  };
  const size = (): number =>
    store.words.hidden().length === 0 ? DICTIONARY_SIZE : countVisible(store, DICTIONARY_LANGUAGE, dictionaryWords());
  return {
    id: DICTIONARY,
    name: DICTIONARY,
    title: DICTIONARY,
    language: DICTIONARY_LANGUAGE,
    kind: 'built-in',
    entries,
    size,
  };
}

/** The player's own lists, `custom` first. */
export function userLists(store: Store, language: string): WordList[] {
  return store.words.get().lists.map((list) => userList(store, list, language));
}

/** A language's categories and `custom`, as one list. A word in both counts as the player's own. */
export function allWordsList(store: Store, language: string): WordList {
  const entries = (): readonly ListedEntry[] => {
    const custom =
      userLists(store, language)
        .find(({ id }) => id === CUSTOM)
        ?.entries() ?? [];
    // `flatMap` is slow enough to show in the time to the first word.
    const builtIn = ([] as ListedEntry[]).concat(...categoryLists(store, language).map((list) => list.entries()));
    const own = new Set(custom.map(({ word }) => wordKey(word)));
    return custom.concat(own.size === 0 ? builtIn : builtIn.filter(({ word }) => !own.has(wordKey(word))));
  };
  const size = (): number => {
    const custom = store.words.list(CUSTOM)?.entries ?? [];
    const words = new Set(builtInWords(language).map(wordKey));
    for (const line of custom) words.delete(wordKey(parseLineWord(line)));
    return custom.length + countVisible(store, language, [...words]);
  };
  return { id: ALL, name: ALL, title: ALL, language, kind: 'all', entries, size };
}

/** The lists on offer in a language: the player's own, the categories, the dictionary in English, and `all`. */
export function availableLists(store: Store, language: string): WordList[] {
  const dictionary = language === DICTIONARY_LANGUAGE ? [dictionaryList(store)] : [];
  return [
    ...userLists(store, language),
    ...categoryLists(store, language),
    ...dictionary,
    allWordsList(store, language),
  ];
}

/** The list of that name, whatever its case. A category of another language is found if this one has none. */
export function findList(store: Store, name: string, language: string): WordList | undefined {
  const key = wordKey(clean(name));
  if (key === ALL) return allWordsList(store, language);
  if (key === DICTIONARY) return dictionaryList(store);
  const isNamed = (list: WordList): boolean => wordKey(list.name) === key;
  const owner = [language, ...builtInLanguages()].find((tag) => categoryNames(tag).includes(key));
  return userLists(store, language).find(isNamed) ?? (owner ? categoryLists(store, owner).find(isNamed) : undefined);
}

/** Gives a list back, unless it is one of the player's that cannot be read, and would pass for an empty one. */
export function requireReadable(store: Store, list: WordList): WordList {
  const problem = list.kind === 'user' && !store.words.list(list.id) && store.words.problemWith(list.id);
  if (problem) throw new UserError({ code: 'unplayableList', cause: problem });
  return list;
}

/** `findList`, where a list that is missing or cannot be read is an error. */
export function requireList(store: Store, name: string, language: string): WordList {
  const list = findList(store, name, language);
  if (!list) throw new UserError({ code: 'noSuchList', name });
  return requireReadable(store, list);
}

/** The entries of a list that are not hidden. */
export function visibleEntries(list: WordList): ListedEntry[] {
  return list.entries().filter(({ isHidden }) => !isHidden);
}
