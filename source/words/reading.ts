/** What the reader takes and gives, and its limits. Apart from the reader, so that using these loads no parser. */
import { UserError } from '../errors.ts';
import { count, formatNumber, quoted } from '../messages/en/grammar.ts';
import type { Entry } from './entry.ts';

export const MAX_BYTES = 20 * 1024 * 1024;
const MAX_ENTRIES = 500_000;

/** The ways that plain text can hold a list, each with the words that describe it. */
export const LAYOUTS = {
  pairs: 'one word a line, with any clue after a dash, colon or tab',
  lines: 'one word or phrase a line, taken whole',
  alternate: 'each word with its clue on the next line',
  words: 'several words a line',
  tab: 'columns between tabs',
  quizlet: 'Quizlet terms and definitions',
  cards: 'Quizlet cards between semicolons',
  comma: 'columns between commas',
  semicolon: 'columns between semicolons',
  pipe: 'columns between bars',
} as const;
export type Layout = keyof typeof LAYOUTS;

/** The choices that the reader makes by itself unless it is told. */
export interface ReadOptions {
  readonly layout?: Layout;
  /** Whether the first row is a title or header, and so no word. */
  readonly header?: boolean;
  /** The word's column and the clue's, counted from 0. */
  readonly columns?: readonly number[];
  readonly encoding?: string;
  /** A workbook's sheet, counted from 0. */
  readonly sheet?: number;
  /** Shorten clues past the limit instead of refusing the file. */
  readonly cutClues?: boolean;
}

/** The first and last line of a record in its file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly end: number;
}

export interface Skip {
  readonly line: number;
  readonly text: string;
  /** A clause that follows the text. */
  readonly reason: string;
}

/** The reason for skipping a line that starts a section of the list. */
export const HEADING = 'is a heading';

/** A choice between two readings, with the flag that takes the other. */
export interface Note {
  readonly text: string;
  readonly flag: string;
}

/** A file as one format has understood it. Its entries are not yet cleaned or checked. */
export interface Parsed {
  readonly description: string;
  readonly entries: readonly (Entry & Place)[];
  readonly skipped: readonly Skip[];
  readonly notes: readonly Note[];
  /** The choices made, in the form that would repeat them. */
  readonly chosen: ReadOptions;
  /** The language that the file says it is in. */
  readonly language?: string;
}

/** A file's playable entries, and an account of everything else in it. */
export interface Reading extends Parsed {
  readonly duplicates: readonly (Entry & Place)[];
  /** For a text list: its text, and the byte order mark and line end to write it back with. */
  readonly source?: { readonly text: string; readonly start: string; readonly lineEnd: string };
}

/** A file that cannot be used. Its message is a clause that follows the file's name. */
export class Unreadable extends UserError {}

/** Refuses more entries than a file may hold. */
export function checkCount(entries: number): void {
  if (entries > MAX_ENTRIES) {
    throw new Unreadable(`has more than ${formatNumber(MAX_ENTRIES)} entries; split it into smaller files`);
  }
}

/** A skipped line as a sentence. */
export function printSkip({ line, text, reason }: Skip): string {
  return `Line ${line}: ${quoted(text)} ${reason}.`;
}

/** How a file was read, as a sentence. */
export function printAccount({ entries, skipped, description }: Reading): string {
  return `Read ${count(entries.length, 'word')} as ${description}${skipped.length > 0 ? `; skipped ${formatNumber(skipped.length)}` : ''}.`;
}
