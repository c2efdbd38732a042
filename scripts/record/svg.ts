/** Renders frames of a terminal as one animated SVG. Blocks and borders are drawn as shapes, so they join in any font. */
import type { IBufferCell, Terminal } from '@xterm/headless';

/** One state of the screen. */
export interface Frame {
  /** The SVG of each row. */
  readonly rows: readonly string[];
  /** How long it is shown. */
  ms: number;
  /** The first such frame is the static image for viewers who prefer reduced motion. */
  readonly isPoster: boolean;
}

const CELL_WIDTH = 10;
const CELL_HEIGHT = 20;
const BASELINE = 15;
const MARGIN = 12;
const BACKGROUND = '#16181d';
const FOREGROUND = '#e5e5e5';
/** The colours that the default theme uses, by their numbers in the terminal's palette. */
const COLOURS: Record<number, string> = {
  1: '#f26d78',
  2: '#3fd18f',
  4: '#5c9df5',
  5: '#d987e0',
  6: '#3fc5e0',
  136: '#af8700',
};

/** SVG path data for each character, relative to its cell's top left corner. */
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

/** A character, and the x coordinate of its cell. */
interface Cell {
  readonly text: string;
  readonly x: number;
}

function textDecoration(cell: IBufferCell): string {
  if (cell.isStrikethrough()) return 'line-through';
  // An inverse cell is underlined instead, so that it needs no background shape.
  return cell.isInverse() ? 'underline' : 'none';
}

/** Returns the SVG attributes for a cell's style. */
function formatStyle(cell: IBufferCell): string {
  const colour = cell.isFgPalette() ? COLOURS[cell.getFgColor()] : FOREGROUND;
  const attributes = [`color="${colour}"`, `text-decoration="${textDecoration(cell)}"`];
  if (cell.isBold()) attributes.push('font-weight="bold"');
  if (cell.isDim()) attributes.push('opacity=".6"');
  return attributes.join(' ');
}

function renderCells(cells: readonly Cell[]): string {
  const renderPath = (shapes: Record<string, string>, className: string): string => {
    const steps = cells.flatMap(({ text, x }) => (shapes[text] ? `M${x} 0${shapes[text]}` : [])).join('');
    return steps && `<path class="${className}" d="${steps}"/>`;
  };
  const letters = cells
    .filter(({ text }) => !BLOCKS[text] && !BORDERS[text])
    .map(
      ({ text, x }) =>
        `<text x="${x + CELL_WIDTH / 2}" y="${BASELINE}">${text.replace('&', '&amp;').replace('<', '&lt;')}</text>`,
    );
  return renderPath(BLOCKS, 'block') + renderPath(BORDERS, 'border') + letters.join('');
}

/** Returns the SVG of each row of the screen. */
export function renderRows({ buffer, rows, cols }: Terminal): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const byStyle = new Map<string, Cell[]>();
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row)!.getCell(column)!;
      const style = formatStyle(cell);
      const text = cell.getChars().trim();
      if (text) byStyle.set(style, [...(byStyle.get(style) ?? []), { text, x: column * CELL_WIDTH }]);
    }
    return [...byStyle].map(([style, cells]) => `<g ${style}>${renderCells(cells)}</g>`).join('');
  });
}

/** Returns the whole SVG. The frames lie side by side, and CSS slides each into view. Equal rows are defined once. */
export function renderAnimation(frames: readonly Frame[], { rows, cols }: Terminal): string {
  const width = cols * CELL_WIDTH + 2 * MARGIN;
  const height = rows * CELL_HEIGHT + 2 * MARGIN;
  const uniqueRows = [...new Set(frames.flatMap((frame) => frame.rows))];
  const startMs = (index: number): number => frames.slice(0, index).reduce((sum, { ms }) => sum + ms, 0);
  const totalMs = startMs(frames.length);
  const slideTo = (index: number): string => `transform:translateX(${-index * width}px)`;
  const steps = frames.map((_, index) => `${((100 * startMs(index)) / totalMs).toFixed(2)}%{${slideTo(index)}}`);
  const renderFrame = (frame: Frame, index: number): string =>
    frame.rows
      .map(
        (row, y) =>
          `<use href="#r${uniqueRows.indexOf(row)}" x="${index * width + MARGIN}" y="${y * CELL_HEIGHT + MARGIN}"/>`,
      )
      .join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>
text{font-family:"DejaVu Sans Mono",Menlo,Consolas,monospace;font-size:16px;text-anchor:middle;fill:currentColor}
.block{fill:currentColor;shape-rendering:crispEdges}.border{fill:none;stroke:currentColor}
#film{${slideTo(frames.findIndex(({ isPoster }) => isPoster))};animation:play ${totalMs}ms step-end infinite}
@media (prefers-reduced-motion){#film{animation:none}}
@keyframes play{${steps.join('')}}
</style>
<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>
<defs>
${uniqueRows.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}
</defs>
<g id="film">
${frames.map(renderFrame).join('\n')}
</g>
</svg>
`;
}
