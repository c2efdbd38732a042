/** One finished round as the history keeps it, and what is still to come for a player who has a history. */
import { dayNumber } from './calendar.ts';
import type { Gift, Move, Setup } from './round.ts';
import type { Difficulty, RuleName } from './rules.ts';

/** With its moves and the rest of its set-up, the round can be played back. The oldest results have neither. */
export interface RoundResult extends Partial<Pick<Setup, 'lives' | 'accents' | 'freeClue'>> {
  readonly id: string;
  /** When the round ended, in ISO 8601. */
  readonly at: string;
  readonly playerId: string;
  /** The player's name at the time. */
  readonly player: string;
  readonly mode: string;
  /** Whether it counts for the winning streak and the records. */
  readonly ranked: boolean;
  readonly word: string;
  readonly language: string;
  /** The category or list that the word came from, and its name at the time. */
  readonly listId: string;
  readonly list: string;
  readonly rules: RuleName;
  readonly difficulty: Difficulty;
  readonly won: boolean;
  readonly score: number;
  readonly stars: number;
  readonly misses: number;
  /** Lives, or guesses under budget rules, left at the end. */
  readonly left: number;
  /** How many hints were paid for. */
  readonly hints?: number;
  readonly moves?: readonly Move[];
  readonly gifts?: readonly Gift[];
  /** Kept for a lost word, which comes back in practice. */
  readonly clue?: string;
  /** The set of words that this one was dealt from without repeats. */
  readonly deck?: string;
  /** A daily word's date, and a letter for each turn: `h` hit, `m` miss, `?` hint. */
  readonly daily?: { readonly date: string; readonly marks: string };
}

/** Something derived from results, built up a result at a time, so that it can go on where it left off. */
export interface Fold<State> {
  /** Which of its states a result goes into, if any. Most folds have one for each player. */
  readonly keyOf: (result: RoundResult) => string | undefined;
  readonly start: () => State;
  readonly add: (state: State, result: RoundResult) => void;
}

/** The key of one player's deck. */
export function deckKey(playerId: string, deck: string): string {
  return `${playerId}\n${deck}`;
}

/** The words dealt from a deck since it was last used up, in order. A word that comes again starts a new pass. */
export const DECKS: Fold<Set<string>> = {
  keyOf: ({ playerId, deck }) => deck && deckKey(playerId, deck),
  start: () => new Set(),
  add(dealt, { word }) {
    const key = word.toLowerCase();
    if (dealt.has(key)) dealt.clear();
    dealt.add(key);
  },
};

/** For each list's id and each language, the most stars that each of its words has been won with. */
export type WonWords = Map<string, Map<string, Map<string, number>>>;

/** The words that a player has won. An evil host's word belongs to no topic. */
export const PROGRESS: Fold<WonWords> = {
  keyOf: ({ playerId, rules, won }) => (won && rules !== 'evil' ? playerId : undefined),
  start: () => new Map(),
  add(progress, { listId, language, word, stars }) {
    const languages = progress.get(listId) ?? new Map<string, Map<string, number>>();
    const words = languages.get(language) ?? new Map<string, number>();
    const key = word.toLowerCase();
    progress.set(listId, languages.set(language, words.set(key, Math.max(stars, words.get(key) ?? 0))));
  },
};

/** What the streak and the line to share need of a daily word's result. */
export type DailyResult = Pick<RoundResult, 'language' | 'won' | 'misses' | 'daily'>;

/** The results of daily words. */
export const DAILIES: Fold<DailyResult[]> = {
  keyOf: ({ playerId, daily }) => daily && playerId,
  start: () => [],
  add(dailies, { language, won, misses, daily }) {
    dailies.push({ language, won, misses, daily });
  },
};

/** A result that has its moves. */
export type ReplayableResult = RoundResult & Required<Pick<RoundResult, 'moves'>>;

const MAX_REPLAYS = 60;

/** A player's latest results that can be played back. */
export const REPLAYS: Fold<ReplayableResult[]> = {
  keyOf: ({ playerId, moves }) => moves && playerId,
  start: () => [],
  add(replays, result) {
    if (replays.push(result as ReplayableResult) > MAX_REPLAYS) replays.shift();
  },
};

/** How many days in a row a daily word was won, up to today, or up to yesterday while today's is unplayed. */
export function dailyStreak(results: readonly DailyResult[], today: string): number {
  const won = new Set(results.flatMap(({ daily, won }) => (daily && won ? dayNumber(daily.date) : [])));
  const last = dayNumber(today) - (results.some(({ daily }) => daily?.date === today) ? 0 : 1);
  let streak = 0;
  while (won.has(last - streak)) streak++;
  return streak;
}
