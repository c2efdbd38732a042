/** Tables in which every cell is a word: a grid, or lines of words between commas. */
import { LIST_MARKER } from '../layouts/typed.ts';
import type { Item, ReadOptions } from '../reading.ts';
import { countWords, filledCells, type Role, type Row, share } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { ROW_CODE } from './columns.ts';
import { parseHeader } from './headers.ts';
import { isHeading, markHeadingsByContext } from './headings.ts';

const SAMPLE_ROWS = 500;
/** A grid's header is looked for in this many rows. */
export const GRID_TOP_ROWS = 3;

/** Returns whether a row is at least `minCells` words side by side, rather than a word and its clue. */
function isRowOfWords(row: Row, minCells: number, { serialAnd }: ReaderVocabulary): boolean {
  const counts = filledCells(row).map((cell) => countWords(cell.replace(serialAnd, '')));
  const longCells = counts.filter((count) => count > 3).length;
  return (
    counts.length >= minCells && longCells <= (counts.length - 1) / 4 && share(counts, (count) => count === 1) >= 0.5
  );
}

/** Returns whether rows have words in three or more columns, with no header, row numbers, sparse column or repeats. */
function isGrid(rows: readonly Row[], vocabulary: ReaderVocabulary): boolean {
  const cells = rows.flatMap(filledCells);
  const isWide = (row: Row): boolean => filledCells(row).length > 2;
  const isNumbered = ({ cells: [first = '', second = ''] }: Row): boolean =>
    ROW_CODE.test(first) && !ROW_CODE.test(second);
  return (
    share(rows, isNumbered) < 0.5 &&
    !rows.slice(0, GRID_TOP_ROWS).some((row, index) => parseHeader(row, rows[index + 1], vocabulary)) &&
    new Set(rows.map((row) => row.cells.findIndex(Boolean))).size === 1 &&
    share(rows.slice(0, rows.findLastIndex(isWide) + 1), isWide) > 0.75 &&
    cells.every((cell) => /\p{L}/u.test(cell) && countWords(cell) <= 2) &&
    share(cells, (cell) => countWords(cell) === 1) >= 0.85 &&
    new Set(cells).size >= 0.95 * cells.length
  );
}

/** Returns whether a row heads each column as a list of its own, as `Week 1`, `Week 2` does. */
function hasSectionPerColumn(row: Row, { sectionBeforeNumber, sectionAfterNumber }: ReaderVocabulary): boolean {
  const sectionWords = row.cells
    .filter((cell) => sectionBeforeNumber.test(cell) || (row.isHeading && sectionAfterNumber.test(cell)))
    .map((cell) => cell.replace(/^\d\S*\s|\d.*/s, ''));
  return (
    sectionWords.length > 1 && new Set(sectionWords).size === 1 && sectionWords.length >= filledCells(row).length - 1
  );
}

/**
 * Returns whether rows are mostly words side by side. Rows that a person typed need less evidence than delimited text
 * that a program saved, or a sheet, which must be a full grid.
 */
export function areWordsAcross(
  allRows: readonly Row[],
  origin: 'typed' | 'saved' | 'sheet',
  vocabulary: ReaderVocabulary,
): boolean {
  const rows = markHeadingsByContext(allRows.slice(0, SAMPLE_ROWS), vocabulary);
  const wideRows = rows.filter((row) => filledCells(row).length > 1 && !isHeading(row, vocabulary));
  const [first, second] = wideRows;
  if (!first || (origin !== 'sheet' && rows.length > 2 * wideRows.length + 2)) return false;
  const hasSections = rows.slice(0, GRID_TOP_ROWS).some((row) => hasSectionPerColumn(row, vocabulary));
  if (hasSections && !parseHeader(first, second, vocabulary)) return true;
  const areCellsNumbered = wideRows.every((row) => share(filledCells(row).slice(1), /^\d+[.)] /) === 1);
  if (areCellsNumbered) return true;
  if (!second) {
    const minCells = origin === 'typed' && rows.length === 1 ? 2 : 3;
    if (!isRowOfWords(first, minCells, vocabulary)) return false;
    return rows.at(-1) === first || (origin === 'sheet' && isGrid(wideRows, vocabulary));
  }
  if (origin !== 'typed') return isGrid(wideRows, vocabulary);
  return wideRows.every((row) => isRowOfWords(row, row === wideRows.at(-1) ? 2 : 3, vocabulary));
}

/** Returns the label that starts a line of words, such as `This week: `, or an empty string. */
function findLabel(row: Row): string {
  return /^[^:]+:\s/.exec(filledCells(row)[0] ?? '')?.[0] ?? '';
}

/** Returns every cell as an item. A line above the words, a heading, or a label before the words is a title. */
export function readWordsAcross(
  rows: readonly Row[],
  { header, columns }: ReadOptions,
  vocabulary: ReaderVocabulary,
): Item[] {
  const isHeadingRow = (row: Row): boolean => rows.length > 1 && isHeading(row, vocabulary) && findLabel(row) === '';
  const bodyStart = rows.findIndex((row) => filledCells(row).length > 1 && !isHeadingRow(row));
  const findRole = (row: Row, index: number): Role | undefined => {
    if (row.role) return row.role;
    if (row.cells[0]?.startsWith('#')) return 'comment';
    const isAboveBody = index < bodyStart;
    const isTitle = index === 0 ? (header ?? isAboveBody) : header !== false && (isAboveBody || isHeadingRow(row));
    return isTitle ? 'title' : undefined;
  };
  return rows.flatMap((row, index) => {
    const { line, end, cells } = row;
    const createItem = (word: string, reason?: Role): Item => ({ word, clue: null, line, end, cells, reason });
    const role = findRole(row, index);
    if (role) return createItem(filledCells(row).join(', '), role);
    const label = findLabel(row);
    const wordCells = columns ? columns.flatMap((column) => cells[column] || []) : filledCells(row);
    const items = wordCells.map((cell, cellIndex) => {
      const word = (cell.startsWith(label) ? cell.slice(label.length) : cell).replace(LIST_MARKER, '');
      const isLast = cellIndex === wordCells.length - 1;
      return createItem(isLast ? word.replace(vocabulary.serialAnd, '').replace(/\.$/, '') : word);
    });
    return label ? [createItem(label, 'title'), ...items] : items;
  });
}
