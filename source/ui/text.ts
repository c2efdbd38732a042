/** Lines of toned text as plain data, so that a screen can count and fit them before it draws. */
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { type Bars, barChart } from '../art/charts.ts';
import { charactersOf } from './edit-text.ts';
import type { Tone } from './theme.ts';

export type Span = string | readonly [text: string, tone: Tone];
export type Line = readonly Span[];

export const BLANK: Line = [];

/** A span's text. */
export function textOf(span: Span): string {
  return typeof span === 'string' ? span : span[0];
}

/** How many columns a line takes. */
export function widthOf(line: Line): number {
  return stringWidth(line.map(textOf).join(''));
}

/** Text broken into lines of a width. */
export function wrap(text: string, width: number, tone: Tone = 'plain'): Line[] {
  const lines = stringWidth(text) <= width ? [text] : wrapAnsi(text, Math.max(1, width), { hard: true }).split('\n');
  return lines.map((line) => [[line, tone]]);
}

/** As many of the characters as fit. */
export function within(characters: readonly string[], width: number): string[] {
  let used = 0;
  const firstOver = characters.findIndex((character) => (used += stringWidth(character)) > width);
  return characters.slice(0, firstOver < 0 ? undefined : firstOver);
}

/** A line that is too wide, cut short with an ellipsis. Ink's own cut counts Indic letters too narrow. */
export function cut(line: Line, width: number): Line {
  if (widthOf(line) <= width) return line;
  const kept: Span[] = [];
  let room = width - 1;
  for (const span of line) {
    if (room < 0) break;
    const [text, tone] = typeof span === 'string' ? [span, 'plain' as const] : span;
    const needed = stringWidth(text);
    kept.push(needed <= room ? span : [`${within(charactersOf(text), room).join('')}…`, tone]);
    room -= needed;
  }
  return kept;
}

/** Text cut or padded to exactly a width. */
export function fit(text: string, width: number): string {
  const kept = cut([text], width).map(textOf).join('');
  return kept + ' '.repeat(Math.max(0, width - stringWidth(kept)));
}

/** At most `count` lines, with an ellipsis if some had to go. */
export function clamp(lines: readonly Line[], count: number): Line[] {
  const kept = lines.slice(0, Math.max(0, count));
  return kept.length < lines.length && kept.length > 0 ? kept.with(-1, [...(kept.at(-1) ?? []), ['…', 'faint']]) : kept;
}

/** At least `count` lines, so that what stands below does not jump. */
export function reserve(lines: readonly Line[], count: number): Line[] {
  return [...lines, ...Array.from({ length: count - lines.length }, () => BLANK)];
}

/** Blocks one below another, with a blank line between them if the height has room for that. */
export function stack(blocks: readonly (readonly Line[])[], height = Infinity): Line[] {
  const present = blocks.filter((block) => block.length > 0);
  const hasRoom = present.flat().length + present.length - 1 <= height;
  return present.flatMap((block, at) => (at > 0 && hasRoom ? [BLANK, ...block] : block));
}

/** Items side by side with a gap, going on to another line when one is full. */
export function flow(items: readonly Line[], width: number, gap: number): Line[] {
  const lines: Span[][] = [];
  let used = Infinity;
  for (const item of items) {
    const itemWidth = widthOf(item);
    const fits = used + gap + itemWidth <= width;
    if (fits) lines.at(-1)?.push(' '.repeat(gap), ...item);
    else lines.push([...item]);
    used = fits ? used + gap + itemWidth : itemWidth;
  }
  return lines;
}

/** Two blocks side by side; the left one is `width` wide. */
export function beside(left: readonly Line[], width: number, right: readonly Line[]): Line[] {
  return reserve(left, right.length).map((line, at) => [
    ...(widthOf(line) < width
      ? [...line, ' '.repeat(width - widthOf(line))]
      : [fit(line.map(textOf).join(''), width - 1), ' ']),
    ...(right[at] ?? []),
  ]);
}

/** Rows in columns. `toneOf` gives each cell's tone, and a cell is cut at `widest`. */
export function table(
  rows: readonly (readonly string[])[],
  toneOf: (row: number, column: number) => Tone,
  widest = 60,
): Line[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.min(widest, Math.max(...rows.map((row) => stringWidth(row[at] ?? '')))),
  );
  return rows.map((cells, row) =>
    cells.map(
      (cell, at): Span => [at === cells.length - 1 ? cell : `${fit(cell, widths[at] ?? 0)}  `, toneOf(row, at)],
    ),
  );
}

/** A bar chart under its title. A screen reader gets the figures alone. */
export function chart(title: string, bars: Bars, width: number, isRead: boolean): Line[] {
  return [
    [[title, 'accent']],
    ...barChart(bars, width).map(
      ([label, bar, value]): Line => [label, [isRead ? ':' : bar, 'cool'], [value, 'faint']],
    ),
  ];
}
