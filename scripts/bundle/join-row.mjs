/** Builds a row of Ink's frame from whole texts. Ink itself parses every text into styled cells, and prints them again. */
import stringWidth from 'string-width';

/**
 * Returns the row for texts that each start at a column `x`, and that each end their own styles. Where two overlap,
 * `sliceAnsi` cuts off the start of the one on the right.
 */
export function joinRow(pieces, sliceAnsi) {
  let row = '';
  let column = 0;
  for (const { x, text } of pieces.sort((a, b) => a.x - b.x)) {
    row += x < column ? sliceAnsi(text, column - x) : ' '.repeat(x - column) + text;
    column = Math.max(column, x + stringWidth(text));
  }
  return row.trimEnd();
}
