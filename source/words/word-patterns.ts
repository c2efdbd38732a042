/**
 * Patterns that find words in typed text. `*` stands for any letters, `(a|b|)` for a choice, and a space for a space or
 * none. A pattern without `*` at an end matches only up to the end of a word.
 */
import { plainSpellings } from './plain-spelling.ts';

const WORD = /[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}/gu;

/** Digits and signs that are typed in place of letters. */
const STAND_INS: Readonly<Record<string, string>> = {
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

/** A text's words, with one space between them. */
function wordsOf(text: string): string {
  return text.match(WORD)?.join(' ') ?? '';
}

/** A regular expression for the output of `undoDisguises`. With no patterns it matches nothing. */
export function compilePatterns(patterns: readonly string[]): RegExp {
  const sources = patterns.map((pattern) =>
    pattern.replaceAll(' ', ' ?').replaceAll('*', '\\S*').replaceAll('(', '(?:'),
  );
  return new RegExp(`(?<!\\S)(?:${sources.join('|') || '(?!)'})(?!\\S)`, 'gu');
}

/** A pattern that also matches its accented letters typed without the accent, and `ä` as `ae`. */
export function withPlainSpellings(pattern: string): string {
  return pattern.replace(/[^ -~]/gu, (letter) => `(${[...new Set([letter, ...plainSpellings(letter)])].join('|')})`);
}

function withStandInsRead(text: string): string {
  const read = text.replace(/[01345@$]|!(?=\p{L})/gu, (sign) => STAND_INS[sign] ?? sign);
  const inCyrillic = (word: string): string =>
    word.replace(/[a-z]/g, (letter) => CYRILLIC_LOOKALIKES[LATIN_LOOKALIKES.indexOf(letter)] ?? letter);
  // A number on its own is no disguise.
  return /\p{L}/u.test(text) ? (/\p{Script=Cyrillic}/u.test(text) ? inCyrillic(read) : read) : text;
}

/**
 * The ways to read lower-case text that may be disguised: as typed, with digits or look-alikes for letters, with a star
 * for a vowel, with a letter drawn out, and with its letters spaced out.
 */
export function undoDisguises(text: string): string[] {
  const unmasked = Array.from('aeiouаеиу', (vowel) => text.replace(/(?<=\p{L})\*(?=\p{L})/gu, vowel));
  const readings = [text, text.replace(/\S+/g, withStandInsRead), ...unmasked]
    .map(wordsOf)
    .flatMap((words) => [words, words.replace(/(?<=(?<!\S)\S) (?=\S(?!\S))/gu, '')])
    .flatMap((words) => [words, words.replace(/(\p{L})\1{2,}/gu, '$1'), words.replace(/(\p{L})\1{2,}/gu, '$1$1')]);
  return [...new Set(readings)];
}
