/** Figures derived from finished rounds. */
import type { Fold, Result } from './results.ts';

export interface Totals {
  readonly played: number;
  readonly won: number;
  /** The wins that took a paid hint, and all the hints that were paid for. */
  readonly wonWithHints: number;
  readonly hints: number;
  readonly stars: number;
  readonly averageScore: number;
  /** This and the streaks count only ranked rounds. */
  readonly bestScore: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  /** Over the rounds that had lives of their own, which budget and quest rounds do not. A loss counts as 0. */
  readonly averageLivesLeft: number;
}

export interface Statistics extends Totals {
  readonly byMode: Readonly<Record<string, Totals>>;
  readonly byDifficulty: Readonly<Record<string, Totals>>;
  readonly byCategory: Readonly<Record<string, Totals>>;
  /** How many wins had 0, 1, 2 … misses. The last count includes all with more. */
  readonly misses: readonly number[];
  readonly recentScores: readonly number[];
}

const MAX_MISSES_CHARTED = 8;
const RECENT_ROUNDS = 30;
const HIGH_SCORES = 10;

/** A ranked round in a table of scores. */
export type HighScore = Pick<Result, 'player' | 'score' | 'word' | 'at'>;

const NO_SUMS = {
  played: 0,
  won: 0,
  wonWithHints: 0,
  hints: 0,
  stars: 0,
  scores: 0,
  ranked: 0,
  rankedWins: 0,
  bestScore: Number.NEGATIVE_INFINITY,
  /** The ranked wins before the first ranked loss. */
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
  readonly byMode: Map<string, Sums>;
  readonly byDifficulty: Map<string, Sums>;
  /** By the list's id, with its name in the latest round. */
  readonly byList: Map<string, { readonly name: string; readonly sums: Sums }>;
  readonly misses: number[];
  readonly recentScores: number[];
  /** The best ranked rounds, the highest first. */
  top: (Omit<HighScore, 'player'> & Pick<Result, 'won'>)[];
  /** The records that the latest round broke. A first round has none to break. */
  broken: { readonly score?: number; readonly streak?: number };
}

function sumsOf({ mode, won, score, rules, left, hints = 0, stars, ranked }: Result): Sums {
  const wins = Number(won);
  const withLives = Number(rules !== 'budget' && mode !== 'quest');
  const records = { ranked: 1, rankedWins: wins, bestScore: score };
  const streaks = { firstStreak: wins, currentStreak: wins, bestStreak: wins };
  return {
    ...NO_SUMS,
    ...(ranked && { ...records, ...streaks }),
    played: 1,
    won: wins,
    wonWithHints: hints > 0 ? wins : 0,
    hints,
    stars,
    scores: score,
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
    wonWithHints: before.wonWithHints + after.wonWithHints,
    hints: before.hints + after.hints,
    stars: before.stars + after.stars,
    scores: before.scores + after.scores,
    ranked: before.ranked + after.ranked,
    rankedWins: before.rankedWins + after.rankedWins,
    bestScore: Math.max(before.bestScore, after.bestScore),
    firstStreak: before.firstStreak + (before.rankedWins === before.ranked ? after.firstStreak : 0),
    currentStreak: after.currentStreak + (after.rankedWins === after.ranked ? before.currentStreak : 0),
    bestStreak: Math.max(before.bestStreak, after.bestStreak, before.currentStreak + after.firstStreak),
    lives: before.lives + after.lives,
    withLives: before.withLives + after.withLives,
  };
}

/** The best of some rounds, the highest first. Of two that are equal, the earlier stays ahead. */
function bestOf<T extends { readonly score: number }>(rounds: readonly T[]): T[] {
  return rounds.toSorted((a, b) => b.score - a.score).slice(0, HIGH_SCORES);
}

/** Keeps a player's running figures. */
export const TALLY: Fold<Tally> = {
  keyOf: ({ playerId }) => playerId,
  start: () => ({
    name: '',
    all: NO_SUMS,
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
    const isLongest = all.currentStreak > 0 && all.currentStreak === all.bestStreak;
    tally.broken = {
      score: ranked && won && all.ranked > 0 && score > all.bestScore ? score : undefined,
      streak: ranked && won && isLongest ? all.bestStreak + 1 : undefined,
    };
    const lowest = top[HIGH_SCORES - 1]?.score ?? Number.NEGATIVE_INFINITY;
    if (ranked && score > lowest) tally.top = bestOf([...top, { score, word, at, won }]);
    const sums = sumsOf(result);
    tally.name = result.player;
    tally.all = joined(all, sums);
    byMode.set(mode, joined(byMode.get(mode), sums));
    byDifficulty.set(difficulty, joined(byDifficulty.get(difficulty), sums));
    byList.set(listId, { name: list, sums: joined(byList.get(listId)?.sums, sums) });
    if (won) misses[Math.min(result.misses, MAX_MISSES_CHARTED)]!++;
    if (recentScores.push(score) > RECENT_ROUNDS) recentScores.shift();
  },
};

function totalsOf(sums: Sums): Totals {
  const { played, won, wonWithHints, hints, stars, scores, currentStreak, bestStreak, lives, withLives } = sums;
  const mean = (sum: number, count: number): number => (count === 0 ? 0 : Math.round((100 * sum) / count) / 100);
  const averageScore = mean(scores, played);
  const averageLivesLeft = mean(lives, withLives);
  const records = { bestScore: sums.ranked > 0 ? sums.bestScore : 0, currentStreak, bestStreak };
  return { played, won, wonWithHints, hints, stars, ...records, averageScore, averageLivesLeft };
}

/**
 * Everything the statistics show about one player's rounds. With no rounds, all figures are 0. `nameOf` gives a list's
 * present name, if it has one, and lists of one name share a row.
 */
export function computeStatistics(
  { all, byMode, byDifficulty, byList, misses, recentScores }: Tally,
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
    byMode: totalsBy(byMode),
    byDifficulty: totalsBy(byDifficulty),
    byCategory: totalsBy(byCategory),
    misses: [...misses],
    recentScores: [...recentScores],
  };
}

function scoresOf(player: string, rounds: Tally['top']): HighScore[] {
  return rounds.map(({ score, word, at }) => ({ player, score, word, at }));
}

/** Each player's best round, the highest first. */
export function highScores(tallies: readonly Pick<Tally, 'name' | 'top'>[]): HighScore[] {
  return bestOf(tallies.flatMap(({ name, top }) => scoresOf(name, top.slice(0, 1))));
}

/** The ten best wins of all the players. */
export function topTen(tallies: readonly Pick<Tally, 'name' | 'top'>[]): HighScore[] {
  const wins = (top: Tally['top']): Tally['top'] => top.filter(({ won }) => won);
  return bestOf(tallies.flatMap(({ name, top }) => scoresOf(name, wins(top))));
}
