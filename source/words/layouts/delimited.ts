/** Cuts delimited text into rows of cells, keeping track of their lines. */
import { parse } from 'csv-parse/sync';
import type { Row } from '../table.ts';

export const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' } as const;
export type Delimited = keyof typeof DELIMITERS;

function parseQuoted(text: string, delimiter: string, isLenient: boolean): string[][] | undefined {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: isLenient,
      trim: !/\s/.test(delimiter) && !isLenient,
    });
  } catch {
    return undefined;
  }
}

/** The rows that hold something. Where the quotes are not in order, each line stands alone, so none is swallowed. */
export function delimitedRows(lines: readonly string[], delimiter: string): Row[] {
  const hasQuote = (line: string): boolean => line.includes('"');
  const records = lines.some(hasQuote) ? parseQuoted(lines.join('\n'), delimiter, false) : undefined;
  const alone = (line: string): string[] =>
    (hasQuote(line) ? parseQuoted(line, delimiter, true)?.[0] : undefined) ?? line.split(delimiter);
  let end = 0;
  return (records ?? lines.map(alone)).flatMap((record) => {
    const [line, text] = [end + 1, record.join('')];
    end += text.includes('\n') ? text.split('\n').length : 1;
    return text.trim() === '' ? [] : { line, end, cells: record.map((cell) => cell.trim()) };
  });
}
