/** Figures derived from finished rounds. */
import type { Result } from './results.ts';

export interface Totals {
  readonly played: number;
  readonly won: number;
  readonly bestScore: number;
  readonly averageScore: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** Over the rounds that had lives, which budget rounds do not. A loss counts as 0. */
  readonly averageLivesLeft: number;
}

export interface Statistics extends Totals {
  readonly byDifficulty: Readonly<Record<string, Totals>>;
  readonly byCategory: Readonly<Record<string, Totals>>;
  /** How many wins had 0, 1, 2 … misses. The last count includes all with more. */
  readonly misses: readonly number[];
  readonly recentScores: readonly number[];
}

const MOST_MISSES_CHARTED = 8;
const RECENT_ROUNDS = 30;
const HIGH_SCORES = 10;

function mean(sum: number, count: number): number {
  return count === 0 ? 0 : Math.round((100 * sum) / count) / 100;
}

/** The headline figures of some rounds. With no rounds, all are 0. */
export function totalsOf(results: readonly Result[]): Totals {
  let [won, scores, currentStreak, bestStreak, lives, roundsWithLives] = [0, 0, 0, 0, 0, 0];
  let bestScore = results[0]?.score ?? 0;
  for (const result of results) {
    if (result.won) won++;
    scores += result.score;
    bestScore = Math.max(bestScore, result.score);
    currentStreak = result.won ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
    if (result.rules === 'budget') continue;
    roundsWithLives++;
    if (result.won) lives += result.left;
  }
  return {
    played: results.length,
    won,
    bestScore,
    averageScore: mean(scores, results.length),
    currentStreak,
    bestStreak,
    averageLivesLeft: mean(lives, roundsWithLives),
  };
}

function totalsBy(results: readonly Result[], field: 'difficulty' | 'list'): Record<string, Totals> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const group = groups.get(result[field]);
    if (group) group.push(result);
    else groups.set(result[field], [result]);
  }
  return Object.fromEntries([...groups].map(([name, group]) => [name, totalsOf(group)]));
}

/** Everything the statistics show about one player's rounds. */
export function statisticsOf(results: readonly Result[]): Statistics {
  const misses = Array.from({ length: MOST_MISSES_CHARTED + 1 }, () => 0);
  for (const result of results) {
    if (!result.won) continue;
    const bar = Math.min(result.misses, MOST_MISSES_CHARTED);
    misses[bar] = (misses[bar] ?? 0) + 1;
  }
  return {
    ...totalsOf(results),
    byDifficulty: totalsBy(results, 'difficulty'),
    byCategory: totalsBy(results, 'list'),
    misses,
    recentScores: results.slice(-RECENT_ROUNDS).map(({ score }) => score),
  };
}

/** Each player's best round, the highest first. */
export function highScores(results: readonly Result[]): Result[] {
  const best = new Map<string, Result>();
  for (const result of results) {
    if (result.score > (best.get(result.player)?.score ?? -Infinity)) best.set(result.player, result);
  }
  return [...best.values()].sort((a, b) => b.score - a.score).slice(0, HIGH_SCORES);
}

/** Which of a player's records their latest round broke. A first round has none to break. */
export function recordsBroken(results: readonly Result[]): { readonly score?: number; readonly streak?: number } {
  if (!results.at(-1)?.won || results.length < 2) return {};
  const [before, after] = [totalsOf(results.slice(0, -1)), totalsOf(results)];
  return {
    ...(after.bestScore > before.bestScore && { score: after.bestScore }),
    ...(after.bestStreak > Math.max(1, before.bestStreak) && { streak: after.bestStreak }),
  };
}
