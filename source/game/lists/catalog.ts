/** Finds the word lists that can be played or browsed: the built-in ones, and the players' own. */

import { type AnswerRule, DEFAULT_ANSWER_RULE } from '../../engine/answers.ts';
import type { Familiarity } from '../../engine/levels.ts';
import type { Difficulty } from '../../engine/rules.ts';
import { UserError } from '../../errors.ts';
import { builtInWords, categoryLevels, categoryNames, loadCategories } from '../../storage/built-in.ts';
import { DICTIONARY_LANGUAGE, DICTIONARY_SIZE, dictionaryWords, referenceWords } from '../../storage/dictionary.ts';
import { builtInLanguages, storedLanguage } from '../../storage/languages.ts';
import { CUSTOM, type ListSummary, type StoredList } from '../../storage/list-files.ts';
import type { Store } from '../../storage/store.ts';
import type { UserWords } from '../../storage/user-words.ts';
import { clean, findEntryFault, parseLine, parseLineWord, wordKey } from '../../words/entry.ts';
import type { RuledEntry } from '../../words/played-entry.ts';

export const ALL = 'all';
export const DICTIONARY = 'dictionary';

/** A word and its clue, with the list that it comes from. */
export interface ListedEntry extends RuledEntry {
  /** The id and the name of the category or player's list that contains the entry. */
  readonly listId: string;
  readonly list: string;
  /**
   * Returns a word's level. Only built-in entries have this. Levels are slow to compute, so a list does so on first
   * use.
   */
  readonly levels?: (word: string) => Difficulty | undefined;
  /** Only a category's entries have this. */
  readonly familiarity?: Familiarity;
  readonly isHidden?: boolean;
}

/** A list of any kind. Its entries are read on demand. */
export interface WordList {
  readonly id: string;
  readonly name: string;
  /** A category's title in its own language; for any other list, its name. */
  readonly title: string;
  readonly language: string;
  readonly kind: 'all' | 'built-in' | 'user' | 'file';
  /** Reads the current entries, including the hidden ones. */
  readonly entries: () => readonly ListedEntry[];
  /** Counts the entries that are not hidden. */
  readonly size: () => number;
}

/** Returns an entry's level, or `null` for a word that a player added. */
export function entryLevel({ word, levels }: ListedEntry): Difficulty | null {
  return levels?.(word) ?? null;
}

/** Returns the key under which a hidden built-in word is stored. */
export function hiddenKey(language: string, word: string): string {
  return `${language} ${wordKey(word)}`;
}

function markHidden(store: Store, language: string, entries: readonly ListedEntry[]): readonly ListedEntry[] {
  const hidden = new Set(store.words.hidden());
  if (hidden.size === 0) return entries;
  return entries.map((entry) => (hidden.has(hiddenKey(language, entry.word)) ? { ...entry, isHidden: true } : entry));
}

function countVisible(store: Store, language: string, words: readonly string[]): number {
  const hidden = new Set(store.words.hidden());
  return words.filter((word) => hidden.size === 0 || !hidden.has(hiddenKey(language, word))).length;
}

const parsedLists = new WeakMap<StoredList, readonly ListedEntry[]>();

function createUserList(store: Store, { id, count, ...summary }: ListSummary, language: string): WordList {
  const name = clean(summary.name);
  const entries = (): readonly ListedEntry[] => {
    const stored = store.words.list(id);
    if (!stored) return [];
    const { answerRule = DEFAULT_ANSWER_RULE } = stored;
    const parse = (line: string): ListedEntry => {
      const { word, clue } = parseLine(line);
      return { word, clue, answerRule, listId: id, list: name };
    };
    const parsed =
      parsedLists.get(stored) ?? stored.entries.map(parse).filter((entry) => findEntryFault(entry) === null);
    parsedLists.set(stored, parsed);
    return parsed;
  };
  const listLanguage = storedLanguage(summary.language) ?? language;
  return { id, name, title: name, language: listLanguage, kind: 'user', entries, size: () => count };
}

/** Returns the rule by which one of the players' lists is played. */
export function storedAnswerRule(store: Store, id: string): AnswerRule {
  return store.words.list(id)?.answerRule ?? DEFAULT_ANSWER_RULE;
}

/** Returns the list with another rule for its entries, without saving that. Built-in words stay whole. */
export function withAnswerRule(list: WordList, answerRule: AnswerRule): WordList {
  const entries = (): ListedEntry[] =>
    list.entries().map((entry) => (entry.answerRule ? { ...entry, answerRule } : entry));
  return { ...list, entries };
}

/** Finds the player's list that a result or a waiting round came from, if it still exists. */
export function findSourceList({ lists }: UserWords, listId: string): ListSummary | undefined {
  return lists.find(({ id, formerName }) => id === listId || formerName === listId);
}

