/** Extracts the words and clues from a table of any format, and reports what it left out. */
import type { Entry } from '../entry.ts';
import { LIST_MARKER } from '../layouts/typed.ts';
import type { ColumnLabel, Item, Note, ReadOptions } from '../reading.ts';
import { filledCells, type Role, type Row, share, type Table } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { chooseColumns, collectColumns } from './columns.ts';
import { GRID_TOP_ROWS, readWordsAcross } from './grid.ts';
import { CSV_HEADER, findColumnNames, type Header, parseHeader } from './headers.ts';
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

interface RowReader {
  readonly readEntries: (row: Row) => Entry[];
  /** Returns whether a row's cell in the given column is part of its entries. */
  readonly isUsed: (row: Row, column: number) => boolean;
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

function createRowReader(
  body: readonly Row[],
  names: readonly string[],
  chosen: readonly number[],
  table: Table,
): RowReader {
  const [wordIndex = 0, clueIndex = Number.NaN] = chosen;
  const width = names.length || findNarrowestWidth(body);
  const clueMayOverflow = table.clueJoiner !== undefined && clueIndex === width - 1 && clueIndex > wordIndex;
  // A sheet made for printing repeats its columns side by side. Each offset leads to one copy of the chosen columns.
  const repeatsAt = (offset: number): boolean =>
    offset > 0 && chosen.every((index) => names[index] && names[index + offset] === names[index]);
  const offsets = [0, ...[...names.keys()].filter(repeatsAt)];
  const mayHaveMarkers =
    !table.names && names.join() !== CSV_HEADER && table.layout !== 'lines' && table.layout !== 'pairs';
  const hasMarkers =
    mayHaveMarkers && share(body.slice(0, SAMPLE_ROWS), ({ cells }) => LIST_MARKER.test(cells[wordIndex] ?? '')) > 0.5;

  const readEntry = ({ cells, comments }: Row, offset: number): Entry => {
    const word = cells[wordIndex + offset] ?? '';
    const clue = clueMayOverflow
      ? cells.slice(clueIndex).filter(Boolean).join(table.clueJoiner)
      : cells[clueIndex + offset];
    return {
      word: hasMarkers ? word.replace(LIST_MARKER, '') : word,
      clue: comments?.[wordIndex]?.trim() || clue || null,
    };
  };
  return {
    isUsed({ comments }, column) {
      if (clueMayOverflow && column > clueIndex) return true;
      const hasComment = Boolean(comments?.[wordIndex]?.trim());
      return offsets.some((offset) => column === wordIndex + offset || (column === clueIndex + offset && !hasComment));
    },
    readEntries(row) {
      // A row with no word at all gives one empty entry, so that it is reported as skipped.
      const hasNoWord = !offsets.some((offset) => row.cells[wordIndex + offset]);
      return offsets
        .map((offset) => readEntry(row, offset))
        .filter(({ word, clue }, index) => word || clue || (index === 0 && hasNoWord));
    },
  };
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
  const { isUsed, readEntries } = createRowReader(body, header?.cells ?? [], chosen, table);
  const items = rows.flatMap((row) => {
    const { cells, line, end, isExact } = row;
    const reason = roles.get(row);
    const entries = reason ? readEntries(row).slice(0, 1) : readEntries(row);
    return entries.map(({ word, clue }) => {
      const text = reason || !(word || clue) ? (row.text ?? filledCells(row).join(', ')) : undefined;
      return { word, clue, line, end, cells, reason, isExact, text };
    });
  });
  const leftOut = columns.filter((column) =>
    body.some((row) => !isUsed(row, column.index) && /\p{L}/u.test(row.cells[column.index] ?? '')),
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

/** Creates the header of a format that stores its column names apart from its rows. */
function createHeader(cells: readonly string[], vocabulary: ReaderVocabulary): Header {
  return { cells, names: findColumnNames({ cells }, { cells: [] }, vocabulary), isCertain: true };
}

/** Returns every row of a table as items: the entries, and the other rows with the reason why they are skipped. */
export function extractItems(table: Table, options: ReadOptions, vocabulary: ReaderVocabulary): Extraction {
  const rows = markHeadingsByContext(table.rows, vocabulary);
  if (table.layout === 'words') return extractGrid(rows, options, vocabulary);
  const { roles, header } = findRoles({ ...table, rows }, options.header, vocabulary);
  const firstHeader = table.names ? createHeader(table.names, vocabulary) : header;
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
