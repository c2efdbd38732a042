/** The text that flashcard programs export: Anki's, with its headers, and Quizlet's, with its loose lines. */
import { decodeHTML } from 'entities/decode';
import type { Parsed, ReadOptions } from '../reading.ts';
import { GLUE, wordsIn } from './headings.ts';
import { delimitedRows, type Row } from './rows.ts';

const ANKI_HEADER =
  /^#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)$/i;
const ANKI_SEPARATORS: Readonly<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};

/** Whether text has the marks of Anki's fields. */
export function hasMarkup(text: string): boolean {
  return /<br\s*\/?>|<\/(?:b|i|u|div|span)>|\[sound:|&nbsp;/i.test(text);
}

/** A field without its sounds and, if it is HTML, without its tags. */
export function plainField(field: string, isHtml = true): string {
  const text = field.replace(/\[(?:sound|anki):[^\]]*\]/g, '').replace(/\{\{c\d+::(.*?)(?:::.*?)?\}\}/g, '$1');
  if (!isHtml) return text;
  return decodeHTML(text.replace(/<\/?(?:br|div|p|li|hr|td|tr)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, ''));
}

/** Reads Anki's plain text, or gives `undefined` if the lines do not start with its headers. */
export function parseAnki(lines: readonly string[], options: ReadOptions): Parsed | undefined {
  const bodyAt = lines.findIndex((line) => line.trim() !== '' && !line.startsWith('#'));
  const headers = new Map<string, string>();
  for (const line of lines.slice(0, bodyAt < 0 ? undefined : bodyAt)) {
    const [, name, value = ''] = ANKI_HEADER.exec(line) ?? [];
    if (name) headers.set(name.toLowerCase(), value.replace(/(?<=\w)[\s,;]+$/, '').toLowerCase());
  }
  if (headers.size === 0) return undefined;
  const named = headers.get('separator') ?? '';
  const body = lines.map((line) => (line.startsWith('#') ? '' : line));
  // A file that went through a spreadsheet keeps its header, but may have another separator.
  const declared = ANKI_SEPARATORS[named.trim()] ?? named[0] ?? '\t';
  const separator = body.some((line) => line.includes(declared))
    ? declared
    : ['\t', ';', ',', '|'].find((mark) => body.every((line) => line.trim() === '' || line.includes(mark)));
  const special = [...headers].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : []));
  const columns = options.columns ?? [0, 1, 2, 3, 4, 5].filter((at) => !special.includes(at)).slice(0, 2);
  const isHtml = headers.get('html')?.trim() !== 'false';
  const entries = delimitedRows(body, separator ?? '\t').map(({ cells, line, end }) => {
    const [word = '', clue = null] = columns.map((at) => plainField(cells[at] ?? '', isHtml));
    return { word, clue, line, end };
  });
  return { format: 'anki', entries, skipped: [], notes: [], chosen: { columns } };
}

/** The rows without a tab that follow a definition: each is either more of it, or a word with no clue. */
export function looseRows(rows: readonly Row[]): Row[] {
  const firstPair = rows.findIndex(({ cells }) => cells[0] && cells[1]);
  return firstPair < 0 ? [] : rows.slice(firstPair).filter(({ cells }) => cells.length === 1);
}

/** Whether any of the loose rows reads as the rest of a definition rather than as a term. */
export function continuesDefinitions(rows: readonly Row[]): boolean {
  const loose = looseRows(rows).map(({ cells }) => cells[0] ?? '');
  if (loose.length === 0) return false;
  const terms = rows.flatMap(({ cells }) => (cells.length > 1 ? (cells[0] ?? '') : []));
  const longest = terms.reduce((most, term) => Math.max(most, wordsIn(term)), 2);
  const isProse = (text: string): boolean =>
    /^(?:(?:or|and|also|of|that|which|with|from|e\.?g|i\.?e|ex|example|syn|oder|ou)\b[.:]?\s|[([]|\d[.)]\s)/i.test(
      text,
    ) ||
    (wordsIn(text) > 1 && /[.;]$/.test(text)) ||
    wordsIn(text) > longest + (/^\p{Ll}/u.test(text) && GLUE.test(text) ? 0 : 1);
  return loose.filter(isProse).length >= loose.length / 3;
}

/** Joins each loose row to the definition above it. */
export function joinDefinitions(rows: readonly Row[]): Row[] {
  const loose = new Set(looseRows(rows));
  const joined: Row[] = [];
  for (const row of rows) {
    const above = loose.has(row) ? joined.pop() : undefined;
    const cells = above?.cells.with(-1, `${above.cells.at(-1)} ${row.cells[0]}`);
    joined.push(above && cells ? { line: above.line, end: row.end, cells } : row);
  }
  return joined;
}
