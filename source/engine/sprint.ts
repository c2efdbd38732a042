/** A sprint: as many words as possible against the clock. The engine has no clock, so time arrives as a move. */
import type { GameRun } from './records.ts';
import { outcomeOf, type Round } from './round.ts';
import type { Difficulty } from './rules.ts';
import { scoreOf } from './score.ts';

export const SPRINT_SECONDS = 120;

/** The seconds that a miss costs, and passing a word over. */
export const SPRINT_COSTS: Readonly<Record<Difficulty, { readonly miss: number; readonly skip: number }>> = {
  easy: { miss: 2, skip: 5 },
  medium: { miss: 3, skip: 8 },
  hard: { miss: 5, skip: 10 },
};

export type SprintMove = { readonly seconds: number } | { readonly round: Round };

export interface SprintState {
  readonly secondsLeft: number;
  /** How many words are won. */
  readonly words: number;
  readonly misses: number;
}

/** How a sprint stands after its moves, even in the middle of a word. */
export function computeSprintState(moves: readonly SprintMove[]): SprintState {
  let spent = 0;
  let words = 0;
  let misses = 0;
  for (const move of moves) {
    if ('seconds' in move) {
      spent += move.seconds;
      continue;
    }
    const outcome = outcomeOf(move.round);
    const missed = scoreOf(move.round).misses;
    const { miss, skip } = SPRINT_COSTS[move.round.setup.difficulty];
    spent += miss * missed + (outcome === 'lost' ? skip : 0);
    [words, misses] = [words + Number(outcome === 'won'), misses + missed];
  }
  return { secondsLeft: Math.max(0, SPRINT_SECONDS - spent), words, misses };
}

/** A finished sprint, as the records keep it. */
export interface SprintRun extends GameRun {
  readonly misses: number;
}

/** Sorts the better sprint first: by most words, then by fewest misses. */
export function compareSprintRuns(a: SprintRun, b: SprintRun): number {
  return b.words - a.words || a.misses - b.misses;
}
