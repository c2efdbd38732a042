/** The lists in `wordlists/`: one folder a language, one text file a category. */
import fs from 'node:fs';
import { assignLevels, type Familiarity, lettersByFrequency } from '../engine/levels.ts';
import type { Difficulty } from '../engine/rules.ts';
import { wordlistPath } from '../package-files.ts';
import { type Entry, findEntryFault, parseLine } from '../words/entry.ts';
import { hasBuiltInWords } from './languages.ts';

export interface Category {
  readonly name: string;
  readonly title: string;
  readonly language: string;
  readonly entries: readonly (Entry & { readonly familiarity: Familiarity })[];
}

/** The names of a language's categories, without reading them. */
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
  const header = (key: string): string[] =>
    comments.flatMap((line) => (line.startsWith(`# ${key}: `) ? line.slice(key.length + 4).trim() : []));
  const [everyday, rare] = ['Everyday', 'Rare'].map((key) => new Set(header(key).flatMap((line) => line.split(', '))));
  const entries = lines
    .filter((line) => !line.startsWith('#'))
    .map(parseLine)
    .filter((entry) => findEntryFault(entry) === null)
    .map(({ word, clue }) => {
      const familiarity: Familiarity = everyday?.has(word) ? 'everyday' : rare?.has(word) ? 'rare' : 'common';
      return { word, clue, familiarity };
    });
  return { name, title: header('Title')[0] ?? name, language, entries };
}

const categories = new Map<string, readonly Category[]>();
const letterOrders = new Map<string, readonly string[]>();
const levels = new Map<Category, ReadonlyMap<string, Difficulty>>();

/** A language's categories; none if it has no built-in words. */
export function loadCategories(language: string): readonly Category[] {
  const all = categories.get(language) ?? categoryNames(language).map((name) => readCategory(language, name));
  categories.set(language, all);
  return all;
}

/** Every built-in word of a language. */
export function builtInWords(language: string): string[] {
  return loadCategories(language).flatMap(({ entries }) => entries.map(({ word }) => word));
}

/** The words of a language's clues, which are as fit for a child as its answers. A noun keeps its capital in German. */
export function clueWords(language: string): string[] {
  const sentences = loadCategories(language).flatMap(({ entries }) =>
    entries.flatMap(({ clue }) => clue?.split(/[.:!?]/) ?? []),
  );
  const words = sentences.map((sentence) => sentence.match(/[\p{L}\p{M}]+/gu) ?? []);
  // A sentence's first word has a capital in any case, so its other uses come before it.
  const written = [
    ...words.flatMap((each) => each.slice(1)),
    ...words.map(([first = '']) => first.toLocaleLowerCase(language)),
  ];
  return [...new Set(written)].filter(({ length }) => length > 1);
}

/** The level of each word of a category. */
export function categoryLevels(category: Category): ReadonlyMap<string, Difficulty> {
  const { language, entries } = category;
  const order = letterOrders.get(language) ?? lettersByFrequency(builtInWords(language), language);
  const found = levels.get(category) ?? assignLevels(entries, language, order);
  letterOrders.set(language, order);
  levels.set(category, found);
  return found;
}

/** A language's daily words, day by day. After the last, they start again. */
export function dailySchedule(language: string): string[] {
  return readListLines(language, 'daily.schedule').filter((line) => !line.startsWith('#'));
}
