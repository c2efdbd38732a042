/** One finished round as the history keeps it, and what is still to come for a player who has a history. */
import { dayNumber } from './calendar.ts';
import type { Difficulty, RuleName } from './rules.ts';

export interface Result {
  readonly id: string;
  /** When the round ended, in ISO 8601. */
  readonly at: string;
  readonly player: string;
  readonly word: string;
  readonly language: string;
  /** The category or list that the word came from. */
  readonly list: string;
  readonly rules: RuleName;
  readonly difficulty: Difficulty;
  readonly won: boolean;
  readonly score: number;
  readonly misses: number;
  /** Lives, or guesses under budget rules, left at the end. */
  readonly left: number;
  /** Kept for a lost word, which comes back in practice. */
  readonly clue?: string;
  /** The set of words that this one was dealt from without repeats. */
  readonly deck?: string;
  /** A daily word's date, and a letter for each turn: `h` hit, `m` miss, `?` hint. */
  readonly daily?: { readonly date: string; readonly marks: string };
}

/** Something derived from one player's results, built up a result at a time, so that it can go on where it left off. */
export interface Fold<State> {
  readonly start: () => State;
  readonly add: (state: State, result: Result) => void;
}

/** The words dealt from each deck since it was last used up, in order. A word that comes again starts a new pass. */
export const DECKS: Fold<Map<string, Set<string>>> = {
  start: () => new Map(),
  add(decks, { deck, word }) {
    if (deck === undefined) return;
    const [dealt, key] = [decks.get(deck) ?? new Set<string>(), word.toLowerCase()];
    if (dealt.has(key)) dealt.clear();
    decks.set(deck, dealt.add(key));
  },
};

/** The wins in a row that take a word out of practice. */
const WINS_TO_LEARN = 2;

/** A lost word, and how often it has been won since. */
export type Lesson = Pick<Result, 'word' | 'clue' | 'language' | 'list'> & { readonly wins: number };

/** Lost words that are not yet learnt, the one that has waited longest first. An evil host had no word to learn. */
export const PRACTICE: Fold<Map<string, Lesson>> = {
  start: () => new Map(),
  add(queue, { word, clue, language, list, rules, won }) {
    if (rules === 'evil') return;
    const key = `${language} ${word.toLowerCase()}`;
    const waiting = queue.get(key);
    queue.delete(key);
    if (!won) queue.set(key, { word, clue, language, list, wins: 0 });
    else if (waiting && waiting.wins + 1 < WINS_TO_LEARN) queue.set(key, { ...waiting, wins: waiting.wins + 1 });
  },
};

/** The results of daily words. */
export const DAILIES: Fold<Result[]> = {
  start: () => [],
  add(dailies, result) {
    if (result.daily) dailies.push(result);
  },
};

/** How many days in a row a daily word was won, up to today, or up to yesterday while today's is unplayed. */
export function dailyStreak(results: readonly Result[], today: string): number {
  const won = new Set(results.flatMap(({ daily, won }) => (daily && won ? dayNumber(daily.date) : [])));
  const last = dayNumber(today) - (results.some(({ daily }) => daily?.date === today) ? 0 : 1);
  let streak = 0;
  while (won.has(last - streak)) streak++;
  return streak;
}
