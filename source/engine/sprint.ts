/** The rules of a sprint: winning as many words as possible in a time limit. Elapsed time is passed in as a move. */
import type { GameRun } from './records.ts';
import { outcomeOf, type Round } from './round.ts';
import type { Difficulty } from './rules.ts';
import { scoreOf } from './score.ts';

export const SPRINT_SECONDS = 120;

/** The time penalties in seconds, for a miss and for skipping a word. */
export const SPRINT_COSTS: Readonly<Record<Difficulty, { readonly miss: number; readonly skip: number }>> = {
  easy: { miss: 2, skip: 5 },
  medium: { miss: 3, skip: 8 },
  hard: { miss: 5, skip: 10 },
};

/** Some time that has passed, or a round that was dealt. */
export type SprintMove = { readonly seconds: number } | { readonly round: Round };

export interface SprintState {
  readonly secondsLeft: number;
  /** How many words have been won. */
  readonly words: number;
  readonly misses: number;
}

/** Computes a sprint's state after its moves, including those of a round in progress. */
export function computeSprintState(moves: readonly SprintMove[]): SprintState {
  let secondsSpent = 0;
  let words = 0;
  let misses = 0;
  for (const move of moves) {
    if ('seconds' in move) {
      secondsSpent += move.seconds;
      continue;
    }
    const outcome = outcomeOf(move.round);
    const roundMisses = scoreOf(move.round).misses;
    const { miss, skip } = SPRINT_COSTS[move.round.setup.difficulty];
    secondsSpent += miss * roundMisses + (outcome === 'lost' ? skip : 0);
    misses += roundMisses;
    if (outcome === 'won') words++;
  }
  return { secondsLeft: Math.max(0, SPRINT_SECONDS - secondsSpent), words, misses };
}

/** A finished sprint, as it is stored in the records. */
export interface SprintRun extends GameRun {
  readonly misses: number;
}

/** Sorts the better sprint first: by most words, then by fewest misses. */
export function compareSprintRuns(a: SprintRun, b: SprintRun): number {
  return b.words - a.words || a.misses - b.misses;
}
