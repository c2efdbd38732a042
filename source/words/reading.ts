/** What the reader takes and gives, and its limits. Apart from the reader, so that using these loads no parser. */
import type { Rejection, Skip } from '../problems.ts';
import type { Entry } from './entry.ts';

export const MAX_BYTES = 20 * 1024 * 1024;
const MAX_ENTRIES = 500_000;

/** The ways that plain text can hold a list. */
export const LAYOUTS = [
  'pairs',
  'lines',
  'alternate',
  'words',
  'tab',
  'quizlet',
  'cards',
  'comma',
  'semicolon',
  'pipe',
] as const;
export type Layout = (typeof LAYOUTS)[number];

/** What a file was read as. */
export type Format = Layout | 'anki' | 'json' | 'kvtml' | 'exported' | 'spreadsheet' | 'document';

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

/** A choice between two readings, with the flag that takes the other. */
export type Note = { readonly flag: string } & (
  | { readonly code: 'notUtf8'; readonly encoding: string }
  | { readonly code: 'sheet'; readonly sheet: number; readonly sheets: number; readonly name: string }
  | { readonly code: 'topSkipped'; readonly text: string }
  | { readonly code: 'columns'; readonly word: number; readonly clue: number }
  | { readonly code: 'columnsLeftOut' | 'linesJoined' | 'linesApart' | 'cluesCut'; readonly count: number }
  | { readonly code: 'linesCut'; readonly delimiter: string }
  | { readonly code: 'alternate' | 'pairs' | 'items' }
);

/** A file as one format has understood it. Its entries are not yet cleaned or checked. */
export interface Parsed {
  readonly format: Format;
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

/** A file that cannot be used. The reader does not know what to call it, so its caller makes a problem of this. */
export class Unreadable extends Error {
  readonly rejection: Rejection;

  constructor(rejection: Rejection) {
    super(rejection.code);
    this.rejection = rejection;
  }
}

/** Refuses more entries than a file may hold. */
export function checkCount(entries: number): void {
  if (entries > MAX_ENTRIES) throw new Unreadable({ code: 'tooManyEntries', limit: MAX_ENTRIES });
}
