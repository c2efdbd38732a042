/** The forms that the word can take, and the choice of the largest that fits. */
import stringWidth from 'string-width';
import { GLYPH_SIZE, hasGlyph, type Scale } from '../../art/font.ts';
import type { BoxSize } from '../layout.ts';

/** One cell of the word. A `new` letter has just been found, and an `unfound` one is shown after a loss. */
export interface LetterCell {
  readonly text: string;
  readonly state: 'blank' | 'caret' | 'typed' | 'found' | 'new' | 'won' | 'unfound';
}

/** Cells row by row. A phrase breaks between its words. */
export type CellRows = readonly (readonly LetterCell[])[];

/** A word laid out. Block letters have the same word below them as `text`. */
export type WordLayout = { readonly rows: CellRows; readonly height: number } & (
  | { readonly kind: 'block'; readonly scale: Scale; readonly gap: number; readonly text: CellRows }
  | { readonly kind: 'tiles'; readonly padding: number }
  | { readonly kind: 'text' }
);

/** From the largest down. A word that is too long for square pixels may still have tall ones. */
const BLOCK_SCALES = [5, 4, 3, 2, 1].flatMap((size): Scale[] => [
  [size, size + 1],
  [size, size],
]);
const TILE_ROWS = 3;

/** The columns of a tile with the gap after it. A space has no tile, but is as wide. */
export function tileWidth({ text }: LetterCell, padding: number): number {
  return stringWidth(text) + 2 + 3 * padding;
}

/** Breaks cells into rows. A word that is wider than a row is broken too. */
function breakRows(
  cells: readonly LetterCell[],
  width: number,
  widthOf: (cell: LetterCell) => number,
): { rows: CellRows; isWhole: boolean } {
  const rows: LetterCell[][] = [];
  let rest = cells;
  let isWhole = true;
  while (rest.length > 0) {
    let used = 0;
    const over = rest.findIndex((cell) => (used += widthOf(cell)) > width);
    const space = rest.findLastIndex(({ text }, at) => at <= over && text === ' ');
    const end = over < 0 ? rest.length : space > 0 ? space : Math.max(1, over);
    isWhole &&= over < 0 || space > 0;
    rows.push(rest.slice(0, end));
    rest = rest.slice(end + Number(rest[end]?.text === ' '));
  }
  return { rows, isWhole };
}

/**
 * Block letters, else tiles, else spaced text, which is taken even if it is too high. `letters` are those that may
 * turn up, so that a word in another script has tiles from the start.
 */
export function fitWord(
  cells: readonly LetterCell[],
  letters: readonly string[],
  { width, height }: BoxSize,
): WordLayout {
  const text = breakRows(cells, width + 1, (cell) => stringWidth(cell.text) + 1).rows;
  const canDraw = [...letters, ...cells.map((cell) => cell.text)].every(hasGlyph);
  for (const scale of canDraw ? BLOCK_SCALES : []) {
    const { rows, isWhole } = breakRows(cells, width + scale[0], () => GLYPH_SIZE.width * scale[0]);
    const gap = scale[1] > 2 ? 1 : 0;
    const needed = rows.length * GLYPH_SIZE.height * scale[1] + gap + text.length;
    if (isWhole && needed <= height) return { kind: 'block', scale, rows, gap, text, height: needed };
  }
  for (const padding of [1, 0]) {
    const { rows, isWhole } = breakRows(cells, width, (cell) => tileWidth(cell, padding));
    const needed = rows.length * TILE_ROWS;
    if (isWhole && needed <= height) return { kind: 'tiles', padding, rows, height: needed };
  }
  return { kind: 'text', rows: text, height: text.length };
}
