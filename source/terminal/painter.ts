/** Draws frames by writing only what has changed. */
import stringWidth from 'string-width';
import { changedPart } from './line-diff.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const CSI = '\x1b[';
// oxlint-disable-next-line no-control-regex -- a style starts with an escape
const INVERSE = /\x1b\[(?:\d+;)*7[;m]/;

/** Long runs of spaces as erasures, which take fewer bytes. An erased cell has no colour, so inverse ones stay. */
function shortened(text: string): string {
  return INVERSE.test(text) ? text : text.replace(/ {16,}/g, ({ length }) => `${CSI}${length}X${CSI}${length}C`);
}

/** The output that turns the lines on screen into the next ones. It never clears the screen, so nothing flickers. */
export function repaint(shown: readonly string[], next: readonly string[], { columns, rows }: Size): string {
  let output = '';
  for (let row = 0; row < rows; row++) {
    const [before, line] = [shown.length === 0 ? undefined : (shown[row] ?? ''), next[row] ?? ''];
    if (line === before) continue;
    const part = before === undefined ? undefined : changedPart(before, line);
    const [column, text] = part ?? [0, line];
    // Erasing to the end of a full line would take its last character.
    output += `${CSI}${row + 1};${column + 1}H${shortened(text)}${!part && stringWidth(line) < columns ? `${CSI}K` : ''}`;
  }
  return output && `${CSI}?2026h${output}${CSI}?2026l`;
}
