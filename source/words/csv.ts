/** Rows as CSV in which all text stays text. */
import { GRAMMAR_MARK } from './entry.ts';

/** A cell that a spreadsheet will not run. The reader takes the apostrophe off again, and leaves a quoted word as it is. */
function printCell(text: string): string {
  const inert = text.replace(/^'*[=+\-@]/, "'$&");
  return /[",;]|^#/.test(inert) || GRAMMAR_MARK.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Rows of printable text. Excel needs the byte order mark to show accents. */
export function printCsvRows(rows: readonly (readonly string[])[]): string {
  const text = rows.map((row) => `${row.map(printCell).join(',')}\n`).join('');
  return /[^\n -~]/.test(text) ? `\ufeff${text}` : text;
}
