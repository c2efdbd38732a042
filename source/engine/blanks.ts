/** Reads a whole-word guess by placing the typed text in the board's blanks. */
import { isLetter, parseLetterGuess, type Spelling, splitIntoCells } from './letters.ts';
import { findAnswersByAlternative, type Move, type Round } from './round.ts';
import { type Pattern, viewOf } from './view.ts';

/** The board while a whole-word guess is being typed. */
export interface FilledBoard {
  /** The board with the typed letters in its blanks, or just the typed text if it does not fit. */
  readonly pattern: Pattern;
  /** Whether the typed text fits the board. */
  readonly fits: boolean;
  /** The index of the next empty blank, if there is one. */
  readonly next: number | undefined;
  /** The word to submit: the filled board if no blank is left, and otherwise the typed text. */
  readonly guess: string;
}

/**
 * Fills the blanks from left to right. The player may type the revealed letters or skip them. That is unambiguous,
 * because a revealed letter cannot also be in a blank.
 */
export function fillBlanks(pattern: Pattern, text: string, spelling: Spelling): FilledBoard {
  const filled = [...pattern];
  let cursor = 0;
  for (const typed of splitIntoCells(text).filter(isLetter)) {
    const acceptsTyped = (cell: string | null): boolean =>
      cell === null || parseLetterGuess(cell, spelling) === parseLetterGuess(typed, spelling);
    const target = pattern.findIndex((cell, index) => index >= cursor && acceptsTyped(cell));
    if (target < 0) return { pattern: splitIntoCells(text), fits: false, next: undefined, guess: text };
    filled[target] ??= typed;
    cursor = target + 1;
  }
  const next = filled.includes(null) ? filled.indexOf(null) : undefined;
  return { pattern: filled, fits: true, next, guess: next === undefined ? filled.join('') : text };
}

/** Returns the move for text that was typed as the whole word. A single letter is a guess of that letter. */
export function parseTypedAnswer(round: Round, text: string): Move {
  const { setup } = round;
  if (parseLetterGuess(text, setup) !== null) return { kind: 'letter', text };
  // An alternative is sent as it was typed, even if its letters happen to fill the blanks.
  const isAlternative = findAnswersByAlternative(setup, text).length > 0;
  return { kind: 'word', text: isAlternative ? text : fillBlanks(viewOf(round).pattern, text, setup).guess };
}
