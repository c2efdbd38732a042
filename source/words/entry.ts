/** An entry of a word list: cleaning, validating and comparing it, and its line in the native form (word, tab, clue). */

import { isLetter, splitIntoCells, splitIntoCharacters } from '../engine/letters.ts';
import type { Fault } from '../problems.ts';

export interface Entry {
  readonly word: string;
  readonly clue: string | null;
}

export const MAX_WORD_LENGTH = 60;
export const MAX_CLUE_LENGTH = 300;
/** Text with more UTF-16 units than this for each allowed character is too long without being counted. */
const MAX_UNITS_PER_CHARACTER = 8;

/* oxlint-disable no-control-regex -- these are the characters to remove */
const ESCAPE_SEQUENCE = /\x1b[\]P_^X][^\x07\x1b\n]*(?:\x07|\x1b\\)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/* oxlint-enable no-control-regex */

/** Returns text on one line, in NFC, without control characters or escape sequences. It is not trimmed. */
export function printable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text.replace(ESCAPE_SEQUENCE, '').replace(INVISIBLE, '').replace(/\s/g, ' ').normalize('NFC');
}

/** Returns `printable` text, trimmed and with single spaces. */
export function clean(text: string): string {
  if (/^[!-~]+(?: [!-~]+){0,60}$/.test(text)) return text;
  return printable(text).replace(/ {2,}/g, ' ').trim();
}

/** Creates an entry from raw text, by cleaning it. An empty clue becomes `null`. */
export function createEntry(word: string, clue: string | null = null): Entry {
  return { word: clean(word), clue: clean(clue ?? '') || null };
}

/** Returns whether text has more visible characters than a limit. */
export function isLongerThan(text: string, limit: number): boolean {
  return (
    text.length > limit && (text.length > MAX_UNITS_PER_CHARACTER * limit || splitIntoCharacters(text).length > limit)
  );
}

/** Returns why an entry cannot be played, or `null` if it can. */
export function findEntryFault({ word, clue }: Entry): Fault | null {
  if (!/[a-z]/i.test(word) && !splitIntoCells(word).some(isLetter)) return 'noLetter';
  if (word.includes('\ufffd')) return 'damagedCharacter';
  if (isLongerThan(word, MAX_WORD_LENGTH)) return 'wordTooLong';
  return clue !== null && isLongerThan(clue, MAX_CLUE_LENGTH) ? 'clueTooLong' : null;
}

/** Returns a key that is equal for words that differ only in case. */
export function wordKey(word: string): string {
  return word.toLowerCase();
}

/** Returns the key function for finding duplicates among these words. In Turkish, I is the capital of ı, and İ of i. */
export function chooseWordKey(words: readonly string[], language?: string): (word: string) => string {
  const isTurkish = language === 'tr' || language === 'az' || words.some((word) => /[ıİ]/.test(word));
  return isTurkish ? (word) => word.toLocaleLowerCase('tr') : wordKey;
}

/** Returns the index of a word, or -1. An exact match is preferred to one in another case. */
export function findWordIndex(words: readonly string[], word: string, language?: string): number {
  if (words.includes(word)) return words.indexOf(word);
  const toKey = chooseWordKey([word, ...words], language);
  return words.findIndex((other) => toKey(other) === toKey(word));
}

/** Prints an entry as a line of the native form. */
export function printLine({ word, clue }: Entry): string {
  return clue === null ? word : `${word}\t${clue}`;
}

/** Returns the word on a line of the native form, without cleaning it. */
export function parseLineWord(line: string): string {
  const tab = line.indexOf('\t');
  return tab < 0 ? line : line.slice(0, tab);
}

/** Returns the `wordKey` of the word on a line of the native form. */
export function parseLineKey(line: string): string {
  return wordKey(clean(parseLineWord(line)));
}

/** Parses a line of the native form. */
export function parseLine(line: string): Entry {
  const word = parseLineWord(line);
  return createEntry(word, line.slice(word.length + 1));
}
