/** Aligns text in columns, by its display width in a terminal. */
import stringWidth from 'string-width';

/** Returns one line for each row, with the cells padded so that they form columns. */
export function formatColumns(rows: readonly (readonly (string | number)[])[]): string[] {
  const measuredRows = rows.map((row) => row.map(String).map((text) => ({ text, width: stringWidth(text) })));
  const columnWidths: number[] = [];
  for (const row of measuredRows) {
    for (const [column, { width }] of row.entries()) columnWidths[column] = Math.max(columnWidths[column] ?? 0, width);
  }
  return measuredRows.map((row) => {
    const cells = row.map(({ text, width }, column) => text + ' '.repeat((columnWidths[column] ?? 0) - width));
    return cells.join('  ').trimEnd();
  });
}
