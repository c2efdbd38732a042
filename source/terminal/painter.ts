/** Draws frames by writing only the lines that changed. */
import stringWidth from 'string-width';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const CSI = '\x1b[';

/** The output that turns the lines on screen into the next ones. It never clears the screen, so nothing flickers. */
export function repaint(shown: readonly string[], next: readonly string[], { columns, rows }: Size): string {
  let output = '';
  for (let row = 0; row < rows; row++) {
    const line = next[row] ?? '';
    if (line === (shown.length === 0 ? undefined : (shown[row] ?? ''))) continue;
    const shortened = line.replace(/ {16,}/g, ({ length }) => `${CSI}${length}X${CSI}${length}C`);
    // Erasing to the end of a full line would take its last character.
    output += `${CSI}${row + 1};1H${shortened}${stringWidth(line) < columns ? `${CSI}K` : ''}`;
  }
  return output && `${CSI}?2026h${output}${CSI}?2026l`;
}
