/** One entry of a word list, and what makes it safe to show and possible to play. */

import { isLetter, splitIntoCells, splitIntoCharacters } from '../engine/letters.ts';
import type { Fault } from '../problems.ts';

export interface Entry {
  readonly word: string;
  readonly clue: string | null;
}

export const MAX_WORD_LENGTH = 60;
export const MAX_CLUE_LENGTH = 300;

/** A gender or a word class in brackets at the end of a word, such as `(f)` or `(adj.)`. */
export const GRAMMAR_MARK =
  / [([{](?:(?:n?[mf](?:pl)?|masc|fem|nt|pl|sg|n|v|vb|adj|adv|prep|noun|verb|adjective|adverb)\b[.,/ ]{0,2}){1,3}[)\]}]$/i;

/* oxlint-disable no-control-regex -- these are the characters to remove */
const ESCAPE_SEQUENCE = /\x1b[\]P_^X][^\x07\x1b\n]*(?:\x07|\x1b\\)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/* oxlint-enable no-control-regex */

/** Text on one line, as NFC, with nothing in it that a terminal would act on. Its ends are not trimmed. */
export function printable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(ESCAPE_SEQUENCE, '').replace(INVISIBLE, '').replace(/\s/g, ' ').normalize('NFC');
}

/** `printable`, without stray spaces. */
export function clean(text: string): string {
  if (/^[!-~]+(?: [!-~]+){0,60}$/.test(text)) return text;
  return printable(text).replace(/ {2,}/g, ' ').trim();
}

/** An entry from text as it was typed or read. */
export function createEntry(word: string, clue: string | null = null): Entry {
  return { word: clean(word), clue: clean(clue ?? '') || null };
}

/** Whether text has more characters than a limit. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 8 * limit || splitIntoCharacters(text).length > limit);
}

/** Why an entry cannot be played, or `null` if it can. */
export function findEntryFault({ word, clue }: Entry): Fault | null {
  if (!/[a-z]/i.test(word) && !splitIntoCells(word).some(isLetter)) return 'noLetter';
  if (word.includes('\ufffd')) return 'damagedCharacter';
  if (isLongerThan(word, MAX_WORD_LENGTH)) return 'wordTooLong';
  return clue !== null && isLongerThan(clue, MAX_CLUE_LENGTH) ? 'clueTooLong' : null;
}

/** The same for any two words that differ only in case. */
export function wordKey(word: string): string {
  return word.toLowerCase();
}

/** The `wordKey` by which some words are duplicates. If they are Turkish, I is the capital of ı, and İ that of i. */
export function chooseWordKey(words: readonly string[], language?: string): (word: string) => string {
  const isTurkish = language === 'tr' || language === 'az' || words.some((word) => /[ıİ]/.test(word));
  return isTurkish ? (word) => word.toLocaleLowerCase('tr') : wordKey;
}

/** Where a word stands among others, or -1. One that is written just so goes before one in another case. */
export function findWordIndex(words: readonly string[], word: string, language?: string): number {
  const keyOf = chooseWordKey([word, ...words], language);
  return words.includes(word) ? words.indexOf(word) : words.findIndex((each) => keyOf(each) === keyOf(word));
}

/** An entry as a line of the native form. */
export function printLine({ word, clue }: Entry): string {
  return clue === null ? word : `${word}\t${clue}`;
}

/** The word on a line of the native form, as it stands. */
export function parseLineWord(line: string): string {
  const tab = line.indexOf('\t');
  return tab < 0 ? line : line.slice(0, tab);
}

/** The `wordKey` of a stored line's word. */
export function parseLineKey(line: string): string {
  return wordKey(clean(parseLineWord(line)));
}

/** The entry on a line of the native form. */
export function parseLine(line: string): Entry {
  const word = parseLineWord(line);
  return createEntry(word, line.slice(word.length + 1));
}
