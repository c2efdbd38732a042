/** Spaced repetition: tracks which lost or misspelt words are still to be learnt, and when each is due. */
import { MS_PER_DAY } from './calendar.ts';
import type { Fold, RoundResult } from './results.ts';

/** The days until a word is due again after its first, second and third win. After a fourth win it is learnt. */
const INTERVAL_DAYS = [1, 3, 7];
/** A word is due 12 hours early, so that one won in the evening is due the next morning. */
const EARLY_MS = MS_PER_DAY / 2;

/** A word that the player lost or misspelt, and has not yet learnt. */
export interface PracticeWord
  extends Pick<RoundResult, 'word' | 'answer' | 'alternatives' | 'clue' | 'language' | 'listId' | 'list'> {
  /** How many times it has been won while it was due, since it was last lost. */
  readonly wins: number;
  /** When it becomes due, in milliseconds since the epoch. */
  readonly dueAt: number;
  /** Whether the player has misspelt it, or given it up in a spelling round. */
  readonly needsSpelling?: boolean;
}

/** Returns the word rescheduled after a win, or `undefined` if it is now learnt. A win before it is due is ignored. */
function applyWin(word: PracticeWord, result: RoundResult): PracticeWord | undefined {
  const wonAt = Date.parse(result.at);
  if (wonAt < word.dueAt) return word;
  const days = INTERVAL_DAYS[word.wins];
  if (days === undefined) return undefined;
  return { ...word, wins: word.wins + 1, dueAt: wonAt + days * MS_PER_DAY - EARLY_MS };
}

/** Returns the key of a result's word in the practice queue. */
export function practiceKey({ language, word }: RoundResult): string {
  return `${language} ${word.toLowerCase()}`;
}

/**
 * Builds each player's practice queue, with the least recently played word first. Evil rounds have no word to learn.
 */
export const PRACTICE: Fold<Map<string, PracticeWord>> = {
  keyOf: ({ playerId, rules }) => (rules === 'evil' ? undefined : playerId),
  start: () => new Map(),
  add(queue, result) {
    const { word, answer, alternatives, clue, language, listId, list, won, misspelt, prompt } = result;
    const key = practiceKey(result);
    const queued = queue.get(key);
    const needsSpelling = misspelt || prompt !== undefined || queued?.needsSpelling;
    const updated =
      won && !misspelt
        ? queued && applyWin(queued, result)
        : { word, answer, alternatives, clue, language, listId, list, wins: 0, dueAt: 0, needsSpelling };
    // Deleting the key first moves the word to the end of the map.
    queue.delete(key);
    if (updated) queue.set(key, updated);
  },
};

/** The most words that a sample of a practice queue holds. */
export const SAMPLE_SIZE = 300;

/** Some words of a practice queue, each with the same schedule as in the queue. It is quick to load from a cache. */
export interface PracticeSample {
  readonly words: Map<string, PracticeWord>;
  /** False once a word has been left out. */
  isComplete: boolean;
}

/** Returns a fold that builds a sample of another fold's queue, by leaving out new words while the sample is full. */
export function createSampleFold(queueFold: Fold<Map<string, PracticeWord>>): Fold<PracticeSample> {
  return {
    keyOf: queueFold.keyOf,
    start: () => ({ words: queueFold.start(), isComplete: true }),
    add(sample, result) {
      queueFold.add(sample.words, result);
      if (sample.words.size <= SAMPLE_SIZE) return;
      sample.words.delete(practiceKey(result));
      sample.isComplete = false;
    },
  };
}
