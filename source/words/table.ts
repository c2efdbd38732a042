/** The one form that every file is brought into: sheets, each of which gives a table of rows. */
import type { Format, Layout, Note, Place, Reading, ReadOptions } from './reading.ts';

/** What a row is, if it is no entry. */
export type Role = 'title' | 'header' | 'heading' | 'prose' | 'comment';

export interface Row extends Place {
  readonly cells: readonly string[];
  /** What the file itself says that the row is. */
  readonly role?: Role;
  /** The line as it was typed, where the cells no longer show that. */
  readonly text?: string;
  /** Whether a number or bullet stood before it. */
  readonly isMarked?: boolean;
  /** Whether the game wrote it, so that its word is to stay as it is. */
  readonly isExact?: boolean;
  /** A comment on each cell. That on the word is its clue. */
  readonly comments?: readonly string[];
}

export interface Table {
  readonly format: Format;
  readonly rows: readonly Row[];
  /** The layout that it was cut in, and those that it could be. */
  readonly layout?: Layout;
  readonly layouts?: readonly Layout[];
  /** The columns' names, where the format keeps them apart from the rows. Every row is then an entry. */
  readonly names?: readonly string[];
  /** The word's column and the clue's, where the format says which they are. */
  readonly columns?: readonly number[];
  /** What stood between the cells. A clue in the last column goes on in any cells beyond it. */
  readonly glue?: string;
  readonly notes?: readonly Note[];
  readonly language?: string;
}

export interface Sheet {
  /** Only the sheets of a workbook have names. */
  readonly name?: string;
  readonly hasText: boolean;
  /** Whether it could be the list, and is no cover sheet or hidden one. */
  readonly isLikely: boolean;
  readonly tableOf: (options: ReadOptions) => Table;
}

/** A file that has been opened. Only text has an encoding. */
export interface ListFile extends Pick<Reading, 'source'> {
  readonly sheets: readonly Sheet[];
  readonly encoding?: string;
}

/** The sheets of a file that has but one. */
export function oneSheet(tableOf: Sheet['tableOf']): Sheet[] {
  return [{ hasText: true, isLikely: true, tableOf }];
}

/** A row on one line. */
export function rowAt(line: number, cells: readonly string[], more?: Partial<Row>): Row {
  return { line, end: line, cells, ...more };
}

/** The cells of a row that hold something. */
export function filled(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

/** How many words a cell holds. */
export function wordsIn(cell: string): number {
  return cell.split(/\s+/).length;
}

/** The share of some things that pass a test; 0 of none. */
export function share<T>(things: readonly T[], test: RegExp | ((thing: T, at: number) => unknown)): number {
  const passes = test instanceof RegExp ? (thing: T): boolean => test.test(String(thing)) : test;
  return things.filter(passes).length / Math.max(1, things.length);
}
