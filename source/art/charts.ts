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
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values
    .map((value) => '▁▂▃▄▅▆▇█'[most === least ? 3 : Math.round((7 * (value - least)) / (most - least))])
    .join('');
}
