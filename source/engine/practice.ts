/** Spaced practice: which lost words are still to be learnt, and when each is due. */
import type { Fold, RoundResult } from './results.ts';

/** The days that a word rests after its first, second and third win. A fourth win, and it is learnt. */
const REST_DAYS = [1, 3, 7];
const DAY = 86_400_000;
/** A rest ends half a day early, so that a word won in the evening is due the next morning. */
const EARLY = DAY / 2;

/** A lost word. */
export interface PracticeWord extends Pick<RoundResult, 'word' | 'clue' | 'language' | 'listId' | 'list'> {
  /** How often it has been won since, at times when it was due. */
  readonly wins: number;
  /** From when it is due, in milliseconds since 1970. */
  readonly dueAt: number;
}

/** A lesson after a win, or `undefined` once it is learnt. A win before its time changes nothing. */
function afterWin(lesson: PracticeWord, { at }: RoundResult): PracticeWord | undefined {
  const now = Date.parse(at);
  const days = REST_DAYS[lesson.wins];
  if (now < lesson.dueAt) return lesson;
  return days === undefined ? undefined : { ...lesson, wins: lesson.wins + 1, dueAt: now + days * DAY - EARLY };
}

/** Returns the key of a result's word in the practice queue. */
export function practiceKey({ language, word }: RoundResult): string {
  return `${language} ${word.toLowerCase()}`;
}

/** Lost words that are not yet learnt, the one that has waited longest first. An evil host had no word to learn. */
export const PRACTICE: Fold<Map<string, PracticeWord>> = {
  keyOf: ({ playerId, rules }) => (rules === 'evil' ? undefined : playerId),
  start: () => new Map(),
  add(queue, result) {
    const { word, clue, language, listId, list, won } = result;
    const key = practiceKey(result);
    const waiting = queue.get(key);
    const lesson = won
      ? waiting && afterWin(waiting, result)
      : { word, clue, language, listId, list, wins: 0, dueAt: 0 };
    queue.delete(key);
    if (lesson) queue.set(key, lesson);
  },
};
