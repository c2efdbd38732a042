/** The mark for one word, which the pupil and the teacher both see. */
import { type Go, listWrongTries } from '../engine/misspellings.ts';
import { outcomeOf } from '../engine/round.ts';
import { starsOf } from '../engine/stars.ts';

/**
 * `hard` is a win with a hint or with more than two misses. `misspelt` had a wrong try at the whole word, and in hangman
 * was still won. `lost` was given up, or ran out of lives in hangman.
 */
export const MARKS = ['won', 'hard', 'misspelt', 'lost'] as const;
export type Mark = (typeof MARKS)[number];

/** Marks a finished go. */
export function markGo(go: Go): Mark {
  const { round } = go;
  const isLost = outcomeOf(round) === 'lost';
  if (isLost && !round.setup.prompt) return 'lost';
  if (listWrongTries(go).length > 0) return 'misspelt';
  if (isLost) return 'lost';
  return starsOf(round) === 1 ? 'hard' : 'won';
}

/** Returns whether a word with this mark needs practice. */
export function isWrong(mark: Mark): boolean {
  return mark === 'misspelt' || mark === 'lost';
}
