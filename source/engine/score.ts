/** Computes a round's score from its turns. */
import { outcomeOf, type Round } from './round.ts';
import { DIFFICULTY_RULES, PAR } from './rules.ts';

/** A round's score, and the parts that it is made of. */
export interface Score {
  /** Points won by hits. */
  readonly gained: number;
  readonly misses: number;
  readonly hints: number;
  /** The cost of one miss or hint. */
  readonly penalty: number;
  /** `gained` minus the cost of the misses and hints. */
  readonly letters: number;
  /** The points for winning with few misses and hints. */
  readonly bonus: number;
  readonly total: number;
  /** How many letters have been hit in a row. A miss or a revealed letter resets it. */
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
      // A whole-word guess scores its letters in the order that gives the most points, with the most frequent last.
      for (const { found } of letters.toSorted((a, b) => a.found - b.found)) {
        combo++;
        lastChange += found * (combo + boost);
      }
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
