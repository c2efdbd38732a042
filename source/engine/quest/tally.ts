/** Adds up the score of one word in a quest, and turns a quest's score into hearts. */
import type { Round, Turn } from '../round.ts';

/** A word's score so far, and the parts that it is made of. */
export interface Tally {
  /** How many letters have hit in a row. A hit scores this for each cell that it fills. */
  readonly combo: number;
  readonly points: number;
  readonly multiplier: number;
  /** `points` times `multiplier`. It joins the quest's score when the word is won. */
  readonly total: number;
  /** The points of the latest turn. */
  readonly lastPoints: number;
  /** Whether the clue has been bought, after which the word earns nothing more. */
  readonly isClosed: boolean;
}

/** Returns how many cells a turn filled. */
export function countFilledCells({ letters }: Turn): number {
  return letters.reduce((sum, { found }) => sum + found, 0);
}

/** Adds up a word's turns, and the gifts between them. Naming the word scores no points. */
export function tallyOf({ turns, gifts }: Pick<Round, 'turns' | 'gifts'>): Tally {
  const giftedCombo = (after: number): number =>
    gifts.reduce((sum, gift) => sum + (gift.after === after ? (gift.combo ?? 0) : 0), 0);
  let combo = giftedCombo(0);
  let points = 0;
  let lastPoints = 0;
  let isClosed = false;
  for (const [index, turn] of turns.entries()) {
    isClosed ||= turn.move.kind === 'clue';
    const scores = !isClosed && turn.move.kind === 'letter' && turn.result === 'hit';
    if (scores) combo++;
    if (isClosed || turn.result === 'miss') combo = 0;
    lastPoints = scores ? combo * countFilledCells(turn) : 0;
    points += lastPoints;
    combo += giftedCombo(index + 1);
  }
  const added = gifts.reduce((sum, gift) => sum + (gift.multiplier ?? 0), 1);
  const multiplier = gifts.reduce((product, gift) => product * (gift.factor ?? 1), added);
  return { combo, points, multiplier, total: points * multiplier, lastPoints, isClosed };
}

/** Returns how many hearts a quest's score has earned, and the score that earns the next. */
export function countScoreHearts(
  score: number,
  heartStep: number,
): { readonly earned: number; readonly nextAt: number } {
  let earned = 0;
  let nextAt = heartStep;
  while (nextAt <= score) {
    earned++;
    nextAt += heartStep * (earned + 1);
  }
  return { earned, nextAt };
}
