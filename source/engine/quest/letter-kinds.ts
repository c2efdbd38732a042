/** The kinds of letter that charms and the host's rules tell apart. */
import { lettersByFrequency } from '../levels.ts';
import type { Turn } from '../round.ts';

/** A language's letters by kind. Each list has the most frequent first. A rare letter is also a consonant. */
export interface LetterKinds {
  readonly vowel: readonly string[];
  readonly consonant: readonly string[];
  readonly rare: readonly string[];
}

export type LetterKind = keyof LetterKinds;

/** A consonant is rare if it is not among this many of the language's most frequent letters. */
const COMMON_LETTER_COUNT = 15;

/** Sorts the letters of a language's words into vowels, consonants and rare consonants. */
export function classifyLetters(words: readonly string[], language: string, vowels: string): LetterKinds {
  const letters = lettersByFrequency(words, language);
  const isVowel = (letter: string): boolean => vowels.includes(letter);
  const isConsonant = (letter: string): boolean => !isVowel(letter);
  return {
    vowel: letters.filter(isVowel),
    consonant: letters.filter(isConsonant),
    rare: letters.slice(COMMON_LETTER_COUNT).filter(isConsonant),
  };
}

/** Returns whether a turn guessed one of some letters. */
export function isGuessOf({ move, letters }: Turn, kindLetters: readonly string[]): boolean {
  return move.kind === 'letter' && kindLetters.includes(letters[0]?.letter ?? '');
}
