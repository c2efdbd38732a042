/** Draws a word in block letters. A blank is an empty box of thin lines, so that it cannot be taken for part of a letter. */
import { canShowScale, getThinnestBar } from './display.ts';
import { countHookRows, drawLetters, GLYPH_SIZE } from './font.ts';
import { type Line, spanText, type Tone } from './line.ts';

/** The size of a word's block letters. */
export interface BlockSize {
  readonly scale: number;
  /** The terminal rows that are added above the letters, so that an accent does not shorten its letter. */
  readonly accentRows: number;
}

/** The sizes, largest first. Only at scale 1 does an accent shorten its letter by enough to notice. */
const BLOCK_SIZES: readonly BlockSize[] = [
  { scale: 5, accentRows: 0 },
  { scale: 4, accentRows: 0 },
  { scale: 3, accentRows: 0 },
  { scale: 2, accentRows: 0 },
  { scale: 1, accentRows: 1 },
  { scale: 1, accentRows: 0 },
];

/** Returns the sizes that the display can show, largest first. */
export function listBlockSizes(): BlockSize[] {
  return BLOCK_SIZES.filter(({ scale }) => canShowScale(scale));
}

/** One character of the word, in which `_` is a blank. */
export interface BlockCell {
  readonly text: string;
  readonly tone: Tone;
  /** Whether the cell stands out without colour: a blank gets a heavy box, and a letter a line below it. */
  readonly isMarked: boolean;
}

/** The left end, middle and right end of a box's top, sides and bottom. */
const BOXES = { light: ['╭─╮', '│ │', '╰─╯'], heavy: ['┏━┓', '┃ ┃', '┗━┛'] } as const;

/** Returns the height of a word in terminal rows. It is the same for any letters, so a guess never moves the word. */
export function countBlockRows({ scale, accentRows }: BlockSize): number {
  return accentRows + GLYPH_SIZE.height * scale + countHookRows(scale, getThinnestBar());
}

function drawBlank(isMarked: boolean, { scale, accentRows }: BlockSize, width: number): string[] {
  const [top, sides, bottom] = isMarked ? BOXES.heavy : BOXES.light;
  const rowsAbove = Math.floor(scale / 2);
  const sideRows = GLYPH_SIZE.height * scale - rowsAbove - 2;
  const box = [top, ...Array<string>(sideRows).fill(sides), bottom].map(
    (parts) => parts.charAt(0) + parts.charAt(1).repeat(width - 2) + parts.charAt(2),
  );
  return [...Array<string>(accentRows + rowsAbove).fill(''), ...box];
}

function drawLetter(text: string, isMarked: boolean, { scale, accentRows }: BlockSize, width: number): string[] {
  const options = { headroom: scale + 2 * accentRows, thinnestBar: getThinnestBar() };
  const rows = drawLetters([[text, 'plain']], scale, options).map((line) => line.map(spanText).join(''));
  const baseline = accentRows + GLYPH_SIZE.height * scale;
  if (isMarked) rows[baseline] = (rows[baseline] ?? '').padEnd(width).replaceAll(' ', '━');
  return rows;
}

/** The cells that have been drawn, since every key draws the same ones again. */
const drawnCells = new Map<string, readonly string[]>();

/** Returns a cell's rows, all of one width. */
export function drawBlockCell({ text, isMarked }: Omit<BlockCell, 'tone'>, size: BlockSize): readonly string[] {
  const key = `${text} ${isMarked} ${size.scale} ${size.accentRows} ${getThinnestBar()}`;
  const known = drawnCells.get(key);
  if (known) return known;
  const width = (GLYPH_SIZE.width - 1) * size.scale;
  const drawn = text === '_' ? drawBlank(isMarked, size, width) : drawLetter(text, isMarked, size, width);
  const rows = Array.from({ length: countBlockRows(size) }, (_, row) => (drawn[row] ?? '').padEnd(width));
  drawnCells.set(key, rows);
  return rows;
}

/** Draws one row of a word's cells. */
export function drawBlockWord(cells: readonly BlockCell[], size: BlockSize): Line[] {
  const drawn = cells.map((cell) => drawBlockCell(cell, size));
  const gap = ' '.repeat(size.scale);
  return Array.from({ length: countBlockRows(size) }, (_, row) =>
    cells.map(({ tone }, index) => [(index > 0 ? gap : '') + drawn[index]?.[row], tone] as const),
  );
}
