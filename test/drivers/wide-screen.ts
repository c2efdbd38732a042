/** Makes a headless xterm draw characters of ambiguous width wide, as many East Asian terminals do. */
import { eastAsianWidth } from 'get-east-asian-width';

const isMark = (codePoint) => /\p{Mn}/u.test(String.fromCodePoint(codePoint));
const wcwidth = (codePoint) => (isMark(codePoint) ? 0 : eastAsianWidth(codePoint, { ambiguousAsWide: true }));

/** Gives an xterm the widths of such a terminal. */
export function widen(screen) {
  screen.unicode.register({
    version: 'wide',
    wcwidth,
    // Bits 1 and 2 hold the width. Bit 0 joins a mark to the cell before it, whose width it takes.
    charProperties: (codePoint, preceding) => (isMark(codePoint) ? (preceding & 6) | 1 : wcwidth(codePoint) << 1),
  });
  screen.unicode.activeVersion = 'wide';
}

/** Returns the characters in one column of an xterm, from the top down. */
export function readColumn(screen, column) {
  const readCell = (_, row) => screen.buffer.active.getLine(row).getCell(column).getChars() || ' ';
  return Array.from({ length: screen.rows }, readCell).join('');
}
