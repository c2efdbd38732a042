/** Finds the changed part of a styled line. A full ANSI tokenizer would delay each key more than the saved bytes do. */
import { getDisplay } from '../art/display.ts';

/* oxlint-disable no-control-regex -- style codes start with an escape */
/** Text of style codes and of characters that are one column wide, unless the display is wide: Latin, Cyrillic, arrows, boxes and blocks. */
const SINGLE_WIDTH_TEXT = /^[\x1b -~\xc0-\u024f\u0400-\u045f\u2190-\u2193\u2500-\u259f]*$/;
const ASCII_TEXT = /^[\x1b -~]*$/;
const STYLE_SEQUENCE = /\x1b\[([\d;]+)m/;
/* oxlint-enable no-control-regex */

/** The SGR codes that turn off bold, dim, underline, inverse and strikethrough. Any other style is a colour. */
const RESET_CODES: Readonly<Record<string, string>> = { 1: '22', 2: '22', 4: '24', 7: '27', 9: '29' };
const COLOUR_RESET_CODE = '39';
const ANY_RESET_CODE = /^(2\d|39)$/;

interface Cells {
  /** The line without its style codes. */
  readonly text: string;
  /** For each character, the SGR parameters that reset the terminal's style and then set the character's. */
  readonly styles: readonly string[];
}

function parseCells(line: string): Cells {
  const styles: string[] = [];
  let text = '';
  let activeCodes: string[] = [];
  // Splitting at a pattern with a group alternates between text and captured codes.
  line.split(STYLE_SEQUENCE).forEach((piece, index) => {
    if (index % 2 === 0) {
      const style = ['0', ...activeCodes].join(';');
      for (let count = 0; count < piece.length; count++) styles.push(style);
      text += piece;
    } else if (ANY_RESET_CODE.test(piece)) {
      activeCodes = activeCodes.filter((code) => (RESET_CODES[code] ?? COLOUR_RESET_CODE) !== piece);
    } else {
      activeCodes.push(piece);
    }
  });
  return { text, styles };
}

/** Returns the first column that differs and the output to write there, or `undefined` if the whole line must be written. */
export function findChangedPart(before: string, after: string): readonly [column: number, output: string] | undefined {
  if (!(getDisplay().isWide ? ASCII_TEXT : SINGLE_WIDTH_TEXT).test(before + after)) return undefined;
  const old = parseCells(before);
  const { text, styles } = parseCells(after);
  if (old.text.length !== text.length) return undefined;
  const hasChanged = (style: string, column: number): boolean =>
    text[column] !== old.text[column] || style !== old.styles[column];
  const first = Math.max(0, styles.findIndex(hasChanged));
  const last = styles.findLastIndex(hasChanged);
  let output = '';
  for (let column = first; column <= last; column++) {
    if (column === first || styles[column] !== styles[column - 1]) output += `\x1b[${styles[column]}m`;
    output += text[column];
  }
  return [first, `${output}\x1b[0m`];
}
