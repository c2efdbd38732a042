/** The stars that a round earns. */
import { outcomeOf, type Round } from './round.ts';
import { scoreOf } from './score.ts';

export const MAX_STARS = 3;
const MAX_MISSES_FOR_TWO = 2;
const MIN_HIDDEN_FOR_BOLD = 3;

/** How a round went. A bold win named the whole word while much of it was hidden. */
export interface RoundPerformance {
  readonly won: boolean;
  readonly misses: number;
  readonly hints?: number;
  readonly isBold?: boolean;
}

/** One star for a win; two with few misses and no paid hint; three if it also had no miss, or was bold. */
export function countStars({ won, misses, hints = 0, isBold = false }: RoundPerformance): number {
  if (!won) return 0;
  if (misses > MAX_MISSES_FOR_TWO || hints > 0) return 1;
  return misses === 0 || isBold ? MAX_STARS : 2;
}

/** The stars of a round; none until it is won. */
export function starsOf(round: Round): number {
  const last = round.turns.at(-1);
  const hidden = last?.move.kind === 'word' ? last.letters.reduce((sum, { found }) => sum + found, 0) : 0;
  return countStars({ ...scoreOf(round), won: outcomeOf(round) === 'won', isBold: hidden >= MIN_HIDDEN_FOR_BOLD });
}
