/** Sorts words into easy, medium and hard, by how familiar they are and then by how many misses they draw. */
import { lettersOf } from './letters.ts';
import { seededRandom } from './random.ts';
import type { Difficulty } from './rules.ts';

/** An everyday word is one that a seven-year-old knows, and a rare one is new to many twelve-year-olds. */
export type Familiarity = 'everyday' | 'common' | 'rare';

const LEVELS: Readonly<Record<Familiarity, Difficulty>> = { everyday: 'easy', common: 'medium', rare: 'hard' };

/** A category with fewer rare words than this share makes it up with common ones. */
const MIN_HARD_SHARE = 0.2;

/** The share of a word's letters at which a player is taken to recognise it. */
const RECOGNISED_AT = 0.75;

/** A word's letters, to search in. Most words are a to z, and so can stand for themselves. */
function lettersIn(word: string, language: string): string | (string | null)[] {
  return /^[a-z]+$/.test(word) ? word : lettersOf(word, { language, accents: 'forgiving' });
}

/** A language's letters, those found in most of the words first. */
export function lettersByFrequency(words: readonly string[], language: string): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    const letters = lettersIn(word, language);
    for (let at = 0; at < letters.length; at++) {
      const letter = letters[at];
      if (letter && letters.indexOf(letter) === at) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([letter]) => letter);
}

/** The misses of a player who guesses in the given order until the word can be recognised. */
function missesDrawn(word: string, language: string, order: readonly string[]): number {
  const letters = lettersIn(word, language);
  const hits = order.filter((letter) => letters.includes(letter));
  const lastNeeded = Math.ceil(hits.length * RECOGNISED_AT) - 1;
  return order.indexOf(hits[lastNeeded] ?? '') - lastNeeded;
}

/** The level of each word of one category: that of its familiarity, or hard for the most awkward common words. */
export function assignLevels(
  words: readonly { readonly word: string; readonly familiarity: Familiarity }[],
  language: string,
  order: readonly string[],
): Map<string, Difficulty> {
  const levels = new Map(words.map(({ word, familiarity }) => [word, LEVELS[familiarity]]));
  const common = words
    .filter(({ familiarity }) => familiarity === 'common')
    // The fraction breaks ties without favouring the start of the alphabet.
    .map(({ word }) => ({ word, misses: missesDrawn(word, language, order) + seededRandom(word) }))
    .sort((a, b) => b.misses - a.misses);
  const lacking =
    Math.ceil(MIN_HARD_SHARE * words.length) - words.filter(({ familiarity }) => familiarity === 'rare').length;
  for (const { word } of common.slice(0, Math.max(0, lacking))) levels.set(word, 'hard');
  return levels;
}
