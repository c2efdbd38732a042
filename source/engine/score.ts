/** The score of a round, derived from its turns. */
import { outcomeOf, type Round } from './round.ts';
import { DIFFICULTY_RULES, PAR } from './rules.ts';

export interface Score {
  /** Points won by hits. */
  readonly gained: number;
  readonly misses: number;
  readonly hints: number;
  /** The cost of one miss or hint. */
  readonly penalty: number;
  /** `gained` less the cost of the misses and hints. */
  readonly letters: number;
  readonly bonus: number;
  readonly total: number;
  /** The run of hits. */
  readonly combo: number;
  /** What the latest turn added to `letters`. */
  readonly lastChange: number;
}

/** Scores a round so far. The bonus is 0 until the round is won. */
export function scoreOf(round: Round): Score {
  const { boost, penalty, bonus: bonusRate } = DIFFICULTY_RULES[round.setup.difficulty];
  let gained = 0;
  let misses = 0;
  let hints = 0;
  let combo = 0;
  let lastChange = 0;
  for (const { move, result, letters } of round.turns) {
    lastChange = result === 'miss' || result === 'hint' ? -penalty : 0;
    if (result === 'hit') {
      // A whole word scores its letters in their best order: the most frequent last.
      for (const { found } of letters.toSorted((a, b) => a.found - b.found)) lastChange += found * (++combo + boost);
      gained += lastChange;
    }
    if (result === 'miss') misses++;
    if (result === 'hint') hints++;
    if (result === 'miss' || move.kind === 'reveal') combo = 0;
  }
  const letters = gained - penalty * (misses + hints);
  const bonus = outcomeOf(round) === 'won' ? bonusRate * Math.max(0, PAR - misses - hints) : 0;
  return { gained, misses, hints, penalty, letters, bonus, total: letters + bonus, combo, lastChange };
}
