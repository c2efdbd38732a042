/** Whether a pupil is improving over a term. */
import type { Pupil } from './pupils.ts';
import { isWrong } from './word-mark.ts';

/** The share of the words that were right in the first half of a pupil's results, and in the second. */
export interface Trend {
  readonly before: number;
  readonly after: number;
  /** Left out for a single result. */
  readonly direction?: 'up' | 'down' | 'level';
}

/** A smaller change counts as level. */
const MIN_CHANGE_IN_PERCENT = 10;

/** Counts the words that a pupil won without misspelling them. */
export function countRight({ attempts }: Pupil): number {
  return attempts.filter(({ mark }) => !isWrong(mark)).length;
}

function findShareRight(results: readonly Pupil[]): number {
  const played = results.reduce((sum, { attempts }) => sum + attempts.length, 0);
  return results.reduce((sum, result) => sum + countRight(result), 0) / played;
}

/** Returns the trend of a pupil's results, which are given oldest first. Only the words that were played count. */
export function findTrend(results: readonly Pupil[]): Trend | undefined {
  if (results.length === 0) return undefined;
  const half = Math.max(1, Math.floor(results.length / 2));
  const before = findShareRight(results.slice(0, half));
  const after = findShareRight(results.slice(-half));
  if (results.length === 1) return { before, after };
  if (Math.round(100 * Math.abs(after - before)) < MIN_CHANGE_IN_PERCENT) return { before, after, direction: 'level' };
  return { before, after, direction: after > before ? 'up' : 'down' };
}
