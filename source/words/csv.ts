/** Prints CSV that is safe to open in a spreadsheet. */

/** Prints a cell. A leading apostrophe keeps it from running as a formula, and the reader removes that again. */
function printCell(text: string, alsoQuote?: RegExp): string {
  const escaped = text.replace(/^'*[=+\-@]/, "'$&");
  const needsQuotes = /[",;]|^#/.test(escaped) || alsoQuote?.test(escaped);
  return needsQuotes ? `"${escaped.replaceAll('"', '""')}"` : escaped;
}

/**
 * Prints rows of printable text. Cells that match `alsoQuote` are quoted although CSV does not require it. Text
 * beyond ASCII gets a byte order mark, which Excel needs to show accents.
 */
export function printCsvRows(rows: readonly (readonly string[])[], alsoQuote?: RegExp): string {
  const text = rows.map((row) => `${row.map((cell) => printCell(cell, alsoQuote)).join(',')}\n`).join('');
  return /[^\n -~]/.test(text) ? `\ufeff${text}` : text;
}
