/** Ranks the runs of a mode that keeps records. A run is one finished game. */
import type { Difficulty } from './rules.ts';

/** What the runs of all modes have in common. */
export interface GameRun {
  readonly id: string;
  readonly playerId: string;
  /** When it ended, in ISO 8601. */
  readonly at: string;
  readonly difficulty: Difficulty;
  readonly language: string;
  /** How many words were won. */
  readonly words: number;
}

/** How a run compares with the same player's other runs at its difficulty. */
export interface Placing<ModeRun> {
  readonly run: ModeRun;
  /** The best of those runs, which may be this one. */
  readonly best: ModeRun;
  readonly isRecord: boolean;
}

/** How a mode's runs are ranked. */
export interface Ranking<ModeRun> {
  /** A sort comparator that puts the better run first. */
  compare(this: void, a: ModeRun, b: ModeRun): number;
  /** If set, a run competes only with those for which this returns the same. */
  groupOf?(this: void, run: ModeRun): string;
}

/** How many runs are kept for each player at each difficulty, in each group. */
const RUNS_KEPT = 10;

/**
 * Adds a run to the records, unless they have its id already, and returns them with the run's placing. Of two
 * equal runs, the earlier stays ahead.
 */
export function addRun<ModeRun extends GameRun>(
  { compare, groupOf }: Ranking<ModeRun>,
  runs: readonly ModeRun[],
  run: ModeRun,
): Placing<ModeRun> & { readonly runs: ModeRun[] } {
  const isComparable = (other: ModeRun): boolean =>
    other.playerId === run.playerId && other.difficulty === run.difficulty && groupOf?.(other) === groupOf?.(run);
  const all = runs.some(({ id }) => id === run.id) ? runs : [...runs, run];
  const kept = all.filter(isComparable).sort(compare).slice(0, RUNS_KEPT);
  const [best = run] = kept;
  const isRecord = best.id === run.id && run.words > 0;
  return { run, best, isRecord, runs: [...all.filter((other) => !isComparable(other)), ...kept] };
}
