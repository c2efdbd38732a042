/** The zipped files of office programs: spreadsheets (.xlsx, .ods) and documents (.docx, .odt). */
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { checkCount, type Note, type Parsed, type ReadOptions, Unreadable } from '../reading.ts';
import { isGrid } from './layout.ts';
import { filled, type Row, rowsOf } from './rows.ts';
import { parseTable } from './table.ts';
import { parseText } from './text.ts';
import { isRowOfWords, parseWords } from './typed.ts';
import { walkXml } from './xml.ts';

const MAX_UNZIPPED = 200 * 1024 * 1024;
const WORKBOOK = 'xl/workbook.xml';
const MAIN_PARTS = [WORKBOOK, 'word/document.xml', 'content.xml'];
const IGNORED = ['annotation', 'automatic-styles', 'deltext', 'instrtext', 'tabs', 'drawing'];

function parseSheet(rows: readonly Row[], options: ReadOptions): Parsed {
  checkCount(rows.length / 2);
  const isOneRowOfWords = rows.length === 1 && rows.every((row) => isRowOfWords(row));
  if (options.layout ? options.layout === 'words' : isOneRowOfWords || isGrid(rows))
    return parseWords(rows, 'spreadsheet', options);
  if (rows.some((row) => filled(row).length > 1)) return parseTable(rows, 'spreadsheet', options);
  // With one cell to a row, the sheet is a typed list, and may have numbers or `word - clue` in its cells.
  const lines: string[] = [];
  for (const row of rows) lines[row.line - 1] = filled(row).join('').replaceAll('\n', ' ');
  return { ...parseText(lines.join('\n'), '', { layout: 'pairs', ...options }), format: 'spreadsheet' };
}

async function parseWorkbook(bytes: Buffer, index: string, options: ReadOptions): Promise<Parsed> {
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new Unreadable({ code: 'damagedOffice' });
  });
  const textOf = (cell: unknown): string => {
    // A time of day comes as a date in 1899.
    if (cell instanceof Date) return (cell.toJSON() ?? '').replace(/^1899.{7}(.{5}).*|T.*/, '$1');
    return typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean' ? String(cell) : '';
  };
  // A cover sheet has a line or two; the list is on the first sheet that has more.
  const isHidden = Array.from(index.matchAll(/<(?:\w+:)?sheet [^>]*/g), ([tag]) => /state="\w*hidden/i.test(tag));
  const sizes = sheets.map(({ data }, at) => (isHidden[at] ? 0 : data.filter((cells) => cells.some(Boolean)).length));
  const at = options.sheet ?? sizes.findIndex((size) => size >= Math.min(3, Math.max(...sizes)));
  const sheet = sheets[at];
  if (!sheet) throw new Unreadable({ code: 'noSheet', sheet: at + 1, sheets: sheets.length });
  const parsed = parseSheet(rowsOf(sheet.data.map((cells) => cells.map(textOf))), options);
  const hasOthers = sizes.filter(Boolean).length > 1;
  const note: Note = { code: 'sheet', sheet: at + 1, sheets: sheets.length, name: sheet.sheet, flag: '--sheet N' };
  return hasOthers ? { ...parsed, notes: [note, ...parsed.notes], chosen: { ...parsed.chosen, sheet: at } } : parsed;
}

/** A document as text: a line for each paragraph or table row, with tabs between cells and bullets before items. */
function documentText(xml: string): string {
  const lines: string[] = [];
  let [line, inCell, isHeading, ignored] = ['', false, false, 0];
  const isCell = (name: string): boolean => name === 'tc' || name === 'table-cell';
  const isIgnored = (name: string): boolean => IGNORED.includes(name);
  const endLine = (): void => {
    // A colon at its end is how a typed list marks a heading.
    lines.push(line.replace(/ *\t/g, '\t').replace(/:?\s*$/, (end) => (isHeading && line ? ':' : end)));
    [line, isHeading] = ['', false];
  };
  walkXml(xml, {
    open(name, attributes) {
      if (isIgnored(name)) ignored++;
      if (ignored > 0) return;
      inCell ||= isCell(name);
      isHeading ||=
        !inCell && (name === 'h' || (name === 'pstyle' && /^(heading|title)/i.test(attributes()['w:val'] ?? '')));
      const isBreak = name === 'br' || name === 'line-break';
      if (name === 's' || (inCell && (isBreak || name === 'tab'))) line += ' ';
      else if (name === 'tab') line += '\t';
      else if (isBreak) endLine();
      if ((name === 'numpr' || name === 'list-item') && !inCell) line += '• ';
    },
    text(text) {
      if (ignored === 0 && !/^\s*\n\s*$/.test(text)) line += text;
    },
    close(name) {
      if (isIgnored(name)) ignored--;
      if (ignored > 0) return;
      if (isCell(name)) [line, inCell] = [`${line}\t`, false];
      else if (inCell) line += name === 'p' ? ' ' : '';
      else if (['p', 'h', 'tr', 'table-row'].includes(name)) endLine();
    },
  });
  return lines.join('\n');
}

/** The main part of an office file, as its name and text. Refuses a file that would unpack to a great size. */
function mainPart(bytes: Buffer): readonly [string, string] | undefined {
  let size = 0;
  try {
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        if (size > MAX_UNZIPPED) throw new Unreadable({ code: 'tooLargeUnpacked' });
        return MAIN_PARTS.includes(name);
      },
    });
    const [part] = Object.entries(parts);
    return part && [part[0], strFromU8(part[1])];
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable({ code: 'damagedOffice' });
  }
}

/** Reads a zipped office file. */
export async function parseOffice(bytes: Buffer, options: ReadOptions): Promise<Parsed> {
  const [name, xml] = mainPart(bytes) ?? [];
  if (!xml) throw new Unreadable({ code: 'archive' });
  if (name === WORKBOOK) return parseWorkbook(bytes, xml, options);
  const format = xml.includes('<office:spreadsheet') ? 'spreadsheet' : 'document';
  return { ...parseText(documentText(xml), '', options), format };
}
