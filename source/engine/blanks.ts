/** Puts typed text into the blanks of the board. */
import { cellsOf, guessOf, isLetter, type Spelling } from './letters.ts';
import type { Pattern } from './view.ts';

export interface FilledBoard {
  /** The board with the typed letters in its blanks; or, once they no longer fit there, the text alone. */
  readonly pattern: Pattern;
  readonly fits: boolean;
  /** The blank that the next letter goes into, if one is left. */
  readonly next: number | undefined;
  /** The word to guess: the filled board if the text fills it exactly, and otherwise the text. */
  readonly guess: string;
}

/**
 * Fills the blanks from left to right. The letters that show may be typed or left out: a letter that shows cannot
 * belong in a blank, so there is no doubt which was meant.
 */
export function fillBlanks(pattern: Pattern, text: string, spelling: Spelling): FilledBoard {
  const filled = [...pattern];
  let at = 0;
  for (const typed of cellsOf(text).filter(isLetter)) {
    const takes = (cell: string | null): boolean =>
      cell === null || guessOf(cell, spelling) === guessOf(typed, spelling);
    const place = pattern.findIndex((cell, index) => index >= at && takes(cell));
    if (place < 0) return { pattern: cellsOf(text), fits: false, next: undefined, guess: text };
    filled[place] ??= typed;
    at = place + 1;
  }
  const next = filled.includes(null) ? filled.indexOf(null) : undefined;
  return { pattern: filled, fits: true, next, guess: next === undefined ? filled.join('') : text };
}
