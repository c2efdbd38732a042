/** Cuts delimited text into rows of cells, keeping track of their lines. */
import { parse } from 'csv-parse/sync';
import type { Place } from '../reading.ts';

export interface Row extends Place {
  readonly cells: readonly string[];
  /** The line as it was typed, where the cells no longer show that. */
  readonly text?: string;
  /** Whether a number or bullet stood before it. */
  readonly marked?: boolean;
}

/** The cells of a row that hold something. */
export function filled(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

/** Rows from records that follow one another line by line. Empty rows are left out. */
export function rowsOf(records: readonly (readonly string[])[], cellsSpanLines = false): Row[] {
  const rows: Row[] = [];
  let end = 0;
  for (const record of records) {
    const line = end + 1;
    const text = record.join('');
    end = line + (cellsSpanLines && text.includes('\n') ? text.split('\n').length - 1 : 0);
    if (text.trim() !== '') rows.push({ line, end, cells: record.map((cell) => cell.trim()) });
  }
  return rows;
}

function parseQuoted(text: string, delimiter: string, isLenient: boolean): string[][] | undefined {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: isLenient,
      trim: delimiter !== '\t' && !isLenient,
    });
  } catch {
    return undefined;
  }
}

/** The rows of CSV or the like. Where the quotes are not in order, each line stands alone, so none is swallowed. */
export function delimitedRows(lines: readonly string[], delimiter: string): Row[] {
  const hasQuote = (line: string): boolean => line.includes('"');
  const records = lines.some(hasQuote) ? parseQuoted(lines.join('\n'), delimiter, false) : undefined;
  const alone = (line: string): string[] =>
    (hasQuote(line) ? parseQuoted(line, delimiter, true)?.[0] : undefined) ?? line.split(delimiter);
  return rowsOf(records ?? lines.map(alone), true);
}
