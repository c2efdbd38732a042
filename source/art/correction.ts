/** Draws a try above the right spelling. The letters that differ are in brackets, so they show without colour. */

import type { CorrectedCharacter, Correction } from '../homework/correction.ts';
import { type Line, type Span, spanText, type Tone } from './line.ts';
import { stringWidth } from './text-width.ts';

/** One stretch of a word: as it was typed, and as it is right. The two lines are equally wide. */
export interface CorrectionRows {
  readonly typed: Line;
  readonly right: Line;
  readonly differs: boolean;
}

type Side = 'typed' | 'right';

/** Stands for a space that is alone in its brackets, which could not be told from a missing character. */
const VISIBLE_SPACE = '_';
const TONES: Readonly<Record<Side, { readonly same: Tone; readonly different: Tone }>> = {
  typed: { same: 'plain', different: 'warm' },
  right: { same: 'strong', different: 'good' },
};

/** Draws one side of some characters, with `gap` between them. Neighbours that differ share their brackets. */
function drawSide(characters: readonly CorrectedCharacter[], side: Side, gap: string): Span[] {
  return characters.map((character, index): Span => {
    const { typed, right, differs } = character;
    const opens = differs && !characters[index - 1]?.differs;
    const closes = differs && !characters[index + 1]?.differs;
    const text = opens && closes && character[side] === ' ' ? VISIBLE_SPACE : character[side];
    const padding = ' '.repeat(Math.max(1, stringWidth(typed), stringWidth(right)) - stringWidth(text));
    const drawn = `${index > 0 ? gap : ''}${opens ? '[' : ''}${text}${padding}${closes ? ']' : ''}`;
    return [drawn, TONES[side][differs ? 'different' : 'same']];
  });
}

function measure(characters: readonly CorrectedCharacter[], gap: string): number {
  return stringWidth(drawSide(characters, 'right', gap).map(spanText).join(''));
}

/** Splits characters into rows of at most `width` columns, after a space of the right spelling where possible. */
function wrapCharacters(characters: readonly CorrectedCharacter[], width: number): CorrectedCharacter[][] {
  const rows: CorrectedCharacter[][] = [[]];
  for (const character of characters) {
    const row = rows.at(-1) ?? [];
    if (row.length === 0 || measure([...row, character], '') <= width) {
      row.push(character);
      continue;
    }
    const lastWord = row.slice(row.findLastIndex(({ right }) => right === ' ') + 1);
    const carried = measure([...lastWord, character], '') <= width ? row.splice(row.length - lastWord.length) : [];
    rows.push([...carried, character]);
  }
  return rows;
}

/** Draws a correction at most `width` wide. Its characters are spaced if they then fit on one row. */
export function drawCorrection({ characters }: Correction, width: number): CorrectionRows[] {
  const gap = measure(characters, ' ') <= width ? ' ' : '';
  return wrapCharacters(characters, width).map((row) => ({
    typed: drawSide(row, 'typed', gap),
    right: drawSide(row, 'right', gap),
    differs: row.some(({ differs }) => differs),
  }));
}
