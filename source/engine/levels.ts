/** Assigns each word a level of easy, medium or hard, by its familiarity and then by how many misses it causes. */
import { lettersOf } from './letters.ts';
import { seededRandom } from './random.ts';
import type { Difficulty } from './rules.ts';

/** An everyday word is one that a seven-year-old knows, and a rare one is new to many twelve-year-olds. */
export type Familiarity = 'everyday' | 'common' | 'rare';

const LEVEL_BY_FAMILIARITY: Readonly<Record<Familiarity, Difficulty>> = {
  everyday: 'easy',
  common: 'medium',
  rare: 'hard',
};

/** The minimum share of hard words in a category. If it has too few rare words, some common ones become hard. */
const MIN_HARD_SHARE = 0.2;

/** A player is assumed to recognise a word once this share of its distinct letters is found. */
const SHARE_TO_RECOGNISE = 0.75;

/** Returns a word's letters. As a fast path, a word made of a to z is returned as a string. */
function searchableLetters(word: string, language: string): string | (string | null)[] {
  return /^[a-z]+$/.test(word) ? word : lettersOf(word, { language, accents: 'forgiving' });
}

/** Returns the letters that occur in the words, sorted so that the letter in the most words comes first. */
export function lettersByFrequency(words: readonly string[], language: string): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    const letters = searchableLetters(word, language);
    for (let index = 0; index < letters.length; index++) {
      const letter = letters[index];
      if (letter && letters.indexOf(letter) === index) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([letter]) => letter);
}

/** Counts the misses of a player who guesses letters in the given order until the word can be recognised. */
export function estimateMisses(word: string, language: string, order: readonly string[]): number {
  const letters = searchableLetters(word, language);
  const hits = order.filter((letter) => letters.includes(letter));
  const lastHitIndex = Math.ceil(hits.length * SHARE_TO_RECOGNISE) - 1;
  return order.indexOf(hits[lastHitIndex] ?? '') - lastHitIndex;
}

/**
 * Returns the level of each word in a category. `getOrder` gives the language's letters, from `lettersByFrequency`. It
 * is called only if the category has too few rare words.
 */
export function assignLevels(
  words: readonly { readonly word: string; readonly familiarity: Familiarity }[],
  language: string,
  getOrder: () => readonly string[],
): Map<string, Difficulty> {
  const levels = new Map(words.map(({ word, familiarity }) => [word, LEVEL_BY_FAMILIARITY[familiarity]]));
  const rareCount = words.filter(({ familiarity }) => familiarity === 'rare').length;
  const shortfall = Math.ceil(MIN_HARD_SHARE * words.length) - rareCount;
  if (shortfall <= 0) return levels;
  const order = getOrder();
  const commonWordsHardestFirst = words
    .filter(({ familiarity }) => familiarity === 'common')
    // The random fraction breaks ties without favouring the start of the alphabet.
    .map(({ word }) => ({ word, misses: estimateMisses(word, language, order) + seededRandom(word) }))
    .sort((a, b) => b.misses - a.misses);
  for (const { word } of commonWordsHardestFirst.slice(0, shortfall)) levels.set(word, 'hard');
  return levels;
}
