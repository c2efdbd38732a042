/** Lines text up in columns, by the width that a terminal gives it. */
import stringWidth from 'string-width';

/** Rows as lines, with their cells in columns. */
export function formatColumns(rows: readonly (readonly (string | number)[])[]): string[] {
  const measured = rows.map((row) => row.map(String).map((text) => ({ text, width: stringWidth(text) })));
  const widths: number[] = [];
  for (const row of measured) row.forEach(({ width }, at) => (widths[at] = Math.max(widths[at] ?? 0, width)));
  return measured.map((row) =>
    row
      .map(({ text, width }, at) => text + ' '.repeat((widths[at] ?? 0) - width))
      .join('  ')
      .trimEnd(),
  );
}
