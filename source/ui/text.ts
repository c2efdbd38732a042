/**
 * Truncates, pads and wraps text by its width in a terminal. Ink's own truncation underestimates the width of Indic
 * letters.
 */
import { stringWidth, wrapToWidth } from '../art/text-width.ts';

let segmenter: Intl.Segmenter | undefined;

/** Splits text into graphemes, so that an accented letter or an emoji is one item. */
export function splitGraphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Counts the leading items whose total width is at most `width`. */
export function countFitting<T>(items: readonly T[], width: number, measure: (item: T) => number): number {
  let usedWidth = 0;
  let count = 0;
  for (const item of items) {
    usedWidth += measure(item);
    if (usedWidth > width) break;
    count++;
  }
  return count;
}

/** Returns the leading characters that fit in `width` columns. */
export function takeWhileFits(characters: readonly string[], width: number): string[] {
  return characters.slice(0, countFitting(characters, width, stringWidth));
}

/** Truncates text to `width` columns. Text that was cut ends in an ellipsis. */
export function truncate(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  return width < 1 ? '' : `${takeWhileFits(splitGraphemes(text), width - 1).join('')}…`;
}

/** Shortens text by cutting out its middle. */
export function truncateMiddle(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const end = takeWhileFits(splitGraphemes(text).reverse(), Math.floor(width / 2))
    .reverse()
    .join('');
  return truncate(text, width - stringWidth(end)) + end;
}

/** Returns the first text that fits in `width` columns, or the last text if none fits. */
export function findFirstFitting(texts: readonly string[], width: number): string {
  return texts.find((text) => stringWidth(text) <= width) ?? texts.at(-1) ?? '';
}

/** Truncates text to `width` columns, then pads it with spaces to `paddedWidth`, which must not be smaller. */
export function padToWidth(text: string, width: number, paddedWidth = width): string {
  const truncated = truncate(text, width);
  return truncated + ' '.repeat(paddedWidth - stringWidth(truncated));
}

/** Centres text in `width` columns by padding it with spaces. */
export function centreText(text: string, width: number): string {
  const indent = Math.max(0, Math.floor((width - stringWidth(text)) / 2));
  return padToWidth(' '.repeat(indent) + text, width);
}

/** Wraps text into lines of at most `width` columns. A longer word is split. */
export function wrap(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapToWidth(text, Math.max(2, width));
}

/** Packs items into rows of at most `width` columns, with `gap` columns between items. An item is never split. */
export function packIntoRows<T>(items: readonly T[], getText: (item: T) => string, width: number, gap: number): T[][] {
  const rows: T[][] = [];
  // Starting at Infinity makes the first item open a row.
  let usedWidth = Infinity;
  for (const item of items) {
    const itemWidth = stringWidth(getText(item));
    if (usedWidth + gap + itemWidth > width) {
      rows.push([]);
      usedWidth = -gap;
    }
    rows.at(-1)?.push(item);
    usedWidth += gap + itemWidth;
  }
  return rows;
}
