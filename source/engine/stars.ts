/** Awards up to three stars for a round. */
import { outcomeOf, type Round } from './round.ts';
import { scoreOf } from './score.ts';

export const MAX_STARS = 3;
const MAX_MISSES_FOR_TWO_STARS = 2;
const MIN_HIDDEN_CELLS_FOR_BOLD_WIN = 3;

/** The facts about a round that decide its stars. */
export interface RoundPerformance {
  readonly won: boolean;
  readonly misses: number;
  readonly hints?: number;
  /** Whether the player guessed the whole word while several cells were still hidden. */
  readonly isBold?: boolean;
}

/**
 * Returns one star for a win, two if it had few misses and no paid hint, and three if it also had no miss or was bold.
 */
export function countStars({ won, misses, hints = 0, isBold = false }: RoundPerformance): number {
  if (!won) return 0;
  if (misses > MAX_MISSES_FOR_TWO_STARS || hints > 0) return 1;
  return misses === 0 || isBold ? MAX_STARS : 2;
}

/** Returns a round's stars, which are 0 until it is won. A clue that was bought for coins costs only the third. */
export function starsOf(round: Round): number {
  const lastTurn = round.turns.at(-1);
  const cellsFilled = lastTurn?.letters.reduce((sum, { found }) => sum + found, 0) ?? 0;
  const isBold = lastTurn?.move.kind === 'word' && cellsFilled >= MIN_HIDDEN_CELLS_FOR_BOLD_WIN;
  const { misses, hints } = scoreOf(round);
  const performance = { won: outcomeOf(round) === 'won', misses, isBold };
  if (round.setup.clueSale && hints > 0) return Math.min(countStars(performance), MAX_STARS - 1);
  return countStars({ ...performance, hints });
}
