/** The record of a finished round in the history, and the folds that derive data from those records. */
import type { Answer } from './answers.ts';
import { dayNumber } from './calendar.ts';
import type { Gift, Move, Setup } from './round.ts';
import type { Difficulty, RuleName } from './rules.ts';

/**
 * One finished round. The optional set-up fields and `moves` allow it to be replayed, but the oldest results lack them.
 */
export interface RoundResult
  extends Partial<Pick<Setup, 'lives' | 'accents' | 'freeClue' | 'prompt'>>,
    Partial<Answer> {
  readonly id: string;
  /** When the round ended, in ISO 8601. */
  readonly at: string;
  readonly playerId: string;
  /** The player's name at the time. */
  readonly player: string;
  readonly mode: string;
  /** Whether the round counts for the winning streak and the records. */
  readonly ranked: boolean;
  /** The entry as it is written. `answer` and `alternatives` are stored only if it was not played so. */
  readonly word: string;
  readonly language: string;
  /** The id of the category or list that the word came from. `list` is its name at the time. */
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
  /** Set if the word had a wrong try in homework or in a spelling round. */
  readonly misspelt?: boolean;
  /** Stored only for a lost or misspelt word, so that practice can show it. */
  readonly clue?: string;
  /** The id of the deck that the word came from. A deck deals all of its words before it repeats one. */
  readonly deck?: string;
  /** A daily word's date, and a letter for each turn: `h` hit, `m` miss, `?` hint. */
  readonly daily?: { readonly date: string; readonly marks: string };
}

/** A reducer over the history. It takes one result at a time, so its state can be cached and updated later. */
export interface Fold<State> {
  /** Returns the key of the state that a result is added to, usually the player's id, or `undefined` to skip it. */
  readonly keyOf: (result: RoundResult) => string | undefined;
  /** Creates an empty state. */
  readonly start: () => State;
  /** Adds a result by mutating the state. */
  readonly add: (state: State, result: RoundResult) => void;
}

/** Returns the key of one player's deck in `DECKS`. */
export function deckKey(playerId: string, deck: string): string {
  return `${playerId}\n${deck}`;
}

/** Collects the words dealt in the current pass through each deck, in order. A repeated word starts a new pass. */
export const DECKS: Fold<Set<string>> = {
  keyOf: ({ playerId, deck }) => deck && deckKey(playerId, deck),
  start: () => new Set(),
  add(dealt, { word }) {
    const key = word.toLowerCase();
    if (dealt.has(key)) dealt.clear();
    dealt.add(key);
  },
};

/** The most stars that each word has been won with, keyed by list id, then language, then lower-case word. */
export type WonWords = Map<string, Map<string, Map<string, number>>>;

/** Collects the words that each player has won at hangman. Evil rounds are skipped: their words belong to no topic. */
export const PROGRESS: Fold<WonWords> = {
  keyOf: ({ playerId, rules, won, prompt }) => (won && rules !== 'evil' && !prompt ? playerId : undefined),
  start: () => new Map(),
  add(wonWords, { listId, language, word, stars }) {
    const byLanguage = wonWords.get(listId) ?? new Map<string, Map<string, number>>();
    const starsByWord = byLanguage.get(language) ?? new Map<string, number>();
    const key = word.toLowerCase();
    starsByWord.set(key, Math.max(stars, starsByWord.get(key) ?? 0));
    byLanguage.set(language, starsByWord);
    wonWords.set(listId, byLanguage);
  },
};

/** The fields of a daily word's result that are needed for the streak and the shareable summary. */
export type DailyResult = Pick<RoundResult, 'language' | 'won' | 'misses' | 'daily'>;

/** Collects each player's results for daily words. */
export const DAILIES: Fold<DailyResult[]> = {
  keyOf: ({ playerId, daily }) => daily && playerId,
  start: () => [],
  add(dailies, { language, won, misses, daily }) {
    dailies.push({ language, won, misses, daily });
  },
};

/** A result that includes its moves. */
export type ReplayableResult = RoundResult & Required<Pick<RoundResult, 'moves'>>;

const MAX_REPLAYS = 60;

/** Collects each player's latest results of hangman that can be replayed. */
export const REPLAYS: Fold<ReplayableResult[]> = {
  keyOf: ({ playerId, moves, prompt }) => (moves && !prompt ? playerId : undefined),
  start: () => [],
  add(replays, result) {
    replays.push(result as ReplayableResult);
    if (replays.length > MAX_REPLAYS) replays.shift();
  },
};

/** Counts the consecutive days with a won daily word, ending today, or yesterday if today's has not been played. */
export function dailyStreak(results: readonly DailyResult[], today: string): number {
  const wonDays = new Set(results.flatMap(({ daily, won }) => (daily && won ? dayNumber(daily.date) : [])));
  const hasPlayedToday = results.some(({ daily }) => daily?.date === today);
  const lastDay = hasPlayedToday ? dayNumber(today) : dayNumber(today) - 1;
  let streak = 0;
  while (wonDays.has(lastDay - streak)) streak++;
  return streak;
}
