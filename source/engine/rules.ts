/** The difficulties and the rule sets, as rows of data. */

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface DifficultyRow {
  readonly lives: number;
  /** Added to the combo before it multiplies a hit. */
  readonly boost: number;
  /** The cost of a miss or a hint. */
  readonly penalty: number;
  /** Paid at a win for each miss fewer than `PAR`. */
  readonly bonus: number;
  readonly freeClue: boolean;
}

export const DIFFICULTY_RULES: Readonly<Record<Difficulty, DifficultyRow>> = {
  easy: { lives: 8, boost: 0, penalty: 1, bonus: 1, freeClue: true },
  medium: { lives: 6, boost: 1, penalty: 3, bonus: 2, freeClue: false },
  hard: { lives: 5, boost: 2, penalty: 5, bonus: 3, freeClue: false },
};

/** The misses and hints at which a win earns no bonus. */
export const PAR = 6;

export const RULE_NAMES = ['classic', 'budget', 'evil'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

interface RuleSet {
  /** What the player runs out of. A hit spends a guess but never a life. */
  readonly unit: 'lives' | 'guesses';
  /** How many of them a round starts with. */
  readonly allowance: (lives: number, countHidden: () => number) => number;
  /** Whether the host starts with many words instead of one. */
  readonly dodges: boolean;
}

export const RULES: Readonly<Record<RuleName, RuleSet>> = {
  classic: { unit: 'lives', allowance: (lives) => lives, dodges: false },
  budget: { unit: 'guesses', allowance: (_, countHidden) => Math.min(26, 2 * countHidden()), dodges: false },
  evil: { unit: 'lives', allowance: (lives) => lives, dodges: true },
};
