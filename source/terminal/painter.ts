/** Draws frames by writing only what has changed. */
import stringWidth from 'string-width';
import { changedPart } from './line-diff.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const CSI = '\x1b[';
const UNDERLINE = `${CSI}4m`;
// oxlint-disable-next-line no-control-regex -- a style starts with an escape
const INVERSE = /\x1b\[(?:\d+;)*7[;m]/;

/** Long runs of spaces as erasures, which take fewer bytes. An erased cell has no colour, so inverse ones stay. */
function shortened(text: string): string {
  return INVERSE.test(text) ? text : text.replace(/ {16,}/g, ({ length }) => `${CSI}${length}X${CSI}${length}C`);
}

/** Where the cursor belongs: at the underlined cell, which is a text field's caret. An input method opens there. */
function caretIn(lines: readonly string[]): string | undefined {
  const row = lines.findIndex((line) => line.includes(UNDERLINE));
  const before = lines[row]?.split(UNDERLINE)[0];
  return before === undefined ? undefined : `${CSI}${row + 1};${stringWidth(before) + 1}H`;
}

/** The output that turns the lines on screen into the next ones. It never clears the screen, so nothing flickers. */
export function repaint(shown: readonly string[], next: readonly string[], { columns, rows }: Size): string {
  let output = '';
  for (let row = 0; row < rows; row++) {
    const before = shown.length === 0 ? undefined : (shown[row] ?? '');
    const line = next[row] ?? '';
    if (line === before) continue;
    const part = before === undefined ? undefined : changedPart(before, line);
    const [column, text] = part ?? [0, line];
    // Erasing to the end of a full line would take its last character.
    output += `${CSI}${row + 1};${column + 1}H${shortened(text)}${!part && stringWidth(line) < columns ? `${CSI}K` : ''}`;
  }
  const caret = caretIn(next);
  const cursor = caret ? `${caret}${CSI}?25h` : shown.length === 0 || caretIn(shown) ? `${CSI}?25l` : '';
  return output && `${CSI}?2026h${output}${cursor}${CSI}?2026l`;
}
