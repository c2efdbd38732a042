/** Frames of a terminal as one animated SVG. Blocks and borders are shapes, so that they join up in any font. */
import type { IBufferCell, Terminal } from '@xterm/headless';

export interface Frame {
  readonly rows: readonly string[];
  ms: number;
  /** The first such frame is shown where nothing may move. */
  readonly isStill: boolean;
}

const WIDTH = 10;
const HEIGHT = 20;
const MARGIN = 12;
const PAPER = '#16181d';
const INK = '#e5e5e5';
const COLOURS = ['#000', '#f26d78', '#3fd18f', '#e6c84f', '#5c9df5', '#d987e0', '#3fc5e0', INK];

/** Paths from a cell's top left corner. */
const BLOCKS: Record<string, string> = { '█': 'h10v20h-10z', '▀': 'h10v10h-10z', '▄': 'm0 10h10v10h-10z' };
const BORDERS: Record<string, string> = {
  '─': 'm0 10h10',
  '│': 'm5 0v20',
  '╭': 'm10 10q-5 0-5 5v5',
  '╮': 'm0 10q5 0 5 5v5',
  '╰': 'm10 10q-5 0-5-5v-5',
  '╯': 'm0 10q5 0 5-5v-5',
  '═': 'm0 8h10m-10 4h10',
  '║': 'm3 0v20m4-20v20',
  '╔': 'm10 8h-7v12m4 0v-8h3',
  '╗': 'm0 8h7v12m-4 0v-8h-3',
  '╚': 'm10 12h-7v-12m4 0v8h3',
  '╝': 'm0 12h7v-12m-4 0v8h-3',
};

function styleOf(cell: IBufferCell): string {
  const colour = cell.isFgPalette() ? COLOURS[cell.getFgColor() % 8] : INK;
  // An inverse cell is underlined instead, which needs no shape behind it.
  const line = cell.isStrikethrough() ? 'line-through' : cell.isInverse() ? 'underline' : 'none';
  return `color="${colour}" text-decoration="${line}"${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".6"' : ''}`;
}

function printCells(cells: readonly { text: string; x: number }[]): string {
  const path = (shapes: Record<string, string>, name: string): string => {
    const steps = cells.flatMap(({ text, x }) => (shapes[text] ? `M${x} 0${shapes[text]}` : [])).join('');
    return steps && `<path class="${name}" d="${steps}"/>`;
  };
  const letters = cells
    .filter(({ text }) => !BLOCKS[text] && !BORDERS[text])
    .map(
      ({ text, x }) => `<text x="${x + WIDTH / 2}" y="15">${text.replace('&', '&amp;').replace('<', '&lt;')}</text>`,
    );
  return path(BLOCKS, 'block') + path(BORDERS, 'border') + letters.join('');
}

/** Each row of the screen as SVG. */
export function rowsOf({ buffer, rows, cols }: Terminal): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const byStyle = new Map<string, { text: string; x: number }[]>();
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row)!.getCell(column)!;
      const style = styleOf(cell);
      const text = cell.getChars().trim();
      if (text) byStyle.set(style, [...(byStyle.get(style) ?? []), { text, x: column * WIDTH }]);
    }
    return [...byStyle].map(([style, cells]) => `<g ${style}>${printCells(cells)}</g>`).join('');
  });
}

/** The frames side by side, as a film that steps past a window. Each different row is written once. */
export function printFilm(frames: readonly Frame[], { rows, cols }: Terminal): string {
  const width = cols * WIDTH + 2 * MARGIN;
  const height = rows * HEIGHT + 2 * MARGIN;
  const distinct = [...new Set(frames.flatMap((frame) => frame.rows))];
  const startOf = (at: number): number => frames.slice(0, at).reduce((sum, { ms }) => sum + ms, 0);
  const total = startOf(frames.length);
  const showing = (at: number): string => `transform:translateX(${-at * width}px)`;
  const steps = frames.map((_, at) => `${((100 * startOf(at)) / total).toFixed(2)}%{${showing(at)}}`);
  const printFrame = (frame: Frame, at: number): string =>
    frame.rows
      .map((row, y) => `<use href="#r${distinct.indexOf(row)}" x="${at * width + MARGIN}" y="${y * HEIGHT + MARGIN}"/>`)
      .join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>
text{font-family:"DejaVu Sans Mono",Menlo,Consolas,monospace;font-size:16px;text-anchor:middle;fill:currentColor}
.block{fill:currentColor;shape-rendering:crispEdges}.border{fill:none;stroke:currentColor}
#film{${showing(frames.findIndex(({ isStill }) => isStill))};animation:play ${total}ms step-end infinite}
@media (prefers-reduced-motion){#film{animation:none}}
@keyframes play{${steps.join('')}}
</style>
<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>
<defs>
${distinct.map((row, at) => `<g id="r${at}">${row}</g>`).join('\n')}
</defs>
<g id="film">
${frames.map(printFrame).join('\n')}
</g>
</svg>
`;
}
