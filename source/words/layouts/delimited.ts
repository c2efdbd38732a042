/** Cuts delimited text into rows of cells, keeping track of their lines. */
import Papa from 'papaparse';
import type { Row } from '../table.ts';

export const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' } as const;
export type Delimited = keyof typeof DELIMITERS;

/** The records of some text, unless its quotes are not in order. People put a space before a quoted cell. */
function recordsIn(text: string, delimiter: string): string[][] | undefined {
  const tight = /\s/.test(delimiter)
    ? text
    : text.replaceAll(`${delimiter} "`, (cut, at: number) => (text[at + cut.length] === '"' ? cut : `${delimiter}"`));
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  return errors.length > 0 ? undefined : data;
}

/** The rows that hold something. Where the quotes are not in order, each line stands alone, so none is swallowed. */
export function delimitedRows(lines: readonly string[], delimiter: string): Row[] {
  const alone = (line: string): string[] => recordsIn(line, delimiter)?.[0] ?? line.split(delimiter);
  let end = 0;
  return (recordsIn(lines.join('\n'), delimiter) ?? lines.map(alone)).flatMap((record) => {
    const line = end + 1;
    const text = record.join('');
    end += text.split('\n').length;
    return text.trim() === '' ? [] : { line, end, cells: record.map((cell) => cell.trim()) };
  });
}
