/** Chooses the largest layout in which the word fits: block letters, tiles or spaced text. */
import stringWidth from 'string-width';
import { GLYPH_SIZE, hasGlyph, type Scale } from '../../art/font.ts';
import type { BoxSize } from '../layout.ts';
import { countFitting } from '../text.ts';

/** One character of the word. A `new` letter has just been found, and an `unfound` letter is revealed after a loss. */
export interface LetterCell {
  readonly text: string;
  readonly state: 'blank' | 'caret' | 'typed' | 'found' | 'new' | 'won' | 'unfound';
}

/** The word's cells, row by row. A phrase wraps at its spaces. */
export type CellRows = readonly (readonly LetterCell[])[];

/** How the word is rendered. In the `block` layout, `text` repeats the word as plain text below the block letters. */
export type WordLayout = { readonly rows: CellRows; readonly height: number } & (
  | { readonly kind: 'block'; readonly scale: Scale; readonly gap: number; readonly text: CellRows }
  | { readonly kind: 'tiles'; readonly padding: number }
  | { readonly kind: 'text' }
);

/**
 * The scales to try, largest first. Each width is tried with stretched pixels first, since a long word may have height
 * to spare.
 */
const BLOCK_SCALES = [5, 4, 3, 2, 1].flatMap((size): Scale[] => [
  [size, size + 1],
  [size, size],
]);
const TILE_ROWS = 3;
const TILE_BORDER_WIDTH = 2;

/**
 * Returns the width of a tile, including the gap after it. A space is not drawn as a tile, but takes the same width.
 */
export function tileWidth({ text }: LetterCell, padding: number): number {
  // `padding` applies three times: on each side of the letter, and as the gap after the tile.
  return stringWidth(text) + TILE_BORDER_WIDTH + 3 * padding;
}

/** Wraps cells into rows, at spaces where possible. `hasSplitWord` is true if a word was wider than a row. */
function wrapCells(
  cells: readonly LetterCell[],
  width: number,
  measure: (cell: LetterCell) => number,
): { rows: CellRows; hasSplitWord: boolean } {
  const rows: LetterCell[][] = [];
  let rest = cells;
  let hasSplitWord = false;
  while (rest.length > 0) {
    let end = countFitting(rest, width, measure);
    if (end < rest.length) {
      const lastSpace = rest.slice(0, end + 1).findLastIndex(({ text }) => text === ' ');
      if (lastSpace > 0) {
        end = lastSpace;
      } else {
        end = Math.max(1, end);
        hasSplitWord = true;
      }
    }
    rows.push(rest.slice(0, end));
    // A space at a line break is dropped.
    rest = rest.slice(rest[end]?.text === ' ' ? end + 1 : end);
  }
  return { rows, hasSplitWord };
}

/**
 * Returns the largest layout that fits: block letters, then tiles, then spaced text, which is used even if it is too
 * tall. `letters` are all the letters that may be revealed, so that a word whose script has no block letters uses tiles
 * from the start.
 */
export function fitWord(
  cells: readonly LetterCell[],
  letters: readonly string[],
  { width, height }: BoxSize,
): WordLayout {
  // Each cell is measured with the gap after it. A row's last cell needs no gap, so one gap is added to the width.
  const text = wrapCells(cells, width + 1, (cell) => stringWidth(cell.text) + 1).rows;
  const hasAllGlyphs = [...letters, ...cells.map((cell) => cell.text)].every(hasGlyph);
  for (const scale of hasAllGlyphs ? BLOCK_SCALES : []) {
    const [scaleX, scaleY] = scale;
    const { rows, hasSplitWord } = wrapCells(cells, width + scaleX, () => GLYPH_SIZE.width * scaleX);
    const gap = scaleY > 2 ? 1 : 0;
    const neededRows = rows.length * GLYPH_SIZE.height * scaleY + gap + text.length;
    if (!hasSplitWord && neededRows <= height) return { kind: 'block', scale, rows, gap, text, height: neededRows };
  }
  for (const padding of [1, 0]) {
    const { rows, hasSplitWord } = wrapCells(cells, width, (cell) => tileWidth(cell, padding));
    const neededRows = rows.length * TILE_ROWS;
    if (!hasSplitWord && neededRows <= height) return { kind: 'tiles', padding, rows, height: neededRows };
  }
  return { kind: 'text', rows: text, height: text.length };
}
