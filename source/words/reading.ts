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
  'questions',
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
export type Format = Layout | 'separator' | 'anki' | 'json' | 'kvtml' | 'exported' | 'spreadsheet' | 'document';

/** The choices that the reader makes by itself unless it is told. */
export interface ReadOptions {
  readonly encoding?: string;
  /** A sheet's place, counted from 0; or as a person names it, by its name or counted from 1. */
  readonly sheet?: number | string;
  readonly layout?: Layout;
  /** What stands between word and clue. It is a layout of its own. */
  readonly separator?: string;
  /** Whether the first row is a title or header, and so no word. */
  readonly header?: boolean;
  /** The word's column and the clue's, counted from 0. */
  readonly columns?: readonly number[];
  /** Shorten clues past the limit instead of refusing the file. */
  readonly cutClues?: boolean;
  /** Decides which words are duplicates. */
  readonly language?: string;
}

/** The first and last line of a record in its file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly end: number;
}

/** A column, counted from 0, with what its header calls it. */
export interface ColumnLabel {
  readonly at: number;
  readonly name: string;
}

/** A choice between two readings, or something left out, with the flag that changes it. */
export type Note = { readonly flag: string } & (
  | { readonly code: 'notUtf8'; readonly encoding: string }
  | { readonly code: 'sheet'; readonly sheet: number; readonly names: readonly string[]; readonly leftOut: string[] }
  | { readonly code: 'emptyRows'; readonly line: number }
  | { readonly code: 'topSkipped'; readonly text: string }
  | { readonly code: 'columns'; readonly word: number; readonly clue: number }
  | { readonly code: 'columnsLeftOut'; readonly columns: readonly ColumnLabel[] }
  | { readonly code: 'emptyColumn'; readonly column: number }
  | { readonly code: 'linesJoined' | 'linesApart' | 'cluesCut'; readonly lines: number }
  | { readonly code: 'linesCut'; readonly delimiter: string }
  | { readonly code: 'unusedOption'; readonly option: 'encoding' | 'sheet' | 'layout' | 'separator' }
  | { readonly code: 'alternate' | 'pairs' | 'items' }
);

/** A row, or one word of a row of words. It is an entry unless it has a reason not to be. */
export interface Item extends Entry, Place {
  /** The cells of its row, as they stand in the file. */
  readonly cells: readonly string[];
  /** What to call it where it is skipped, if not by its word. */
  readonly text?: string;
  readonly reason?: Skip['reason'];
  /** The line that a duplicate repeats. */
  readonly first?: number;
}

/** A sheet's playable entries, and an account of everything else in it. */
export interface Reading {
  readonly format: Format;
  /** All that is in the sheet, in its order. */
  readonly items: readonly Item[];
  readonly entries: readonly Item[];
  readonly skipped: readonly Skip[];
  readonly notes: readonly Note[];
  /** The columns that hold something. */
  readonly columns: readonly ColumnLabel[];
  /** The layouts that the sheet could be read in. */
  readonly layouts: readonly Layout[];
  /** The choices made. A grid of words has no columns. */
  readonly chosen: { readonly sheet: number; readonly layout?: Layout; readonly columns: readonly number[] };
  /** The language that the file says it is in. */
  readonly language?: string;
  /** For a text list: its text with plain line ends, and the bytes and the encoding that it came from. */
  readonly source?: { readonly text: string; readonly bytes: Buffer; readonly encoding: string };
}

/** A file that cannot be used. The reader does not know what to call it, so its caller makes a problem of this. */
export class UnreadableListError extends Error {
  readonly rejection: Rejection;

  constructor(rejection: Rejection) {
    super(rejection.code);
    this.rejection = rejection;
  }
}

/** Refuses more entries than a file may hold. */
export function checkCount(entries: number): void {
  if (entries > MAX_ENTRIES) throw new UnreadableListError({ code: 'tooManyEntries', limit: MAX_ENTRIES });
}
