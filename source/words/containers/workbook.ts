/** Workbooks (.xlsx, .ods), which hucre reads a row at a time. Read whole, one far cell would fill the memory. */
import { decodeXML } from 'entities/decode';
import type { CellValue, StreamRow } from 'hucre/xlsx';
import { loadDependency } from '../../package-files.ts';
import { cutCells } from '../layouts/cut.ts';
import { checkCount, type Note, UnreadableListError } from '../reading.ts';
import { type Row, rowAt, type Sheet } from '../table.ts';
import { headerOf } from '../tables/names.ts';
import { checkTreeSize, type Parts, textOf, zip } from './zip.ts';

interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: Row[];
  readonly notes: Note[];
}

/** A sheet may be formatted down to its millionth row. After so many rows with nothing in them, the reading ends. */
const MAX_EMPTY_ROWS = 50_000;
const MAX_CELLS = 20_000_000;
/** The memory that hucre takes for each element of a workbook's strings. */
const BYTES_PER_ELEMENT = 400;

function cellText(cell: CellValue): string {
  // A time of day comes as a date in 1899.
  if (cell instanceof Date) return (cell.toJSON() ?? '').replace(/^1899.{7}(.{5}).*|T.*/, '$1');
  return String(cell ?? '').trim();
}

/** Puts each row with text into its tab. */
async function collect<T extends StreamRow>(stream: AsyncIterable<T>, tabOf: (row: T) => Tab): Promise<void> {
  let cellCount = 0;
  let emptyRows = 0;
  for await (const row of stream) {
    const { rows, notes } = tabOf(row);
    const cells = row.values.slice(0, row.values.findLastIndex((cell) => cellText(cell) !== '') + 1).map(cellText);
    cellCount += row.values.length;
    emptyRows = cells.length > 0 ? 0 : emptyRows + 1;
    if (cells.length > 0) checkCount(rows.push(rowAt(row.index + 1, cells)) / 2);
    if (cellCount > MAX_CELLS) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
    if (emptyRows > MAX_EMPTY_ROWS) return void notes.push({ code: 'emptyRows', line: row.index + 1, flag: '' });
  }
}

/** A cover sheet has a line or two. The list is on a sheet that has more, or a header. */
function sheetsOf(tabs: readonly Tab[]): Sheet[] {
  const least = Math.min(3, Math.max(1, ...tabs.map(({ rows, isHidden }) => (isHidden ? 0 : rows.length))));
  return tabs.map(({ name, isHidden, rows, notes }) => ({
    name,
    hasText: rows.length > 0,
    isLikely:
      !isHidden && (rows.length >= least || (rows.length > 1 && headerOf(rows[0], rows[1])?.isCertain === true)),
    tableOf(options) {
      const table = cutCells(rows, options);
      return { ...table, format: 'spreadsheet', notes: [...notes, ...(table.notes ?? [])] };
    },
  }));
}

/** The sheets of an Excel workbook. */
export async function openXlsx(bytes: Buffer, parts: Parts): Promise<Sheet[]> {
  const { readXlsx, streamXlsxRows } = loadDependency('hucre/xlsx') as typeof import('hucre/xlsx');
  checkTreeSize(textOf(parts['xl/sharedStrings.xml']), BYTES_PER_ELEMENT);
  const tabs: Tab[] = [];
  // Asked which sheets to read, hucre names them all.
  await readXlsx(zip(parts, { 'xl/sharedStrings.xml': '<sst/>' }), {
    sheets({ name, hidden, veryHidden }) {
      tabs.push({ name, isHidden: Boolean(hidden || veryHidden), rows: [], notes: [] });
      return false;
    },
  });
  for (const [sheet, tab] of tabs.entries()) await collect(streamXlsxRows(bytes, { sheet }), () => tab);
  return sheetsOf(tabs);
}

/** The sheets of an OpenDocument spreadsheet, from its `content.xml`. */
export async function openOds(content: string): Promise<Sheet[]> {
  const { streamOdsRows } = loadDependency('hucre/ods') as typeof import('hucre/ods');
  // The stream names no sheets.
  const hidden = Array.from(content.matchAll(/<style:style ([^>]*)>\s*<[^>]*table:display="false"/g), String);
  const tabs = Array.from(content.matchAll(/<table:table [^>]*/g), ([tag]): Tab => {
    const [name = '', style] = [/:name="([^"]*)/, /style-name=("[^"]*")/].map((form) => form.exec(tag)?.[1]);
    return {
      name: decodeXML(name),
      isHidden: hidden.some((each) => each.includes(`:name=${style}`)),
      rows: [],
      notes: [],
    };
  });
  // With no types it gives cells as they are shown. It would run a cell's lines together, and pad each row to its end.
  const mended = content
    .replace(/ \w+:value-type="\w+"/g, '')
    .replaceAll('</text:p>', '\n</text:p>')
    .replace(/<table:table-cell [^>]*\/>(?=<\/table:table-row>)/g, '');
  // It would make every copy of a repeated row at once.
  const isFilledDown = (row: string): boolean => /^[^>]*rows-repeated="\d{4}/.test(row) && row.includes('<text:p');
  if (content.split('<table:table-row').some(isFilledDown)) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
  const stream = streamOdsRows(zip({}, { mimetype: '', 'content.xml': mended }));
  await collect(stream, ({ sheetIndex = 0 }) => tabs[sheetIndex] as Tab);
  return sheetsOf(tabs);
}