/** Returns the built-in categories of a language as lists. */
export function categoryLists(store: Store, language: string): WordList[] {
  return loadCategories(language).map((category) => {
    const { name, title } = category;
    const entries = (): readonly ListedEntry[] => {
      const levels = (word: string): Difficulty | undefined => categoryLevels(category).get(word);
      const listed = category.entries.map(({ word, clue, familiarity }) => ({
        word,
        clue,
        familiarity,
        listId: name,
        list: name,
        levels,
      }));
      return markHidden(store, language, listed);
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

/** The largest SCOWL size of the dictionary words at each of the two easier levels. */
const MAX_SCOWL_SIZE = { easy: 10, medium: 20 };

let dictionaryEntries: readonly ListedEntry[] | undefined;

/** Returns the solver's dictionary as a list. A word's level depends only on how familiar it is. */
export function dictionaryList(store: Store): WordList {
  const entries = (): readonly ListedEntry[] => {
    if (!dictionaryEntries) {
      const easy = new Set(referenceWords(MAX_SCOWL_SIZE.easy));
      const medium = new Set(referenceWords(MAX_SCOWL_SIZE.medium));
      const levels = (word: string): Difficulty => {
        if (easy.has(word)) return 'easy';
        return medium.has(word) ? 'medium' : 'hard';
      };
      dictionaryEntries = dictionaryWords().map((word) => ({
        word,
        clue: null,
        listId: DICTIONARY,
        list: DICTIONARY,
        levels,
      }));
    }
    return markHidden(store, DICTIONARY_LANGUAGE, dictionaryEntries);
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

/** Returns the players' own lists, `custom` first. */
export function userLists(store: Store, language: string): WordList[] {
  return store.words.get().lists.map((list) => createUserList(store, list, language));
}

/** Returns the list `all`: a language's categories plus `custom`. For a word in both, the entry in `custom` is used. */
export function allWordsList(store: Store, language: string): WordList {
  const entries = (): readonly ListedEntry[] => {
    const custom =
      userLists(store, language)
        .find(({ id }) => id === CUSTOM)
        ?.entries() ?? [];
    // `concat` is used because `flatMap` measurably delays the first word.
    const builtIn = ([] as ListedEntry[]).concat(...categoryLists(store, language).map((list) => list.entries()));
    const customKeys = new Set(custom.map(({ word }) => wordKey(word)));
    return custom.concat(
      customKeys.size === 0 ? builtIn : builtIn.filter(({ word }) => !customKeys.has(wordKey(word))),
    );
  };
  const size = (): number => {
    const custom = store.words.list(CUSTOM)?.entries ?? [];
    const words = new Set(builtInWords(language).map(wordKey));
    for (const line of custom) words.delete(wordKey(parseLineWord(line)));
    return custom.length + countVisible(store, language, [...words]);
  };
  return { id: ALL, name: ALL, title: ALL, language, kind: 'all', entries, size };
}

/** Returns the lists for a language: the players' own, the categories, the dictionary in English, and `all`. */
export function availableLists(store: Store, language: string): WordList[] {
  const dictionary = language === DICTIONARY_LANGUAGE ? [dictionaryList(store)] : [];
  return [
    ...userLists(store, language),
    ...categoryLists(store, language),
    ...dictionary,
    allWordsList(store, language),
  ];
}

/** Finds a list by name, ignoring case. If this language has no such category, the other languages are searched. */
export function findList(store: Store, name: string, language: string): WordList | undefined {
  const key = wordKey(clean(name));
  if (key === ALL) return allWordsList(store, language);
  if (key === DICTIONARY) return dictionaryList(store);
  const hasName = (list: WordList): boolean => wordKey(list.name) === key;
  const categoryLanguage = [language, ...builtInLanguages()].find((tag) => categoryNames(tag).includes(key));
  return (
    userLists(store, language).find(hasName) ??
    (categoryLanguage ? categoryLists(store, categoryLanguage).find(hasName) : undefined)
  );
}

/** Returns the list. Throws if it is a player's list whose file cannot be read, which would otherwise look empty. */
export function requireReadable(store: Store, list: WordList): WordList {
  const problem = list.kind === 'user' && !store.words.list(list.id) && store.words.readOnlyCause(list.id);
  if (problem) throw new UserError({ code: 'unplayableList', cause: problem });
  return list;
}

/** Like `findList`, but throws if the list is missing or cannot be read. */
export function requireList(store: Store, name: string, language: string): WordList {
  const list = findList(store, name, language);
  if (!list) throw new UserError({ code: 'noSuchList', name });
  return requireReadable(store, list);
}

/** Returns the entries of a list that are not hidden. */
export function visibleEntries(list: WordList): ListedEntry[] {
  return list.entries().filter(({ isHidden }) => !isHidden);
}
