/** Tables in which every cell is a word: a grid, or lines of words between commas. */
import { MARKER } from '../layouts/typed.ts';
import type { Item, ReadOptions } from '../reading.ts';
import { filled, type Row, share, wordsIn } from '../table.ts';
import { CODE } from './columns.ts';
import { headerOf, SECTION } from './names.ts';
import { isHeading } from './roles.ts';

const SAMPLE = 500;

/** Whether a row's cells are words side by side, and not a word and its clue. */
function isRowOfWords(row: Row, least: number): boolean {
  const counts = filled(row).map((cell) => wordsIn(cell.replace(/^and /, '')));
  const long = counts.filter((count) => count > 3).length;
  return counts.length >= least && long <= (counts.length - 1) / 4 && share(counts, (count) => count === 1) >= 0.5;
}

/** Words in three or more columns, none of which repeats as a level would, or numbers the rows. */
function isGrid(body: readonly Row[]): boolean {
  const cells = body.flatMap(filled);
  return (
    share(body, ({ cells: [first = '', second = ''] }) => CODE.test(first) && !CODE.test(second)) < 0.5 &&
    !body.slice(0, 3).some((row, at) => headerOf(row, body[at + 1])) &&
    new Set(body.map((row) => row.cells.findIndex(Boolean))).size === 1 &&
    cells.length > 2 * body.length &&
    cells.every((cell) => /\p{L}/u.test(cell) && wordsIn(cell) <= 2) &&
    share(cells, (cell) => wordsIn(cell) === 1) >= 0.85 &&
    new Set(cells).size >= 0.95 * cells.length
  );
}

/** Whether a row heads its columns as lists of their own: `Week 1`, `Week 2`. */
function numbersColumns(row: Row): boolean {
  const labels = row.cells.filter((cell) => SECTION.test(cell)).map((cell) => cell.replace(/\d.*/s, ''));
  return labels.length > 1 && new Set(labels).size === 1 && labels.length >= filled(row).length - 1;
}

/** Whether rows are mostly words side by side. Rows that a program saved are a table, unless they are a grid. */
export function areWordsAcross(all: readonly Row[], isSaved: boolean, isSheet = false): boolean {
  const rows = all.slice(0, SAMPLE);
  const many = rows.filter((row) => filled(row).length > 1 && !isHeading(row));
  const [first] = many;
  if (!first || (!isSheet && rows.length > 2 * many.length + 2)) return false;
  if (rows.slice(0, 3).some(numbersColumns) && !headerOf(first, many[1])) return true;
  if (many.every((row) => share(filled(row).slice(1), /^\d+[.)] /) === 1)) return true;
  if (many.length === 1)
    return (
      isRowOfWords(first, isSaved || rows.length > 1 ? 3 : 2) && (rows.at(-1) === first || (isSheet && isGrid(many)))
    );
  return isSaved ? isGrid(many) : many.every((row, at) => isRowOfWords(row, at === many.length - 1 ? 2 : 3));
}

/** Every cell as a word. A line of its own above the words, or a label before them, is a title. */
export function wordsAcross(rows: readonly Row[], { header, columns }: ReadOptions): Item[] {
  const labelOf = (row: Row): string => /^[^:]+:\s/.exec(filled(row)[0] ?? '')?.[0] ?? '';
  const isTop = (row: Row): boolean => rows.length > 1 && isHeading(row) && labelOf(row) === '';
  const firstWords = rows.findIndex((row) => filled(row).length > 1 && !isTop(row));
  return rows.flatMap((row, at) => {
    const { line, end, cells } = row;
    const label = labelOf(row);
    const item = (word: string, reason?: Item['reason']): Item => ({ word, clue: null, line, end, cells, reason });
    const isTitle = at === 0 ? (header ?? at < firstWords) : header !== false && (at < firstWords || isTop(row));
    const role = row.role ?? (cells[0]?.startsWith('#') ? 'comment' : isTitle && 'title');
    if (role) return item(filled(row).join(', '), role);
    const words = (columns ? columns.flatMap((column) => cells[column] || []) : filled(row)).map((cell, place, all) => {
      const word = (cell.startsWith(label) ? cell.slice(label.length) : cell).replace(MARKER, '');
      return item(place === all.length - 1 ? word.replace(/^and |\.$/g, '') : word);
    });
    return label ? [item(label, 'title'), ...words] : words;
  });
}
