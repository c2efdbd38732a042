/**
 * Reads the built-in lists in `wordlists/`, which has one folder for each language and one text file for each category.
 */
import fs from 'node:fs';
import { assignLevels, type Familiarity, lettersByFrequency } from '../engine/levels.ts';
import type { Difficulty } from '../engine/rules.ts';
import { wordlistPath } from '../package-files.ts';
import { type Entry, findEntryFault, parseLine } from '../words/entry.ts';
import { hasBuiltInWords } from './languages.ts';

/** A built-in list. `name` is its file name without the extension, and `title` is shown on screen. */
export interface Category {
  readonly name: string;
  readonly title: string;
  readonly language: string;
  readonly entries: readonly (Entry & { readonly familiarity: Familiarity })[];
}

/** Returns the names of a language's categories, without reading their files. */
export function categoryNames(language: string): string[] {
  const files = hasBuiltInWords(language) ? fs.readdirSync(wordlistPath(language)) : [];
  return files.flatMap((file) => /^([^.].*)\.txt$/.exec(file)?.[1] ?? []).sort();
}

function readListLines(language: string, file: string): string[] {
  return fs.readFileSync(wordlistPath(language, file), 'utf8').trim().split(/\r?\n/);
}

function readCategory(language: string, name: string): Category {
  const lines = readListLines(language, `${name}.txt`);
  const comments = lines.filter((line) => line.startsWith('#'));
  const headerValues = (key: string): string[] => {
    const prefix = `# ${key}: `;
    return comments.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
  };
  const everyday = new Set(headerValues('Everyday').flatMap((line) => line.split(', ')));
  const rare = new Set(headerValues('Rare').flatMap((line) => line.split(', ')));
  const familiarityOf = (word: string): Familiarity => {
    if (everyday.has(word)) return 'everyday';
    return rare.has(word) ? 'rare' : 'common';
  };
  const entries = lines
    .filter((line) => !line.startsWith('#'))
    .map(parseLine)
    .filter((entry) => findEntryFault(entry) === null)
    .map(({ word, clue }) => ({ word, clue, familiarity: familiarityOf(word) }));
  return { name, title: headerValues('Title')[0] ?? name, language, entries };
}

const categoryCache = new Map<string, readonly Category[]>();
const letterOrderCache = new Map<string, readonly string[]>();
const levelCache = new Map<Category, ReadonlyMap<string, Difficulty>>();

/** Returns a language's categories, which are cached. A language without built-in words has none. */
export function loadCategories(language: string): readonly Category[] {
  const categories = categoryCache.get(language) ?? categoryNames(language).map((name) => readCategory(language, name));
  categoryCache.set(language, categories);
  return categories;
}

/** Returns every built-in word of a language. */
export function builtInWords(language: string): string[] {
  return loadCategories(language).flatMap(({ entries }) => entries.map(({ word }) => word));
}

/**
 * Returns the distinct words in a language's clues, which are as suitable for children as its answers. Capitals are
 * kept, as German nouns need.
 */
export function clueWords(language: string): string[] {
  const sentences = loadCategories(language).flatMap(({ entries }) =>
    entries.flatMap(({ clue }) => clue?.split(/[.:!?]/) ?? []),
  );
  const words = sentences.map((sentence) => sentence.match(/[\p{L}\p{M}]+/gu) ?? []);
  // A sentence's first word always has a capital, so it is lower-cased, and listed after the words from elsewhere.
  const written = [
    ...words.flatMap((sentence) => sentence.slice(1)),
    ...words.map(([first = '']) => first.toLocaleLowerCase(language)),
  ];
  return [...new Set(written)].filter(({ length }) => length > 1);
}

/** Returns a language's letters, the one in the most built-in words first. The result is cached. */
function commonLetters(language: string): readonly string[] {
  const order = letterOrderCache.get(language) ?? lettersByFrequency(builtInWords(language), language);
  letterOrderCache.set(language, order);
  return order;
}

/** Returns the difficulty level of each word in a category. The result is cached. */
export function categoryLevels(category: Category): ReadonlyMap<string, Difficulty> {
  const { language, entries } = category;
  const levels = levelCache.get(category) ?? assignLevels(entries, language, () => commonLetters(language));
  levelCache.set(category, levels);
  return levels;
}

/** Returns a language's daily words in the order of their days. The schedule repeats after the last one. */
export function dailySchedule(language: string): string[] {
  return readListLines(language, 'daily.schedule').filter((line) => !line.startsWith('#'));
}
