/** Charts made of text. */
import stringWidth from 'string-width';

export type Bars = readonly (readonly [label: string, value: number])[];

/** A bar chart, one row a bar, each row as its label, its bar and its figure. Rows are at most `width` wide. */
export function barChart(
  bars: Bars,
  width: number,
  formatNumber: (value: number) => string,
): (readonly [string, string, string])[] {
  const most = Math.max(1, ...bars.map(([, value]) => value));
  const labelWidth = Math.max(...bars.map(([label]) => stringWidth(label)));
  const room = Math.max(1, width - labelWidth - formatNumber(most).length - 2);
  return bars.map(([label, value]) => [
    `${' '.repeat(labelWidth - stringWidth(label))}${label} `,
    '■'.repeat(Math.ceil((room * value) / most)),
    `${value > 0 ? ' ' : ''}${formatNumber(value)}`,
  ]);
}

/** One block a value, from the lowest to the highest. */
export function sparkline(values: readonly number[]): string {
  const least = Math.min(...values);
  const most = Math.max(...values);
  return values
    .map((value) => '▁▂▃▄▅▆▇█'[most === least ? 3 : Math.round((7 * (value - least)) / (most - least))])
    .join('');
}

/** A chart of upright columns from 0 to `most`, as rows from the top down. Few values get wide columns. */
export function columnChart(
  values: readonly number[],
  most: number,
  { width, height }: { readonly width: number; readonly height: number },
): string[] {
  const step = Math.max(1, Math.min(4, Math.floor(width / values.length)));
  return Array.from({ length: height }, (_, row) =>
    values
      .map((value) => {
        const eighths = Math.max(1, Math.round((8 * height * value) / most)) - 8 * (height - 1 - row);
        const block = ' ▁▂▃▄▅▆▇█'.charAt(Math.max(0, Math.min(8, eighths)));
        return block.repeat(Math.max(1, step - 1)).padEnd(step);
      })
      .join(''),
  );
}
