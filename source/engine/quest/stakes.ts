/** The stakes of a quest. Each adds one hardship to those below it. */

/** The hardships that stakes 2 to 5 add, in that order. */
export const HARDSHIPS = ['higherPrices', 'secondRule', 'slowerHearts', 'fewerHearts'] as const;
export type Hardship = (typeof HARDSHIPS)[number];

export const MAX_STAKE = HARDSHIPS.length + 1;
/** What `higherPrices` adds to the price of each heart, charm and clue. */
export const STAKE_SURCHARGE = 3;

/** The numbers that depend on the stake. */
export interface StakeRules {
  /** Added to the price of each heart, charm and clue. */
  readonly surcharge: number;
  readonly hostRuleCount: number;
  /** Multiplies the points that a heart takes. */
  readonly heartStepFactor: number;
  /** Multiplies the hearts at the start. */
  readonly heartShare: number;
}

/** Returns the hardships at a stake. */
export function listHardships(stake: number): Hardship[] {
  return HARDSHIPS.slice(0, stake - 1);
}

/** Returns the numbers that hold at a stake. */
export function stakeRules(stake: number): StakeRules {
  const hardships = listHardships(stake);
  return {
    surcharge: hardships.includes('higherPrices') ? STAKE_SURCHARGE : 0,
    hostRuleCount: hardships.includes('secondRule') ? 2 : 1,
    heartStepFactor: hardships.includes('slowerHearts') ? 3 : 1,
    heartShare: hardships.includes('fewerHearts') ? 1 / 2 : 1,
  };
}
