/** Sorts words into easy, medium and hard, by how familiar they are and how many misses they draw. */
import { lettersOf } from './letters.ts';
import { chanceOf } from './random.ts';
import { DIFFICULTIES, type Difficulty } from './rules.ts';

export const FAMILIARITIES = ['everyday', 'common', 'rare'] as const;
export type Familiarity = (typeof FAMILIARITIES)[number];

/** What being less familiar is worth, in misses. */
const STRANGENESS: Readonly<Record<Familiarity, number>> = { everyday: 0, common: 4, rare: 8 };

/** The share of a word's letters at which a player is taken to recognise it. */
const RECOGNISED_AT = 0.75;

/** A word's letters, to search in. Most words are a to z, and so can stand for themselves. */
function lettersIn(word: string, language: string): string | (string | null)[] {
  return /^[a-z]+$/.test(word) ? word : lettersOf(word, { language, accents: 'forgiving' });
}

/** A language's letters, those found in most of the words first. */
export function letterOrder(words: readonly string[], language: string): string[] {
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

/** The level of each word of one category: its easiest third, its middle third and its hardest third. */
export function levelsOf(
  words: readonly { readonly word: string; readonly familiarity: Familiarity }[],
  language: string,
  order: readonly string[],
): Map<string, Difficulty> {
  const ranked = words
    .map(({ word, familiarity }) => ({
      word,
      // The fraction breaks ties without favouring the start of the alphabet.
      hardness: missesDrawn(word, language, order) + STRANGENESS[familiarity] + chanceOf(word),
    }))
    .sort((a, b) => a.hardness - b.hardness);
  return new Map(
    ranked.map(({ word }, rank) => [word, DIFFICULTIES[Math.floor((3 * rank) / ranked.length)] ?? 'hard']),
  );
}
