/** Figures derived from finished rounds. */
import type { Fold, Result } from './results.ts';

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

type Sums = Record<
  'played' | 'won' | 'bestScore' | 'scores' | 'currentStreak' | 'bestStreak' | 'lives' | 'withLives',
  number
>;

function newSums(): Sums {
  return { played: 0, won: 0, bestScore: 0, scores: 0, currentStreak: 0, bestStreak: 0, lives: 0, withLives: 0 };
}

/** A player's running figures. */
export interface Tally {
  readonly all: Sums;
  readonly byDifficulty: Map<string, Sums>;
  readonly byCategory: Map<string, Sums>;
  readonly misses: number[];
  readonly recentScores: number[];
  best?: Result;
  /** The records that the latest round broke. A first round has none to break. */
  broken: { readonly score?: number; readonly streak?: number };
}

function addTo(sums: Sums, { won, score, rules, left }: Result): Sums {
  sums.bestScore = sums.played++ === 0 ? score : Math.max(sums.bestScore, score);
  sums.won += Number(won);
  sums.scores += score;
  sums.currentStreak = won ? sums.currentStreak + 1 : 0;
  sums.bestStreak = Math.max(sums.bestStreak, sums.currentStreak);
  if (rules === 'budget') return sums;
  sums.withLives++;
  sums.lives += won ? left : 0;
  return sums;
}

/** Keeps a player's running figures. */
export const TALLY: Fold<Tally> = {
  start: () => ({
    all: newSums(),
    byDifficulty: new Map(),
    byCategory: new Map(),
    misses: Array.from({ length: MOST_MISSES_CHARTED + 1 }, () => 0),
    recentScores: [],
    broken: {},
  }),
  add(tally, result) {
    const { all, byDifficulty, byCategory, misses, recentScores, best } = tally;
    const { won, score, difficulty, list } = result;
    const isBest = !best || score > best.score;
    const isLongest = all.currentStreak > 0 && all.currentStreak === all.bestStreak;
    tally.broken = {
      score: won && best && isBest ? score : undefined,
      streak: won && isLongest ? all.bestStreak + 1 : undefined,
    };
    if (isBest) tally.best = result;
    addTo(all, result);
    byDifficulty.set(difficulty, addTo(byDifficulty.get(difficulty) ?? newSums(), result));
    byCategory.set(list, addTo(byCategory.get(list) ?? newSums(), result));
    if (won) misses[Math.min(result.misses, MOST_MISSES_CHARTED)]!++;
    if (recentScores.push(score) > RECENT_ROUNDS) recentScores.shift();
  },
};

function totalsOf({ played, won, bestScore, scores, currentStreak, bestStreak, lives, withLives }: Sums): Totals {
  const mean = (sum: number, count: number): number => (count === 0 ? 0 : Math.round((100 * sum) / count) / 100);
  const [averageScore, averageLivesLeft] = [mean(scores, played), mean(lives, withLives)];
  return { played, won, bestScore, averageScore, currentStreak, bestStreak, averageLivesLeft };
}

/** Everything the statistics show about one player's rounds. With no rounds, all figures are 0. */
export function statisticsOf({ all, byDifficulty, byCategory, misses, recentScores }: Tally): Statistics {
  const totalsBy = (groups: ReadonlyMap<string, Sums>): Record<string, Totals> =>
    Object.fromEntries([...groups].map(([name, sums]) => [name, totalsOf(sums)]));
  return {
    ...totalsOf(all),
    byDifficulty: totalsBy(byDifficulty),
    byCategory: totalsBy(byCategory),
    misses: [...misses],
    recentScores: [...recentScores],
  };
}

/** Each player's best round, the highest first. */
export function highScores(tallies: Iterable<Tally>): Result[] {
  return [...tallies]
    .flatMap(({ best }) => best ?? [])
    .sort((a, b) => b.score - a.score)
    .slice(0, HIGH_SCORES);
}
