/** A card with a figure in block letters. */
import { drawLetters, GLYPH_SIZE } from './font.ts';
import { type Line, spanText, type Tone } from './line.ts';

const NEGATIVE: Readonly<Record<string, string>> = { ' ': '█', '█': ' ', '▀': '▄', '▄': '▀' };

interface Card {
  readonly width: number;
  readonly scale: number;
  /** Whether the card has the colour, and the figure is cut out of it. */
  readonly isFilled: boolean;
}

/** The figure in the middle of the card, with a row for its lower edge. */
export function drawCard(figure: string, tone: Tone, { width, scale, isFilled }: Card): Line[] {
  const margin = ' '.repeat(Math.max(0, Math.floor((width - (figure.length * GLYPH_SIZE.width - 1) * scale) / 2)));
  const rows = drawLetters(
    Array.from(figure, (digit) => [digit, tone]),
    [scale, scale],
  ).map((line) => (margin + line.map(spanText).join('')).padEnd(width));
  const drawn = isFilled
    ? [...rows.map((row) => row.replace(/./g, (cell) => NEGATIVE[cell] ?? cell)), '▀'.repeat(width)]
    : [...rows, ' '];
  return drawn.map((row) => [[row, tone]]);
}
