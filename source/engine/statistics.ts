/** Computes a player's statistics and the high scores from finished rounds. */
import type { Fold, RoundResult } from './results.ts';

/** Totals and averages over a set of rounds. */
export interface Totals {
  readonly played: number;
  readonly won: number;
  /** The number of wins that used a paid hint. */
  readonly wonWithHints: number;
  /** The number of paid hints in all rounds. */
  readonly hints: number;
  readonly stars: number;
  /** Spelling rounds have no score, stars or lives, and count only as played and won. */
  readonly averageScore: number;
  /** The best score and the streaks count only ranked rounds. */
  readonly bestScore: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** A loss counts as 0. Budget rounds and quest rounds are left out, because they have no lives of their own. */
  readonly averageLivesLeft: number;
}

/** Everything that the statistics show about one player. */
export interface Statistics extends Totals {
  readonly byMode: Readonly<Record<string, Totals>>;
  readonly byDifficulty: Readonly<Record<string, Totals>>;
  readonly byCategory: Readonly<Record<string, Totals>>;
  /** How many wins had 0, 1, 2 … misses. The last entry also counts the wins with more. */
  readonly misses: readonly number[];
  readonly recentScores: readonly number[];
}

const MAX_MISSES_CHARTED = 8;
const RECENT_SCORE_COUNT = 30;
const HIGH_SCORE_COUNT = 10;

/** One row in a table of high scores. */
export type HighScore = Pick<RoundResult, 'player' | 'score' | 'word' | 'at'>;

const EMPTY_SUMS = {
  played: 0,
  won: 0,
  wonWithHints: 0,
  hints: 0,
  stars: 0,
  /** The sum of the scores, and the number of rounds that it covers. */
  scores: 0,
  withScore: 0,
  /** The number of ranked rounds. */
  ranked: 0,
  rankedWins: 0,
  bestScore: Number.NEGATIVE_INFINITY,
  /** The number of ranked wins before the first ranked loss. `mergeSums` needs it to join two streaks. */
  firstStreak: 0,
  currentStreak: 0,
  bestStreak: 0,
  /** The sum of the lives left, and the number of rounds that it covers. */
  lives: 0,
  withLives: 0,
};

/** Counters over a sequence of rounds, from which `Totals` are computed. */
type Sums = Readonly<typeof EMPTY_SUMS>;

/** A player's running totals. They are stored in the history's cache, so changing a field needs a new cache version. */
export interface Tally {
  /** The player's name in their latest round. */
  name: string;
  all: Sums;
  readonly byMode: Map<string, Sums>;
  readonly byDifficulty: Map<string, Sums>;
  /** Keyed by the list's id. `name` is the list's name in its latest round. */
  readonly byList: Map<string, { readonly name: string; readonly sums: Sums }>;
  /** See `Statistics.misses`. */
  readonly misses: number[];
  readonly recentScores: number[];
  /** The best ranked rounds, the highest first. */
  top: (Omit<HighScore, 'player'> & Pick<RoundResult, 'won'>)[];
  /** The new best score and best streak, if the latest round set them. A player's first round sets neither. */
  broken: { readonly score?: number; readonly streak?: number };
}

function resultToSums({ mode, won, score, rules, left, hints = 0, stars, ranked, prompt }: RoundResult): Sums {
  const wins = Number(won);
  if (prompt) return { ...EMPTY_SUMS, played: 1, won: wins };
  const withLives = Number(rules !== 'budget' && mode !== 'quest');
  const records = { ranked: 1, rankedWins: wins, bestScore: score };
  const streaks = { firstStreak: wins, currentStreak: wins, bestStreak: wins };
  return {
    ...EMPTY_SUMS,
    ...(ranked && { ...records, ...streaks }),
    played: 1,
    won: wins,
    wonWithHints: hints > 0 ? wins : 0,
    hints,
    stars,
    scores: score,
    withScore: 1,
    lives: wins * withLives * left,
    withLives,
  };
}

/** Merges the sums of two sequences of rounds. `after` must be the later one, because streaks depend on the order. */
function mergeSums(before: Sums | undefined, after: Sums): Sums {
  if (!before?.played) return after;
  const wonAllBefore = before.rankedWins === before.ranked;
  const wonAllAfter = after.rankedWins === after.ranked;
  return {
    played: before.played + after.played,
    won: before.won + after.won,
    wonWithHints: before.wonWithHints + after.wonWithHints,
    hints: before.hints + after.hints,
    stars: before.stars + after.stars,
    scores: before.scores + after.scores,
    withScore: before.withScore + after.withScore,
    ranked: before.ranked + after.ranked,
    rankedWins: before.rankedWins + after.rankedWins,
    bestScore: Math.max(before.bestScore, after.bestScore),
    firstStreak: before.firstStreak + (wonAllBefore ? after.firstStreak : 0),
    currentStreak: after.currentStreak + (wonAllAfter ? before.currentStreak : 0),
    bestStreak: Math.max(before.bestStreak, after.bestStreak, before.currentStreak + after.firstStreak),
    lives: before.lives + after.lives,
    withLives: before.withLives + after.withLives,
  };
}

