/** Extracts the words and clues from a table of any format, and reports what it left out. */
import type { Entry } from '../entry.ts';
import { LIST_MARKER } from '../layouts/typed.ts';
import type { ColumnLabel, Item, Note, ReadOptions } from '../reading.ts';
import { filledCells, type Role, type Row, share, type Table } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { chooseColumns, collectColumns } from './columns.ts';
import { GRID_TOP_ROWS, readWordsAcross } from './grid.ts';
import { CSV_HEADER, type Header, parseHeader } from './headers.ts';
import { isHeading, markHeadingsByContext } from './headings.ts';
import { findRoles } from './roles.ts';

/** An item whose text has not yet been cleaned or validated. */
export type RawItem = Item & Pick<Row, 'isExact'>;

export interface Extraction {
  readonly items: readonly RawItem[];
  readonly notes: readonly Note[];
  /** The columns that are not empty. */
  readonly columns: readonly ColumnLabel[];
  /** The indexes of the word's column and the clue's. */
  readonly chosen: readonly number[];
  /** The columns with text that is in no entry. */
  readonly leftOut: readonly ColumnLabel[];
}

/** The rows under one header. */
interface Section {
  readonly rows: Row[];
  readonly header?: Header;
}

const SAMPLE_ROWS = 200;

/** Starts a section at each new header, since a document's tables may have their columns in different orders. */
function splitAtHeaders(
  rows: readonly Row[],
  roles: ReadonlyMap<Row, Role>,
  firstHeader: Header | undefined,
  vocabulary: ReaderVocabulary,
): Section[] {
  const sections: Section[] = [{ rows: [], header: firstHeader }];
  for (const [index, row] of rows.entries()) {
    const isNewHeader = roles.get(row) === 'header' && row.cells.join() !== sections.at(-1)?.header?.cells.join();
    if (isNewHeader) sections.push({ rows: [], header: parseHeader(row, rows[index + 1], vocabulary) });
    sections.at(-1)?.rows.push(row);
  }
  return sections;
}

/** Returns the number of cells in the shortest row that has more than one. */
function findNarrowestWidth(rows: readonly Row[]): number {
  return rows.reduce((width, { cells }) => (cells[1] === undefined ? width : Math.min(width, cells.length)), Infinity);
}

/** Returns a function that finds the columns of each entry in a row: first its word's, and then its clue's. */
function createColumnFinder(
  body: readonly Row[],
  names: readonly string[],
  [word = 0, clue]: readonly number[],
  table: Table,
): (row: Row) => number[][] {
  // A sheet made for printing repeats its columns side by side. Each offset leads to one copy of the chosen columns.
  const repeatsAt = (offset: number): boolean =>
    offset > 0 && [word, clue ?? word].every((index) => names[index] && names[index + offset] === names[index]);
  const offsets = [0, ...[...names.keys()].filter(repeatsAt)];
  if (clue === undefined) return () => offsets.map((offset) => [word + offset]);
  const width = names.length || findNarrowestWidth(body);
  const mayOverflow = table.clueJoiner !== undefined && clue === width - 1 && clue > word;
  const findClueColumns = ({ cells, comments }: Row, first: number): number[] => {
    if (comments?.[word]?.trim()) return [];
    if (mayOverflow) return cells.slice(first).map((_, index) => first + index);
    // A name spans the unnamed columns after it, and the clue may be in any of them.
    const found = cells.findIndex((cell, index) => index >= first && (cell || (index > first && names[index])));
    return [names[first] && found > first && !names[found] && found !== word ? found : first];
  };
  return (row) => offsets.map((offset) => [word + offset, ...findClueColumns(row, clue + offset)]);
}

/** Reads a row's entries from their columns. A row with no word gives one empty entry, which is reported as skipped. */
function readEntries({ cells, comments }: Row, entryColumns: readonly number[][], clueJoiner?: string): Entry[] {
  const entries = entryColumns.map((columns) => {
    const [word = '', ...clueParts] = columns.map((column) => cells[column]);
    return { word, clue: comments?.[columns[0] ?? 0]?.trim() || clueParts.filter(Boolean).join(clueJoiner) || null };
  });
  const hasNoWord = !entries.some(({ word }) => word);
  return entries.filter(({ word, clue }, index) => word || clue || (index === 0 && hasNoWord));
}

