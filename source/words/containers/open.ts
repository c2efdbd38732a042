/** Tells what kind of file some bytes are, and opens it. */
import { decode } from '../decode.ts';
import { parseLine } from '../entry.ts';
import { cutLines, EXACT_MARK } from '../layouts/cut.ts';
import { linesOf } from '../layouts/lines.ts';
import { type ReadOptions, UnreadableListError } from '../reading.ts';
import { type ListFile, oneSheet, rowAt, type Table } from '../table.ts';
import { ankiTable, isAnki } from './anki.ts';
import { openDocument, openDocx } from './document.ts';
import { isJson, jsonTable } from './json.ts';
import { kvtmlTable } from './kvtml.ts';
import { isMarkdown, markdownLines } from './markdown.ts';
import { openOds, openXlsx } from './workbook.ts';
import { textOf, unzip } from './zip.ts';

/** The starts of files that people take for text. */
const SIGNATURES = [
  ['%PDF-', 'pdf'],
  ['{\\rtf', 'richText'],
  ['\xd0\xcf\x11\xe0', 'oldOffice'],
] as const;

async function openZip(bytes: Buffer): Promise<ListFile['sheets']> {
  try {
    const parts = unzip(bytes);
    if (parts['xl/workbook.xml']) return await openXlsx(bytes, parts);
    if (parts['word/document.xml']) return await openDocx(parts);
    const content = textOf(parts['content.xml']);
    if (content === '') throw new UnreadableListError({ code: 'archive' });
    return content.includes('<office:spreadsheet') ? await openOds(content) : openDocument(content);
  } catch (error) {
    throw error instanceof UnreadableListError ? error : new UnreadableListError({ code: 'damagedOffice' });
  }
}

function exportedTable(text: string): Table {
  const rows = text.split('\n').flatMap((line, at) => {
    const { word, clue } = parseLine(line);
    return /^#|^\s*$/.test(line) ? [] : rowAt(at + 1, [word, clue ?? ''], { isExact: true });
  });
  return { format: 'exported', rows, names: [], columns: [0, 1] };
}

/** A layout or separator that is asked for makes plain text of JSON and Anki's export. */
function textTable(text: string, name: string, options: ReadOptions): Table {
  const isAsked = options.layout !== undefined || options.separator !== undefined;
  if (/^\s*<(?:[?!]|kvtml|html)/i.test(text)) return kvtmlTable(text, options);
  if (text.startsWith(`${EXACT_MARK}\n`)) return exportedTable(text);
  // A list copied from a chat or a web page may come in a Markdown fence.
  const bare = text.replace(/^```\w* *$/gm, '');
  if (!isAsked && isJson(bare)) return jsonTable(bare);
  if (!isAsked && isAnki(bare)) return ankiTable(bare);
  const lines = isMarkdown(bare, name) ? markdownLines(bare) : { lines: linesOf(bare), name };
  const table = cutLines(lines, options);
  return lines.hasTables && table.format === 'tab' ? { ...table, format: 'pipe' } : table;
}

/** Opens a file's bytes. Its name is only a hint at the format. */
export async function openList(bytes: Buffer, name: string, named?: string): Promise<ListFile> {
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith('PK\x03\x04')) return { sheets: await openZip(bytes) };
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) throw new UnreadableListError({ code: known[1] });
  const { text: raw, encoding } = decode(bytes, named);
  if (raw.includes('\0')) throw new UnreadableListError({ code: 'binary' });
  const text = raw.replaceAll('\ufeff', '').replace(/\r{1,2}\n|[\r\x85\u2028\u2029]/g, '\n');
  return { sheets: oneSheet((options) => textTable(text, name, options)), encoding, source: { text, bytes, encoding } };
}
