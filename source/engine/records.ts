/** The best quests and sprints. */
import type { Difficulty } from './rules.ts';

interface Run {
  readonly id: string;
  readonly playerId: string;
  /** When it ended, in ISO 8601. */
  readonly at: string;
  readonly difficulty: Difficulty;
  readonly language: string;
  /** How many words were won. */
  readonly words: number;
}

/** A finished game of each mode that keeps records. */
export interface Runs {
  readonly quests: Run & { readonly seed: string } & Readonly<Record<'stars' | 'hearts' | 'coins', number>>;
  readonly sprints: Run & { readonly misses: number };
}

/** How a run compares with the player's others at its difficulty. */
export interface Placing<Run> {
  readonly run: Run;
  /** The best of them all, which may be this one. */
  readonly best: Run;
  readonly isRecord: boolean;
}

const KEPT = 10;

const ORDERS: { readonly [Kind in keyof Runs]: (a: Runs[Kind], b: Runs[Kind]) => number } = {
  quests: (a, b) => b.words - a.words || b.stars - a.stars || b.hearts - a.hearts || b.coins - a.coins,
  sprints: (a, b) => b.words - a.words || a.misses - b.misses,
};

/** Runs with the best first. Of two that are equal, the earlier stays ahead. */
export function ranked<Kind extends keyof Runs>(kind: Kind, runs: readonly Runs[Kind][]): Runs[Kind][] {
  return runs.toSorted(ORDERS[kind]);
}

/** The records with one more run, unless they have it. Each player keeps ten at each difficulty. */
export function withRun<Kind extends keyof Runs>(
  kind: Kind,
  runs: readonly Runs[Kind][],
  run: Runs[Kind],
): Placing<Runs[Kind]> & { readonly runs: Runs[Kind][] } {
  const isRival = (other: Run): boolean => other.playerId === run.playerId && other.difficulty === run.difficulty;
  const all = runs.some(({ id }) => id === run.id) ? runs : [...runs, run];
  const kept = ranked(kind, all.filter(isRival)).slice(0, KEPT);
  const [best = run] = kept;
  const isRecord = best.id === run.id && run.words > 0;
  return { run, best, isRecord, runs: [...all.filter((other) => !isRival(other)), ...kept] };
}
