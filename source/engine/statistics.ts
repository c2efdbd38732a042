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

const NO_SUMS = {
  played: 0,
  won: 0,
  bestScore: 0,
  scores: 0,
  /** The wins before the first loss. */
  firstStreak: 0,
  currentStreak: 0,
  bestStreak: 0,
  lives: 0,
  withLives: 0,
};

type Sums = Readonly<typeof NO_SUMS>;

/** A player's running figures. */
export interface Tally {
  /** The player's name in their latest round. */
  name: string;
  all: Sums;
  readonly byDifficulty: Map<string, Sums>;
  /** By the list's id, with its name in the latest round. */
  readonly byList: Map<string, { readonly name: string; readonly sums: Sums }>;
  readonly misses: number[];
  readonly recentScores: number[];
  best?: Pick<Result, 'score' | 'word' | 'at'>;
  /** The records that the latest round broke. A first round has none to break. */
  broken: { readonly score?: number; readonly streak?: number };
}

function sumsOf({ won, score, rules, left }: Result): Sums {
  const [wins, withLives] = [Number(won), Number(rules !== 'budget')];
  const streaks = { firstStreak: wins, currentStreak: wins, bestStreak: wins };
  return {
    played: 1,
    won: wins,
    bestScore: score,
    scores: score,
    ...streaks,
    lives: wins * withLives * left,
    withLives,
  };
}

/** The sums of some rounds and of those that followed them. */
function joined(before: Sums | undefined, after: Sums): Sums {
  if (!before?.played) return after;
  return {
    played: before.played + after.played,
    won: before.won + after.won,
    bestScore: Math.max(before.bestScore, after.bestScore),
    scores: before.scores + after.scores,
    firstStreak: before.firstStreak + (before.won === before.played ? after.firstStreak : 0),
    currentStreak: after.currentStreak + (after.won === after.played ? before.currentStreak : 0),
    bestStreak: Math.max(before.bestStreak, after.bestStreak, before.currentStreak + after.firstStreak),
    lives: before.lives + after.lives,
    withLives: before.withLives + after.withLives,
  };
}

/** Keeps a player's running figures. */
export const TALLY: Fold<Tally> = {
  keyOf: ({ playerId }) => playerId,
  start: () => ({
    name: '',
    all: NO_SUMS,
    byDifficulty: new Map(),
    byList: new Map(),
    misses: Array.from({ length: MOST_MISSES_CHARTED + 1 }, () => 0),
    recentScores: [],
    broken: {},
  }),
  add(tally, result) {
    const { all, byDifficulty, byList, misses, recentScores, best } = tally;
    const { won, score, word, at, difficulty, listId, list } = result;
    const isBest = !best || score > best.score;
    const isLongest = all.currentStreak > 0 && all.currentStreak === all.bestStreak;
    tally.broken = {
      score: won && best && isBest ? score : undefined,
      streak: won && isLongest ? all.bestStreak + 1 : undefined,
    };
    if (isBest) tally.best = { score, word, at };
    const sums = sumsOf(result);
    tally.name = result.player;
    tally.all = joined(all, sums);
    byDifficulty.set(difficulty, joined(byDifficulty.get(difficulty), sums));
    byList.set(listId, { name: list, sums: joined(byList.get(listId)?.sums, sums) });
    if (won) misses[Math.min(result.misses, MOST_MISSES_CHARTED)]!++;
    if (recentScores.push(score) > RECENT_ROUNDS) recentScores.shift();
  },
};

function totalsOf({ played, won, bestScore, scores, currentStreak, bestStreak, lives, withLives }: Sums): Totals {
  const mean = (sum: number, count: number): number => (count === 0 ? 0 : Math.round((100 * sum) / count) / 100);
  const [averageScore, averageLivesLeft] = [mean(scores, played), mean(lives, withLives)];
  return { played, won, bestScore, averageScore, currentStreak, bestStreak, averageLivesLeft };
}

/**
 * Everything the statistics show about one player's rounds. With no rounds, all figures are 0. `nameOf` gives a list's
 * present name, if it has one, and lists of one name share a row.
 */
export function statisticsOf(
  { all, byDifficulty, byList, misses, recentScores }: Tally,
  nameOf: (listId: string) => string | undefined = () => undefined,
): Statistics {
  const byCategory = new Map<string, Sums>();
  for (const [id, list] of byList) {
    const name = nameOf(id) ?? list.name;
    byCategory.set(name, joined(byCategory.get(name), list.sums));
  }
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

export type HighScore = Pick<Result, 'player' | 'score' | 'word' | 'at'>;

/** Each player's best round, the highest first. */
export function highScores(tallies: readonly Pick<Tally, 'name' | 'best'>[]): HighScore[] {
  return tallies
    .flatMap(({ name, best }) => (best ? { player: name, ...best } : []))
    .sort((a, b) => b.score - a.score)
    .slice(0, HIGH_SCORES);
}
