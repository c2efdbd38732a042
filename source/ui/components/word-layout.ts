/** Chooses the largest layout in which the word fits: block letters, tiles or spaced text. */
import { type BlockSize, countBlockRows, listBlockSizes } from '../../art/block-word.ts';
import { GLYPH_SIZE, hasGlyph } from '../../art/font.ts';
import { stringWidth } from '../../art/text-width.ts';
import type { BoxSize } from '../layout.ts';
import { countFitting } from '../text.ts';

/** One character of the word. A `new` letter has just been found, and an `unfound` letter is revealed after a loss. */
export interface LetterCell {
  readonly text: string;
  readonly state: 'blank' | 'caret' | 'typed' | 'found' | 'new' | 'won' | 'unfound';
}

/** The word's cells, row by row. A phrase wraps at its spaces. */
export type CellRows = readonly (readonly LetterCell[])[];

/** How the word is rendered. */
export type WordLayout = { readonly rows: CellRows; readonly height: number } & (
  | { readonly kind: 'block'; readonly size: BlockSize }
  | { readonly kind: 'tiles'; readonly padding: number }
  | { readonly kind: 'text' }
);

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

/** Returns the largest tiles that fit, or else spaced text, which is used even if it is too tall. */
export function fitTiles(cells: readonly LetterCell[], { width, height }: BoxSize): WordLayout {
  for (const padding of [1, 0]) {
    const { rows, hasSplitWord } = wrapCells(cells, width, (cell) => tileWidth(cell, padding));
    const neededRows = rows.length * TILE_ROWS;
    if (!hasSplitWord && neededRows <= height) return { kind: 'tiles', padding, rows, height: neededRows };
  }
  const { rows } = wrapCells(cells, width + 1, (cell) => stringWidth(cell.text) + 1);
  return { kind: 'text', rows, height: rows.length };
}

/**
 * Returns the largest layout that fits: block letters, then tiles, then spaced text. `letters` are all the letters that
 * may be revealed, so that a word whose script has no block letters uses tiles from the start.
 */
export function fitWord(
  cells: readonly LetterCell[],
  letters: readonly string[],
  { width, height }: BoxSize,
): WordLayout {
  const hasAllGlyphs = [...letters, ...cells.map((cell) => cell.text)].every(hasGlyph);
  // Each cell is measured with the gap after it. A row's last cell needs no gap, so one gap is added to the width.
  for (const size of hasAllGlyphs ? listBlockSizes() : []) {
    const { rows, hasSplitWord } = wrapCells(cells, width + size.scale, () => GLYPH_SIZE.width * size.scale);
    const neededRows = rows.length * countBlockRows(size);
    if (!hasSplitWord && neededRows <= height) return { kind: 'block', size, rows, height: neededRows };
  }
  return fitTiles(cells, { width, height });
}
