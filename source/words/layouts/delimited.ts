/** Parses delimited text into rows of cells, and keeps track of their line numbers. */
import Papa from 'papaparse';
import type { Row } from '../table.ts';

export const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' } as const;
export type DelimitedLayout = keyof typeof DELIMITERS;

/** Removes the space that people type between a delimiter and a quoted cell, which Papa Parse does not allow. */
function removeSpaceBeforeQuotes(text: string, delimiter: string): string {
  if (/\s/.test(delimiter)) return text;
  return text.replaceAll(`${delimiter} "`, (match, index: number) => {
    const isEscapedQuote = text[index + match.length] === '"';
    return isEscapedQuote ? match : `${delimiter}"`;
  });
}

/** Parses text into records, or returns `undefined` if its quotes are malformed. */
function parseRecords(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = Papa.parse<string[]>(removeSpaceBeforeQuotes(text, delimiter), { delimiter, newline: '\n' });
  return errors.length > 0 ? undefined : data;
}

/** Returns the rows that are not empty. With malformed quotes each line is parsed alone, so that none is lost in a cell. */
export function parseDelimited(lines: readonly string[], delimiter: string): Row[] {
  const parseAlone = (line: string): string[] => parseRecords(line, delimiter)?.[0] ?? line.split(delimiter);
  const records = parseRecords(lines.join('\n'), delimiter) ?? lines.map(parseAlone);
  let end = 0;
  return records.flatMap((record) => {
    const line = end + 1;
    const text = record.join('');
    end += text.split('\n').length;
    return text.trim() === '' ? [] : { line, end, cells: record.map((cell) => cell.trim()) };
  });
}
