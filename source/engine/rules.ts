/** The tables of difficulties and rule sets. */

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface DifficultyRules {
  readonly lives: number;
  /** Added to the combo. A hit scores that sum for each cell that it fills. */
  readonly boost: number;
  /** The cost of a miss or a hint. */
  readonly penalty: number;
  /** The points at a win for each miss or hint fewer than `PAR`. */
  readonly bonus: number;
  /** Whether the clue is shown from the start, at no cost. */
  readonly freeClue: boolean;
}

export const DIFFICULTY_RULES: Readonly<Record<Difficulty, DifficultyRules>> = {
  easy: { lives: 8, boost: 0, penalty: 1, bonus: 1, freeClue: true },
  medium: { lives: 6, boost: 1, penalty: 3, bonus: 2, freeClue: false },
  hard: { lives: 5, boost: 2, penalty: 5, bonus: 3, freeClue: false },
};

/** A win with this many misses and hints, or more, earns no bonus. */
export const PAR = 6;

/** Budget rules allow two guesses for each letter in the word, up to a maximum. */
const BUDGET = { guessesPerLetter: 2, maxGuesses: 26 };

export const RULE_NAMES = ['classic', 'budget', 'evil'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

interface RuleSet {
  /** What the player runs out of. A hit uses up a guess, but never a life. */
  readonly unit: 'lives' | 'guesses';
  /** Returns how many lives or guesses a round starts with. The letters are counted only by rules that need them. */
  readonly allowance: (lives: number, countLetters: () => number) => number;
  /** Whether the host starts with many words, and switches between them to avoid the player's guesses. */
  readonly dodges: boolean;
}

export const RULES: Readonly<Record<RuleName, RuleSet>> = {
  classic: { unit: 'lives', allowance: (lives) => lives, dodges: false },
  budget: {
    unit: 'guesses',
    allowance: (_, countLetters) => Math.min(BUDGET.maxGuesses, BUDGET.guessesPerLetter * countLetters()),
    dodges: false,
  },
  evil: { unit: 'lives', allowance: (lives) => lives, dodges: true },
};