/** Returns the ten rounds with the highest scores, the highest first. The earlier round wins a tie. */
function takeHighestScores<T extends { readonly score: number }>(rounds: readonly T[]): T[] {
  return rounds.toSorted((a, b) => b.score - a.score).slice(0, HIGH_SCORE_COUNT);
}

/** Builds each player's `Tally` from their results. */
export const TALLY: Fold<Tally> = {
  keyOf: ({ playerId }) => playerId,
  start: () => ({
    name: '',
    all: EMPTY_SUMS,
    byMode: new Map(),
    byDifficulty: new Map(),
    byList: new Map(),
    misses: Array.from({ length: MAX_MISSES_CHARTED + 1 }, () => 0),
    recentScores: [],
    top: [],
    broken: {},
  }),
  add(tally, result) {
    const { all, byMode, byDifficulty, byList, misses, recentScores, top } = tally;
    const { won, score, word, at, mode, ranked, difficulty, listId, list } = result;
    const isOnBestStreak = all.currentStreak > 0 && all.currentStreak === all.bestStreak;
    tally.broken = {
      score: ranked && won && all.ranked > 0 && score > all.bestScore ? score : undefined,
      streak: ranked && won && isOnBestStreak ? all.bestStreak + 1 : undefined,
    };
    const scoreToBeat = top[HIGH_SCORE_COUNT - 1]?.score ?? Number.NEGATIVE_INFINITY;
    if (ranked && score > scoreToBeat) tally.top = takeHighestScores([...top, { score, word, at, won }]);
    const sums = resultToSums(result);
    tally.name = result.player;
    tally.all = mergeSums(all, sums);
    byMode.set(mode, mergeSums(byMode.get(mode), sums));
    byList.set(listId, { name: list, sums: mergeSums(byList.get(listId)?.sums, sums) });
    if (result.prompt) return;
    byDifficulty.set(difficulty, mergeSums(byDifficulty.get(difficulty), sums));
    if (won) misses[Math.min(result.misses, MAX_MISSES_CHARTED)]!++;
    recentScores.push(score);
    if (recentScores.length > RECENT_SCORE_COUNT) recentScores.shift();
  },
};

/** Returns an average rounded to two decimal places, or 0 if `count` is 0. */
function average(sum: number, count: number): number {
  return count === 0 ? 0 : Math.round((100 * sum) / count) / 100;
}

function sumsToTotals(sums: Sums): Totals {
  const { played, won, wonWithHints, hints, stars, scores, currentStreak, bestStreak, lives, withLives } = sums;
  const averageScore = average(scores, sums.withScore);
  const averageLivesLeft = average(lives, withLives);
  const records = { bestScore: sums.ranked > 0 ? sums.bestScore : 0, currentStreak, bestStreak };
  return { played, won, wonWithHints, hints, stars, ...records, averageScore, averageLivesLeft };
}

/**
 * Computes a player's statistics. With no rounds, every figure is 0. `getListName` returns a list's current name, or
 * `undefined` to use the stored one. Lists with the same name are merged into one category.
 */
export function computeStatistics(
  { all, byMode, byDifficulty, byList, misses, recentScores }: Tally,
  getListName: (listId: string) => string | undefined = () => undefined,
): Statistics {
  const byCategory = new Map<string, Sums>();
  for (const [id, list] of byList) {
    const name = getListName(id) ?? list.name;
    byCategory.set(name, mergeSums(byCategory.get(name), list.sums));
  }
  const toTotalsRecord = (groups: ReadonlyMap<string, Sums>): Record<string, Totals> =>
    Object.fromEntries([...groups].map(([name, sums]) => [name, sumsToTotals(sums)]));
  return {
    ...sumsToTotals(all),
    byMode: toTotalsRecord(byMode),
    byDifficulty: toTotalsRecord(byDifficulty),
    byCategory: toTotalsRecord(byCategory),
    misses: [...misses],
    recentScores: [...recentScores],
  };
}

function toHighScores(player: string, rounds: Tally['top']): HighScore[] {
  return rounds.map(({ score, word, at }) => ({ player, score, word, at }));
}

/** Returns each player's best round, for up to ten players, the highest score first. */
export function highScores(tallies: readonly Pick<Tally, 'name' | 'top'>[]): HighScore[] {
  return takeHighestScores(tallies.flatMap(({ name, top }) => toHighScores(name, top.slice(0, 1))));
}

/** Returns the ten best wins across all players. */
export function topTen(tallies: readonly Pick<Tally, 'name' | 'top'>[]): HighScore[] {
  const allWins = tallies.flatMap(({ name, top }) => {
    const wins = top.filter(({ won }) => won);
    return toHighScores(name, wins);
  });
  return takeHighestScores(allWins);
}
