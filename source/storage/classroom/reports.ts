/** Writes a class's marks as a spreadsheet. */
import stringWidth from 'string-width';
import { loadDependency } from '../../package-files.ts';
import { printCsvRows } from '../../words/csv.ts';

/** One table. Its first row is its headings, and `null` is an empty cell. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly (string | number | null)[])[];
}

const MIN_COLUMN_WIDTH = 8;
const MAX_COLUMN_WIDTH = 40;

function measureColumns({ rows }: Sheet): { width: number }[] {
  return (rows[0] ?? []).map((_, column) => {
    const widest = rows.reduce((width, row) => Math.max(width, stringWidth(String(row[column] ?? '')) + 2), 0);
    return { width: Math.max(MIN_COLUMN_WIDTH, Math.min(MAX_COLUMN_WIDTH, widest)) };
  });
}

/** Escapes text such as `_x0041_`, which a workbook would read as the code of a character. Hucre does not. */
function escapeCell(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

/** Returns one sheet as CSV. */
export function printCsvSheet({ rows }: Sheet): string {
  return printCsvRows(rows.map((row) => row.map((cell) => String(cell ?? ''))));
}

/** Returns the bytes of a workbook. Text is stored as text, so a spreadsheet neither runs nor converts it. */
export function printWorkbook(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const { writeXlsx } = loadDependency('hucre/xlsx') as typeof import('hucre/xlsx');
  return writeXlsx({
    sheets: sheets.map((sheet) => ({
      name: sheet.name,
      rows: sheet.rows.map((row) => row.map((cell) => (typeof cell === 'string' ? escapeCell(cell) : cell))),
      columns: measureColumns(sheet),
      freezePane: { rows: 1, columns: 1 },
    })),
  });
}
