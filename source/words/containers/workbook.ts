/** Collects the cells of a workbook (.xlsx, .ods) as rows, and leaves out those that are hidden. */
import { splitSheet } from '../layouts/split.ts';
import { checkEntryCount, type Note, UnreadableListError } from '../reading.ts';
import { createRow, type Row, type Sheet } from '../table.ts';
import { parseHeader } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import type { Archive } from './zip.ts';

/** What a sheet shows, and the notes on what it does not. */
export interface SheetContent {
  readonly rows: readonly Row[];
  readonly notes: readonly Note[];
  /** For a row that hidden rows follow, the last of their lines. */
  readonly hiddenEnds?: ReadonlyMap<number, number>;
}

export interface RawSheet extends SheetContent {
  readonly name: string;
  readonly isHidden: boolean;
}

/** Receives a sheet's hidden columns, and then each row after its cells. Columns count from 0, and lines from 1. */
export interface SheetBuilder {
  readonly hideColumns: (first: number, count: number) => void;
  readonly addCells: (text: string, first: number, count: number) => void;
  /** Ends a row that stands `count` times. Throws if the sheet is too large. */
  readonly addRows: (line: number, count: number, isHidden: boolean) => void;
  readonly build: () => SheetContent;
}

/** The width of a sheet in Excel and in LibreOffice. */
const MAX_SHEET_COLUMNS = 16_384;
const MAX_CELLS = 20_000_000;
/** A sheet with fewer rows and no header is taken for a cover sheet, if another sheet has more. */
const MIN_LIST_ROWS = 3;

/** Creates the builder of one sheet. A hidden column stays as empty cells, so that the others keep their numbers. */
export function createSheetBuilder(archive: Archive): SheetBuilder {
  const isColumnHidden = new Uint8Array(MAX_SHEET_COLUMNS);
  const hiddenColumnsWithText = new Set<number>();
  const rows: Row[] = [];
  const hiddenEnds = new Map<number, number>();
  let hiddenRowCount = 0;
  let cellCount = 0;
  let cells: (string | undefined)[] = [];
  return {
    hideColumns: (first, count) => isColumnHidden.fill(1, first, first + count),
    addCells(text, first, count) {
      const cell = text.trim();
      for (let column = first; cell && column < Math.min(first + count, MAX_SHEET_COLUMNS); column++) {
        if (isColumnHidden[column] && !archive.readsHidden) hiddenColumnsWithText.add(column);
        else cells[column] = cell;
      }
    },
    addRows(line, count, isRowHidden) {
      const isHidden = isRowHidden && !archive.readsHidden;
      const shown = Array.from(cells, (cell) => cell ?? '');
      cells = [];
      cellCount += count * shown.length;
      if (cellCount > MAX_CELLS) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
      if (isHidden) {
        const above = rows.at(-1)?.line ?? 0;
        if ((hiddenEnds.get(above) ?? above) === line - 1) hiddenEnds.set(above, line + count - 1);
        if (shown.length > 0) hiddenRowCount += count;
      }
      if (isHidden || shown.length === 0) return;
      archive.reserveRows(shown, count);
      // Not every row is an entry, so this early check allows two rows for each.
      checkEntryCount((rows.length + count) / 2);
      for (let copy = 0; copy < count; copy++) rows.push(createRow(line + copy, shown));
    },
    build() {
      const notes: Note[] = [];
      const columns = [...hiddenColumnsWithText].sort((a, b) => a - b).map((index) => ({ index, name: '' }));
      if (hiddenRowCount > 0) notes.push({ code: 'hiddenRows', lines: hiddenRowCount, flag: '' });
      if (columns.length > 0) notes.push({ code: 'hiddenColumns', columns, flag: '' });
      return { rows, notes, hiddenEnds };
    },
  };
}

/** Opens the sheets of a workbook, and judges which may hold the list. */
export function openWorkbook(rawSheets: readonly RawSheet[], vocabulary: ReaderVocabulary): Sheet[] {
  const mostRows = Math.max(1, ...rawSheets.map(({ rows, isHidden }) => (isHidden ? 0 : rows.length)));
  const minRows = Math.min(MIN_LIST_ROWS, mostRows);
  const hasHeader = ([first, second]: readonly Row[]): boolean =>
    second !== undefined && parseHeader(first, second, vocabulary)?.isCertain === true;
  return rawSheets.map(({ name, isHidden, rows, notes, hiddenEnds }) => ({
    name,
    hasText: rows.length > 0 || notes.some(({ code }) => code !== 'emptyRows'),
    isLikely: !isHidden && (rows.length >= minRows || hasHeader(rows)),
    readTable(options) {
      const table = splitSheet(rows, options, vocabulary);
      // A row takes up the hidden ones below it, or the gap in the numbers would set the next row apart as a heading.
      const closeGap = (row: Row): Row => {
        const end = hiddenEnds?.get(row.end);
        return end ? { ...row, end } : row;
      };
      return {
        ...table,
        format: 'spreadsheet',
        rows: table.rows.map(closeGap),
        notes: [...notes, ...(table.notes ?? [])],
      };
    },
  }));
}