function extractSection(
  { rows, header }: Section,
  roles: ReadonlyMap<Row, Role>,
  table: Table,
  options: ReadOptions,
  vocabulary: ReaderVocabulary,
): Extraction {
  const body = rows.filter((row) => !roles.has(row));
  const columns = collectColumns(body, header);
  const given = options.columns ?? (header?.isCertain && !table.names ? undefined : table.columns);
  const chosen = given ?? chooseColumns(columns, header, table.format, vocabulary);
  const findColumns = createColumnFinder(body, header?.cells ?? [], chosen, table);
  const mayHaveMarkers =
    !table.names && header?.cells.join() !== CSV_HEADER && table.layout !== 'lines' && table.layout !== 'pairs';
  const firstWords = body.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[chosen[0] ?? 0] ?? '');
  const marker = mayHaveMarkers && share(firstWords, LIST_MARKER) > 0.5 ? LIST_MARKER : '';
  const items = rows.flatMap((row) => {
    const { cells, line, end, isExact } = row;
    const reason = roles.get(row);
    const entries = readEntries(row, findColumns(row), table.clueJoiner).slice(0, reason ? 1 : undefined);
    return entries.map(({ word, clue }) => {
      const text = reason || !(word || clue) ? (row.text ?? filledCells(row).join(', ')) : undefined;
      return { word: word.replace(marker, ''), clue, line, end, cells, reason, isExact, text };
    });
  });
  const isUsed = (row: Row, index: number): boolean =>
    index === chosen[0] || findColumns(row).some((used) => used.includes(index));
  const leftOut = columns.filter(({ index }) =>
    body.some((row) => /\p{L}/u.test(row.cells[index] ?? '') && !isUsed(row, index)),
  );
  const [word = 0, clue] = chosen.map((index) => index + 1);
  const areChosenByName = header?.isCertain && chosen.every((index) => header.names[index]);
  const isCertain = given !== undefined || clue === undefined || areChosenByName;
  const notes: Note[] = isCertain ? [] : [{ code: 'columns', word, clue, flag: `--columns ${clue},${word}` }];
  return { items, notes, columns, chosen, leftOut };
}

function extractGrid(rows: readonly Row[], options: ReadOptions, vocabulary: ReaderVocabulary): Extraction {
  const labels = rows.slice(0, GRID_TOP_ROWS).find((row) => filledCells(row).length > 1 && isHeading(row, vocabulary));
  const header = labels && { cells: labels.cells, names: [], isCertain: false };
  const columns = collectColumns(rows.slice(0, SAMPLE_ROWS), header);
  const leftOut = columns.filter((column) => options.columns?.includes(column.index) === false);
  const notes: Note[] = options.layout ? [] : [{ code: 'items', flag: '--layout NAME' }];
  return { items: readWordsAcross(rows, options, vocabulary), notes, columns, chosen: [], leftOut };
}

/** Returns every row of a table as items: the entries, and the other rows with the reason why they are skipped. */
export function extractItems(table: Table, options: ReadOptions, vocabulary: ReaderVocabulary): Extraction {
  const rows = markHeadingsByContext(table.rows, vocabulary);
  if (table.layout === 'words') return extractGrid(rows, options, vocabulary);
  const { roles, header } = findRoles({ ...table, rows }, options.header, vocabulary);
  const firstHeader = table.names
    ? parseHeader({ cells: table.names, role: 'header' }, { cells: [] }, vocabulary)
    : header;
  const sections = splitAtHeaders(rows, roles, firstHeader, vocabulary).map((section) =>
    extractSection(section, roles, table, options, vocabulary),
  );
  const first = sections.find(({ columns }) => columns.length > 0) ?? (sections[0] as Extraction);
  const items = sections.flatMap((section) => section.items);

  // A header shows that the lines have columns, so splitting them needs no note.
  const notes = (table.notes ?? []).filter(({ code }) => code !== 'linesCut' || !header || !table.layout);
  const top = items.find(({ reason }) => reason === 'title' || reason === 'header');
  if (top && options.header === undefined && !header?.isCertain) {
    notes.push({ code: 'topSkipped', text: top.text ?? '', flag: '--header no' });
  }
  const leftOut = new Map(
    sections.flatMap((section) => section.leftOut.map((column) => [`${column.index} ${column.name}`, column])),
  );
  return { ...first, items, notes: [...notes, ...first.notes], leftOut: [...leftOut.values()] };
}
