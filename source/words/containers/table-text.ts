/** Reads a workbook or CSV as text with one line for each row, so that a line's number is the row's. */
import Papa from 'papaparse';
import { readOds } from './ods.ts';
import { readXlsx } from './xlsx.ts';
import { findRelatedPart, unzip } from './zip.ts';

/** The text of one sheet. */
export interface SheetText {
  readonly name: string;
  readonly text: string;
}

/** The height of a sheet in Excel. */
const MAX_ROW = 1_048_576;

function joinCells(cells: readonly string[]): string {
  return cells.join('\t').replace(/[\r\n]+/g, ' ');
}

/** Returns the rows of CSV, whose cells may have several lines. With malformed quotes each line counts as a row. */
export function readCsvText(text: string): string {
  // Empty lines mislead the guess of the delimiter, but they count as rows.
  const { delimiter } = Papa.parse(text, { preview: 10, skipEmptyLines: true }).meta;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  return errors.some(({ type }) => type === 'Quotes') ? text : data.map(joinCells).join('\n');
}

/** Returns the sheets of a workbook (.xlsx, .ods) with all that is hidden, as by a filter. Throws if it is damaged. */
export function readWorkbookText(bytes: Buffer): SheetText[] {
  const archive = { ...unzip(bytes), readsHidden: true };
  const partName = findRelatedPart(archive, '', 'officeDocument');
  const xml = archive.readPart(partName ?? 'content.xml');
  const sheets = partName ? readXlsx(xml, partName, archive) : readOds(xml, archive);
  return sheets.map(({ name, rows }) => {
    const lines: string[] = [];
    for (const { line, cells } of rows) lines[Math.max(lines.length, Math.min(line, MAX_ROW) - 1)] = joinCells(cells);
    return { name, text: lines.join('\n') };
  });
}
