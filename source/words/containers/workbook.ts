/** Reads workbooks (.xlsx, .ods) with hucre. Rows are streamed, since one distant cell would otherwise exhaust the memory. */
import { decodeXML } from 'entities/decode';
import type { CellValue, StreamRow } from 'hucre/xlsx';
import { loadDependency } from '../../package-files.ts';
import { splitSheet } from '../layouts/split.ts';
import { checkEntryCount, type Note, UnreadableListError } from '../reading.ts';
import { createRow, type Row, type Sheet } from '../table.ts';
import { parseHeader } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { checkTreeSize, decodePart, type ZipParts, zip } from './zip.ts';

/** A sheet while its rows are being collected. */
interface RawSheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: Row[];
  readonly notes: Note[];
}

/** A sheet may be formatted down to its millionth row, so reading stops after this many consecutive empty rows. */
const MAX_EMPTY_ROWS = 50_000;
const MAX_CELLS = 20_000_000;
/** The memory that hucre uses for each element of a workbook's shared strings. */
const BYTES_PER_ELEMENT = 400;
/** A sheet with fewer rows and no header is taken for a cover sheet, if another sheet has more. */
const MIN_LIST_ROWS = 3;

function formatCell(cell: CellValue): string {
  if (!(cell instanceof Date)) return String(cell ?? '').trim();
  const [date = '', time = ''] = (cell.toJSON() ?? '').split('T');
  // A time of day is stored as a date in 1899.
  return date.startsWith('1899') ? time.slice(0, 'hh:mm'.length) : date;
}

/** Adds each row that is not empty to its sheet. Throws if the workbook is too large. */
async function collectRows<T extends StreamRow>(
  stream: AsyncIterable<T>,
  getSheet: (row: T) => RawSheet,
): Promise<void> {
  let cellCount = 0;
  let emptyRows = 0;
  for await (const row of stream) {
    const { rows, notes } = getSheet(row);
    const width = row.values.findLastIndex((cell) => formatCell(cell) !== '') + 1;
    cellCount += row.values.length;
    emptyRows = width > 0 ? 0 : emptyRows + 1;
    if (width > 0) {
      rows.push(createRow(row.index + 1, row.values.slice(0, width).map(formatCell)));
      // Not every row is an entry, so this early check allows two rows for each.
      checkEntryCount(rows.length / 2);
    }
    if (cellCount > MAX_CELLS) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
    if (emptyRows > MAX_EMPTY_ROWS) {
      notes.push({ code: 'emptyRows', line: row.index + 1, flag: '' });
      return;
    }
  }
}

function toSheets(rawSheets: readonly RawSheet[], vocabulary: ReaderVocabulary): Sheet[] {
  const mostRows = Math.max(1, ...rawSheets.map(({ rows, isHidden }) => (isHidden ? 0 : rows.length)));
  const minRows = Math.min(MIN_LIST_ROWS, mostRows);
  const hasHeader = ([first, second]: readonly Row[]): boolean =>
    second !== undefined && parseHeader(first, second, vocabulary)?.isCertain === true;
  return rawSheets.map(({ name, isHidden, rows, notes }) => ({
    name,
    hasText: rows.length > 0,
    isLikely: !isHidden && (rows.length >= minRows || hasHeader(rows)),
    readTable(options) {
      const table = splitSheet(rows, options, vocabulary);
      return { ...table, format: 'spreadsheet', notes: [...notes, ...(table.notes ?? [])] };
    },
  }));
}

/** Opens the sheets of an Excel workbook. */
export async function openXlsx(bytes: Buffer, parts: ZipParts, vocabulary: ReaderVocabulary): Promise<Sheet[]> {
  const { readXlsx, streamXlsxRows } = loadDependency('hucre/xlsx') as typeof import('hucre/xlsx');
  checkTreeSize(decodePart(parts['xl/sharedStrings.xml']), BYTES_PER_ELEMENT);
  const sheets: RawSheet[] = [];
  // This call only lists the sheets: hucre passes each one to the filter, which rejects them all.
  await readXlsx(zip(parts, { 'xl/sharedStrings.xml': '<sst/>' }), {
    sheets({ name, hidden, veryHidden }) {
      sheets.push({ name, isHidden: Boolean(hidden || veryHidden), rows: [], notes: [] });
      return false;
    },
  });
  for (const [index, sheet] of sheets.entries())
    await collectRows(streamXlsxRows(bytes, { sheet: index }), () => sheet);
  return toSheets(sheets, vocabulary);
}

/** Lists the sheets in an OpenDocument spreadsheet's XML, because hucre's stream does not name them. */
function listOdsSheets(xml: string): RawSheet[] {
  const hiddenStyles = xml.match(/<style:style [^>]*>\s*<[^>]*table:display="false"/g) ?? [];
  return Array.from(xml.matchAll(/<table:table [^>]*/g), ([tag]) => {
    const name = /:name="([^"]*)/.exec(tag)?.[1] ?? '';
    const quotedStyle = /style-name=("[^"]*")/.exec(tag)?.[1];
    const isHidden = hiddenStyles.some((style) => style.includes(`:name=${quotedStyle}`));
    return { name: decodeXML(name), isHidden, rows: [], notes: [] };
  });
}

/** Opens the sheets of an OpenDocument spreadsheet, given its `content.xml`. */
export async function openOds(xml: string, vocabulary: ReaderVocabulary): Promise<Sheet[]> {
  const { streamOdsRows } = loadDependency('hucre/ods') as typeof import('hucre/ods');
  const sheets = listOdsSheets(xml);
  const patchedXml = xml
    // Without value types, hucre returns each cell as it is displayed.
    .replace(/ \w+:value-type="\w+"/g, '')
    // Hucre would join the lines of a cell with nothing between them.
    .replaceAll('</text:p>', '\n</text:p>')
    // It would pad each row with empty cells to the sheet's last column.
    .replace(/<table:table-cell [^>]*\/>(?=<\/table:table-row>)/g, '');
  // It would also create all copies of a repeated row at once.
  const isRepeatedText = (row: string): boolean => /^[^>]*rows-repeated="\d{4}/.test(row) && row.includes('<text:p');
  if (xml.split('<table:table-row').some(isRepeatedText)) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
  const stream = streamOdsRows(zip({}, { mimetype: '', 'content.xml': patchedXml }));
  await collectRows(stream, ({ sheetIndex = 0 }) => sheets[sheetIndex] as RawSheet);
  return toSheets(sheets, vocabulary);
}
