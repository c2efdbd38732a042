/** The stakes of a quest. Each adds one hardship to those below it. */

/** The hardships that stakes 2 to 5 add, in that order. */
export const HARDSHIPS = ['secondRule', 'hiddenTopics', 'shortWords', 'scarceHearts'] as const;
export type Hardship = (typeof HARDSHIPS)[number];

export const MAX_STAKE = HARDSHIPS.length + 1;

/** The rules that depend on the stake. */
export interface StakeRules {
  readonly hostRuleCount: number;
  readonly hidesTopics: boolean;
  /** The share of each act's words that the forks offer, starting from the shortest. */
  readonly wordShare: number;
  /** Multiplies the hearts at the start, those that the score earns, and those that a coin buys. */
  readonly heartShare: number;
}

/** Returns the hardships at a stake. */
export function listHardships(stake: number): Hardship[] {
  return HARDSHIPS.slice(0, stake - 1);
}

/** Returns the rules that hold at a stake. */
export function stakeRules(stake: number): StakeRules {
  const hardships = listHardships(stake);
  return {
    hostRuleCount: hardships.includes('secondRule') ? 2 : 1,
    hidesTopics: hardships.includes('hiddenTopics'),
    wordShare: hardships.includes('shortWords') ? 1 / 3 : 1,
    heartShare: hardships.includes('scarceHearts') ? 1 / 2 : 1,
  };
}
