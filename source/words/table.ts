/** The intermediate form of every file: a list of sheets, each of which is read as a table of rows. */
import type { Format, Layout, LineRange, Note, Reading, ReadOptions } from './reading.ts';
import type { ReaderVocabulary } from './vocabulary.ts';

/** What a row is, if it is not an entry. A header names the columns, and a heading starts a section. */
export type Role = 'title' | 'header' | 'heading' | 'prose' | 'comment';

export interface Row extends LineRange {
  readonly cells: readonly string[];
  /** The role that the file's own markup gives the row. */
  readonly role?: Role;
  /** Set by `markHeadingsByContext`. Unlike `role` it is a guess, which `--header no` overrides. */
  readonly isHeading?: boolean;
  /** The line as it was typed, without its marker, where the cells no longer show that. */
  readonly text?: string;
  /** The number or bullet that was removed from the start of the line. */
  readonly marker?: string;
  /** Whether the word must stay as it is written, as in a file that the game exported. */
  readonly isExact?: boolean;
  /** A comment for each cell. The comment on the word's cell becomes its clue. */
  readonly comments?: readonly string[];
}

export interface Table {
  readonly format: Format;
  readonly rows: readonly Row[];
  /** The layout that was used to split the lines, and all layouts that could be used. */
  readonly layout?: Layout;
  readonly layouts?: readonly Layout[];
  /** The column names, where the format stores them apart from the rows. Every row is then an entry. */
  readonly names?: readonly string[];
  /** The indexes of the word's column and the clue's, where the format defines them. */
  readonly columns?: readonly number[];
  /** The text that rejoins a clue in the last column, if it contained the delimiter and was split into more cells. */
  readonly clueJoiner?: string;
  readonly notes?: readonly Note[];
  readonly language?: string;
}

export interface Sheet {
  /** Only the sheets of a workbook have names. */
  readonly name?: string;
  readonly hasText: boolean;
  /** Whether it probably holds the list. This is false for a cover sheet or a hidden one. */
  readonly isLikely: boolean;
  readonly readTable: (options: ReadOptions) => Table;
}

/** A file that has been opened. Only a text file has an encoding. */
export interface ListFile extends Pick<Reading, 'source'> {
  readonly sheets: readonly Sheet[];
  readonly encoding?: string;
  /** The vocabulary that it was opened with, and that its sheets are read with. */
  readonly vocabulary: ReaderVocabulary;
}

/** Returns the sheets of a file that is not a workbook. */
export function singleSheet(readTable: Sheet['readTable']): Sheet[] {
  return [{ hasText: true, isLikely: true, readTable }];
}

/** Creates a row that takes up one line. */
export function createRow(line: number, cells: readonly string[], extra?: Partial<Row>): Row {
  return { line, end: line, cells, ...extra };
}

/** Returns the cells of a row that are not empty. */
export function filledCells(row: Pick<Row, 'cells'>): string[] {
  return row.cells.filter((cell) => cell !== '');
}

/** Counts the space-separated words in a cell. An empty cell counts as one. */
export function countWords(cell: string): number {
  return cell.split(/\s+/).length;
}

/** Returns whether a cell starts with a capital letter. */
export function startsWithCapital(cell = ''): boolean {
  return /^\p{Lu}/u.test(cell);
}

/** Returns the fraction of the items that match a pattern or pass a test, or 0 if there are no items. */
export function share<T>(items: readonly T[], test: RegExp | ((item: T, index: number) => unknown)): number {
  const passes = test instanceof RegExp ? (item: T): boolean => test.test(String(item)) : test;
  return items.filter(passes).length / Math.max(1, items.length);
}
