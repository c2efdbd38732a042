/** The reader's options, results and limits. They are in their own module, so that importing them loads no parser. */
import type { Rejection, Skip } from '../problems.ts';
import type { Entry } from './entry.ts';

export const MAX_BYTES = 20 * 1024 * 1024;
const MAX_ENTRIES = 500_000;

/** The ways in which plain text can be arranged as a list. These are the values of `--layout`. */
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

/** The format that a file was read in. */
export type Format =
  Layout | 'separator' | 'anki' | 'json' | 'yaml' | 'kvtml' | 'exported' | 'spreadsheet' | 'document';

/** Options that override the reader's guesses. */
export interface ReadOptions {
  readonly encoding?: string;
  /** A number is a sheet's index. A string is what the user typed: a sheet's name, or its position counted from 1. */
  readonly sheet?: number | string;
  readonly layout?: Layout;
  /** The text between word and clue. It overrides `layout`. */
  readonly separator?: string;
  /** Whether the first row is a title or header, and not an entry. */
  readonly header?: boolean;
  /** The indexes of the word's column and the clue's. */
  readonly columns?: readonly number[];
  /** Whether to shorten clues that are too long, instead of refusing the file. */
  readonly cutClues?: boolean;
  /** The list's language. It informs the guess at the encoding, and its case rules decide which words are duplicates. */
  readonly language?: string;
}

/** The first and last line of a record in its file, counted from 1. */
export interface LineRange {
  readonly line: number;
  readonly end: number;
}

/** A column's index, and its name in the header. */
export interface ColumnLabel {
  readonly index: number;
  readonly name: string;
  /** The tag of the language that the name mentions, as `French` and `Mot anglais` do. */
  readonly language?: string;
}

/** A guess that the reader made, or something that it left out, with the command-line flag that changes this. */
export type Note = { readonly flag: string } & (
  | { readonly code: 'notUtf8'; readonly encoding: string }
  | { readonly code: 'sheet'; readonly sheet: number; readonly names: readonly string[]; readonly leftOut: string[] }
  | { readonly code: 'emptyRows'; readonly line: number }
  | { readonly code: 'topSkipped'; readonly text: string }
  | { readonly code: 'columns'; readonly word: number; readonly clue: number }
  | { readonly code: 'columnsLeftOut' | 'hiddenColumns'; readonly columns: readonly ColumnLabel[] }
  | { readonly code: 'emptyColumn'; readonly column: number }
  | {
      readonly code: 'linesJoined' | 'linesApart' | 'cluesCut' | 'hiddenRows' | 'hiddenText' | 'struckText';
      readonly lines: number;
    }
  | { readonly code: 'linesCut'; readonly delimiter: string }
  | { readonly code: 'unusedOption'; readonly option: 'encoding' | 'sheet' | 'layout' | 'separator' }
  | { readonly code: 'alternate' | 'pairs' | 'items' }
);

/** A row, or one word in a row of words. It is an entry unless it has a `reason` to be skipped. */
export interface Item extends Entry, LineRange {
  /** The cells of its row, as they are written in the file. */
  readonly cells: readonly string[];
  /** The text to show when it is reported as skipped, if that is not its word. */
  readonly text?: string;
  readonly reason?: Skip['reason'];
  /** For a duplicate, the line of the word's first occurrence. */
  readonly first?: number;
}

/** The result of reading a sheet: its playable entries, and a report of everything else in it. */
export interface Reading {
  readonly format: Format;
  /** The entries and the skipped items, in the sheet's order. */
  readonly items: readonly Item[];
  readonly entries: readonly Item[];
  readonly skipped: readonly Skip[];
  /** Returns the key by which words were found to be duplicates. */
  readonly toKey: (word: string) => string;
  readonly notes: readonly Note[];
  /** The columns that are not empty. */
  readonly columns: readonly ColumnLabel[];
  /** The layouts that the sheet could be read in. */
  readonly layouts: readonly Layout[];
  /** The sheet, layout and columns that were used. For a grid of words, `columns` is empty. */
  readonly chosen: { readonly sheet: number; readonly layout?: Layout; readonly columns: readonly number[] };
  /** The language that the file declares. */
  readonly language?: string;
  /** For a text list: its text with `\n` line ends, and its original bytes and encoding. */
  readonly source?: { readonly text: string; readonly bytes: Buffer; readonly encoding: string };
}

/** Thrown for a file that cannot be used. The caller, which knows where the file came from, converts it to a `UserError`. */
export class UnreadableListError extends Error {
  readonly rejection: Rejection;

  constructor(rejection: Rejection) {
    super(rejection.code);
    this.rejection = rejection;
  }
}

/** Throws if there are more entries than a file may have. */
export function checkEntryCount(count: number): void {
  if (count > MAX_ENTRIES) throw new UnreadableListError({ code: 'tooManyEntries', limit: MAX_ENTRIES });
}
