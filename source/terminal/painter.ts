/** Computes the terminal output that updates one frame to the next. */
import { stringWidth } from '../art/text-width.ts';
import { findChangedPart } from './line-diff.ts';

/** A window's size in character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const CSI = '\x1b[';
const UNDERLINE = `${CSI}4m`;
const ERASE_TO_LINE_END = `${CSI}K`;
const SHOW_CURSOR = `${CSI}?25h`;
const HIDE_CURSOR = `${CSI}?25l`;
/** A terminal that supports synchronized output shows everything between these two at once. */
const BEGIN_UPDATE = `${CSI}?2026h`;
const END_UPDATE = `${CSI}?2026l`;
// oxlint-disable-next-line no-control-regex -- style codes start with an escape
const INVERSE = /\x1b\[(?:\d+;)*7[;m]/;

/** Returns the sequence that moves the cursor to a zero-based position. */
function moveCursor(row: number, column: number): string {
  return `${CSI}${row + 1};${column + 1}H`;
}

/** Replaces long runs of spaces with shorter erase sequences. Erased cells lose their colour, so inverse text is kept. */
function compressSpaces(text: string): string {
  return INVERSE.test(text) ? text : text.replace(/ {16,}/g, ({ length }) => `${CSI}${length}X${CSI}${length}C`);
}

/** Returns the sequence that moves the cursor to a text field's caret, which is the frame's underlined cell, if any. */
function moveToCaret(lines: readonly string[]): string | undefined {
  const row = lines.findIndex((line) => line.includes(UNDERLINE));
  const beforeCaret = lines[row]?.split(UNDERLINE)[0];
  return beforeCaret === undefined ? undefined : moveCursor(row, stringWidth(beforeCaret));
}

/** Returns the output that shows the cursor at the caret, where an input method opens, or hides it if it may be visible. */
function updateCursor(previous: readonly string[], next: readonly string[]): string {
  const move = moveToCaret(next);
  if (move) return move + SHOW_CURSOR;
  return previous.length === 0 || moveToCaret(previous) ? HIDE_CURSOR : '';
}

/** Returns the output that updates one row. `before` is `undefined` if the row's present content is unknown. */
function repaintRow(row: number, before: string | undefined, after: string, columns: number): string {
  if (after === before) return '';
  const part = before === undefined ? undefined : findChangedPart(before, after);
  if (part) {
    const [column, text] = part;
    return moveCursor(row, column) + compressSpaces(text);
  }
  // After a line of full width, the cursor is on its last character, which erasing would remove.
  return moveCursor(row, 0) + compressSpaces(after) + (stringWidth(after) < columns ? ERASE_TO_LINE_END : '');
}

/**
 * Returns the output that turns the lines on screen into the next ones. If `previous` is empty, every row is written.
 * It never clears the screen, so nothing flickers.
 */
export function repaint(previous: readonly string[], next: readonly string[], { columns, rows }: Size): string {
  let output = '';
  for (let row = 0; row < rows; row++) {
    const before = previous.length === 0 ? undefined : (previous[row] ?? '');
    output += repaintRow(row, before, next[row] ?? '', columns);
  }
  return output === '' ? '' : BEGIN_UPDATE + output + updateCursor(previous, next) + END_UPDATE;
}
