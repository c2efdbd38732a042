/** Draws a card that shows a number in block letters. */
import { drawLetters, GLYPH_SIZE } from './font.ts';
import { type Line, spanText, type Tone } from './line.ts';

const INVERTED_BLOCKS: Readonly<Record<string, string>> = { ' ': '█', '█': ' ', '▀': '▄', '▄': '▀' };

interface CardOptions {
  readonly width: number;
  readonly scale: number;
  /** Whether the card's background is coloured, with the text cut out of it. */
  readonly isFilled: boolean;
}

/** Draws text centred on a card. The last row is the card's lower edge. */
export function drawCard(text: string, tone: Tone, { width, scale, isFilled }: CardOptions): Line[] {
  const textWidth = (text.length * GLYPH_SIZE.width - 1) * scale;
  const margin = ' '.repeat(Math.max(0, Math.floor((width - textWidth) / 2)));
  const characters = Array.from(text, (character) => [character, tone] as const);
  const textRows = drawLetters(characters, scale).map((line) => (margin + line.map(spanText).join('')).padEnd(width));
  const invert = (row: string): string => row.replace(/./g, (cell) => INVERTED_BLOCKS[cell] ?? cell);
  const rows = isFilled ? [...textRows.map(invert), '▀'.repeat(width)] : [...textRows, ' '];
  return rows.map((row) => [[row, tone]]);
}
