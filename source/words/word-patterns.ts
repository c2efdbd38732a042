/**
 * Patterns that find words in typed text. `*` stands for any letters, `(a|b|)` for a choice, and a space for a space or
 * none. A pattern without `*` at an end matches only up to the end of a word.
 */
import { plainSpellings } from './plain-spelling.ts';

const WORD = /[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}/gu;
const STAR_IN_WORD = /(?<=\p{L})\*(?=\p{L})/gu;
const SPACE_BETWEEN_LETTERS = /(?<=(?<!\S)\S) (?=\S(?!\S))/gu;
const REPEATED_LETTER = /(\p{L})\1{2,}/gu;
/** The Latin and Cyrillic vowels that are tried in place of a star. */
const VOWELS = 'aeiouаеиу';

/** Digits and symbols that are typed in place of letters. */
const SYMBOL_LOOKALIKES: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  '@': 'a',
  $: 's',
  '!': 'i',
};
const LATIN_LOOKALIKES = 'abcehkmoptxy';
const CYRILLIC_LOOKALIKES = 'авсенкмортху';

/** Returns a text's words and emoji, with one space between them. */
function keepOnlyWords(text: string): string {
  return text.match(WORD)?.join(' ') ?? '';
}

/** Compiles patterns to a regular expression for the output of `undoDisguises`. With no patterns it matches nothing. */
export function compilePatterns(patterns: readonly string[]): RegExp {
  const sources = patterns.map((pattern) =>
    pattern.replaceAll(' ', ' ?').replaceAll('*', '\\S*').replaceAll('(', '(?:'),
  );
  return new RegExp(`(?<!\\S)(?:${sources.join('|') || '(?!)'})(?!\\S)`, 'gu');
}

/** Extends a pattern to also match its accented letters typed without the accent, and `ä` as `ae`. */
export function withPlainSpellings(pattern: string): string {
  return pattern.replace(/[^ -~]/gu, (letter) => `(${[...new Set([letter, ...plainSpellings(letter)])].join('|')})`);
}

function toCyrillicLookalikes(text: string): string {
  return text.replace(/[a-z]/g, (letter) => CYRILLIC_LOOKALIKES[LATIN_LOOKALIKES.indexOf(letter)] ?? letter);
}

/** Replaces the digits and symbols in a word with the letters that they resemble. A plain number is left as it is. */
function replaceLookalikes(word: string): string {
  if (!/\p{L}/u.test(word)) return word;
  const inLetters = word.replace(/[01345@$]|!(?=\p{L})/gu, (symbol) => SYMBOL_LOOKALIKES[symbol] ?? symbol);
  return /\p{Script=Cyrillic}/u.test(word) ? toCyrillicLookalikes(inLetters) : inLetters;
}

/**
 * Returns the possible meanings of lower-case text that may be disguised: the text as typed, and with each disguise
 * undone. The disguises are look-alike characters, a star for a vowel, spaces between letters, and a repeated letter.
 */
export function undoDisguises(text: string): string[] {
  const withVowels = Array.from(VOWELS, (vowel) => text.replace(STAR_IN_WORD, vowel));
  const variants = [text, text.replace(/\S+/g, replaceLookalikes), ...withVowels]
    .map(keepOnlyWords)
    .flatMap((words) => [words, words.replace(SPACE_BETWEEN_LETTERS, '')])
    .flatMap((words) => [words, words.replace(REPEATED_LETTER, '$1'), words.replace(REPEATED_LETTER, '$1$1')]);
  return [...new Set(variants)];
}
