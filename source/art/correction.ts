/** Draws a try above the right spelling. The letters that differ are in brackets, so they show without colour. */
import stringWidth from 'string-width';
import type { CorrectedCharacter, Correction } from '../homework/correction.ts';
import type { Line, Span, Tone } from './line.ts';

/** One stretch of a word: as it was typed, and as it is right. The two lines are equally wide. */
export interface CorrectionRows {
  readonly typed: Line;
  readonly right: Line;
  readonly differs: boolean;
}

/** Stands in brackets for a space, which could not be told from a missing character. */
const VISIBLE_SPACE = '_';
const BRACKETS_WIDTH = 2;

function measure({ typed, right, differs }: CorrectedCharacter): number {
  return Math.max(1, stringWidth(typed), stringWidth(right)) + (differs ? BRACKETS_WIDTH : 0);
}

function drawCharacter(character: CorrectedCharacter, side: 'typed' | 'right', tones: readonly [Tone, Tone]): Span {
  const { differs } = character;
  const text = differs && character[side] === ' ' ? VISIBLE_SPACE : character[side];
  const padded = text + ' '.repeat(measure(character) - (differs ? BRACKETS_WIDTH : 0) - stringWidth(text));
  return differs ? [`[${padded}]`, tones[1]] : [padded, tones[0]];
}

/** Splits characters into rows of at most `width` columns, with `gap` columns between two characters. */
function wrapCharacters(characters: readonly CorrectedCharacter[], width: number, gap: number): CorrectedCharacter[][] {
  const rows: CorrectedCharacter[][] = [];
  let usedWidth = Infinity;
  for (const character of characters) {
    usedWidth += gap + measure(character);
    if (usedWidth > width) {
      rows.push([]);
      usedWidth = measure(character);
    }
    rows.at(-1)?.push(character);
  }
  return rows;
}

/** Draws a correction at most `width` wide. Its characters are spaced if they then fit on one row. */
export function drawCorrection({ characters }: Correction, width: number): CorrectionRows[] {
  const gap = wrapCharacters(characters, width, 1).length > 1 ? 0 : 1;
  const join = (spans: readonly Span[]): Line => spans.flatMap((span, index) => [' '.repeat(index && gap), span]);
  return wrapCharacters(characters, width, gap).map((row) => ({
    typed: join(row.map((character) => drawCharacter(character, 'typed', ['plain', 'warm']))),
    right: join(row.map((character) => drawCharacter(character, 'right', ['strong', 'good']))),
    differs: row.some(({ differs }) => differs),
  }));
}
