/** Draws charts with block characters. */
import { stringWidth } from './text-width.ts';

/** The data for a bar chart. */
export type Bars = readonly (readonly [label: string, value: number])[];

/** Indexed by how many eighths of the cell are filled. */
const EIGHTH_BLOCKS = ' ▁▂▃▄▅▆▇█';
const SPARKLINE_BLOCKS = '▁▂▃▄▅▆▇█';
/** Drawn for every value if they are all equal. */
const FLAT_SPARKLINE_BLOCK = '▄';
/** The widest column, including the gap after it. */
const MAX_COLUMN_WIDTH = 4;

/**
 * Draws a horizontal bar chart, at most `width` wide. Each row is returned in three parts, to be coloured separately.
 */
export function barChart(
  bars: Bars,
  width: number,
  formatNumber: (value: number) => string,
): (readonly [label: string, bar: string, value: string])[] {
  const max = Math.max(1, ...bars.map(([, value]) => value));
  const labelWidth = Math.max(...bars.map(([label]) => stringWidth(label)));
  // There is a space on each side of the bar.
  const maxBarWidth = Math.max(1, width - labelWidth - formatNumber(max).length - 2);
  return bars.map(([label, value]) => [
    `${' '.repeat(labelWidth - stringWidth(label))}${label} `,
    '■'.repeat(Math.ceil((maxBarWidth * value) / max)),
    `${value > 0 ? ' ' : ''}${formatNumber(value)}`,
  ]);
}

/**
 * Draws one block for each value, scaled so that the smallest value gets the lowest block and the largest the highest.
 */
export function sparkline(values: readonly number[]): string {
  const min = Math.min(...values);
  const max = Math.max(...values);
  if (min === max) return FLAT_SPARKLINE_BLOCK.repeat(values.length);
  const topLevel = SPARKLINE_BLOCKS.length - 1;
  return values.map((value) => SPARKLINE_BLOCKS[Math.round((topLevel * (value - min)) / (max - min))]).join('');
}

/**
 * Draws vertical columns on a scale from 0 to `max`, as rows from the top down. Fewer values get wider columns, and a
 * missing value leaves its column empty.
 */
export function columnChart(
  values: readonly (number | undefined)[],
  max: number,
  { width, height }: { readonly width: number; readonly height: number },
): string[] {
  const columnWidth = Math.max(1, Math.min(MAX_COLUMN_WIDTH, Math.floor(width / values.length)));
  return Array.from({ length: height }, (_, row) =>
    values
      .map((value) => {
        const totalEighths = value === undefined ? 0 : Math.max(1, Math.round((8 * height * value) / max));
        const eighthsBelow = 8 * (height - 1 - row);
        const block = EIGHTH_BLOCKS.charAt(Math.max(0, Math.min(8, totalEighths - eighthsBelow)));
        return block.repeat(Math.max(1, columnWidth - 1)).padEnd(columnWidth);
      })
      .join(''),
  );
}
