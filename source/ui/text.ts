/** Cuts and wraps text by the width that a terminal gives it. Ink's own cut counts Indic letters too narrow. */
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

let segmenter: Intl.Segmenter | undefined;

/** Text as the characters that a reader sees: an accented letter or an emoji is one. */
export function splitGraphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** As many of the characters as fit. */
export function takeWhileFits(characters: readonly string[], width: number): string[] {
  let used = 0;
  const firstOver = characters.findIndex((character) => (used += stringWidth(character)) > width);
  return characters.slice(0, firstOver < 0 ? undefined : firstOver);
}

/** Text that is too wide, cut short with an ellipsis. */
export function truncate(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  return width < 1 ? '' : `${takeWhileFits(splitGraphemes(text), width - 1).join('')}…`;
}

/** The first of some texts that fits a width, or else the last. */
export function findFirstFitting(texts: readonly string[], width: number): string {
  return texts.find((text) => stringWidth(text) <= width) ?? texts.at(-1) ?? '';
}

/** Text cut to a width, and filled up with spaces to that width or a greater one. */
export function padToWidth(text: string, width: number, filledTo = width): string {
  const cut = truncate(text, width);
  return cut + ' '.repeat(filledTo - stringWidth(cut));
}

/** Text in the middle of a width. */
export function centreText(text: string, width: number): string {
  return padToWidth(' '.repeat(Math.max(0, Math.floor((width - stringWidth(text)) / 2))) + text, width);
}

/** Text broken into lines of a width. */
export function wrap(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, Math.max(2, width), { hard: true }).split('\n');
}

/** Items side by side in rows of a width, with a gap between them. None is broken. */
export function packIntoRows<T>(items: readonly T[], textOf: (item: T) => string, width: number, gap: number): T[][] {
  const rows: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    const needed = stringWidth(textOf(item));
    if (used + gap + needed > width) {
      rows.push([]);
      used = -gap;
    }
    rows.at(-1)?.push(item);
    used += gap + needed;
  }
  return rows;
}
