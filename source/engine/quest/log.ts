/** What is remembered of a player's past quests, so that a new one has other words and a replay sets no record. */
import { answerOf } from '../round.ts';
import type { QuestSetup } from './setup.ts';
import type { PlayedWord } from './state.ts';

/** Enough for a week of one daily quest and one other each day. */
const RECENT_WORDS = 140;

/** One player's past quests. */
export interface QuestLog {
  /** Every seed of which a word has been dealt, after its language and a space. */
  readonly seeds: readonly string[];
  /** The latest words, the oldest first. */
  readonly words: readonly string[];
  /** The latest seed that the game chose. */
  readonly drawnSeed?: string;
}

type Seeded = Pick<QuestSetup, 'seed' | 'language'>;

export const EMPTY_LOG: QuestLog = { seeds: [], words: [] };

function seedKey({ language, seed }: Seeded): string {
  return `${language} ${seed}`;
}

/** Returns whether a seed has been played in a language, at any difficulty or stake. */
export function isSeedPlayed({ seeds }: QuestLog, quest: Seeded): boolean {
  return seeds.includes(seedKey(quest));
}

/** Returns the log with a quest added. Adding it again changes nothing. */
export function addToLog(log: QuestLog, setup: QuestSetup, playedWords: readonly PlayedWord[]): QuestLog {
  const words = playedWords.map(({ round }) => answerOf(round));
  const isNewSeed = words.length > 0 && !isSeedPlayed(log, setup);
  return {
    seeds: isNewSeed ? [...log.seeds, seedKey(setup)] : log.seeds,
    words: [...log.words.filter((word) => !words.includes(word)), ...words].slice(-RECENT_WORDS),
    drawnSeed: setup.isSeedDrawn ? setup.seed : log.drawnSeed,
  };
}
