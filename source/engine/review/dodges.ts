/** Finds the words that an evil host discarded in order to make a guess miss. */
import type { ReviewStep } from './steps.ts';

/** A miss that would have hit one of the host's words. */
export interface Dodge {
  readonly guess: string;
  /** The most familiar of the words that the guess would have hit. */
  readonly word: string;
  /** How many other words it would have hit. */
  readonly more: number;
}

/** Returns the dodges in a round. A host with one word has none. */
export function findDodges(steps: readonly ReviewStep[]): Dodge[] {
  return steps.flatMap(({ turn, text, before, after }) => {
    if (turn.result !== 'miss') return [];
    const keptWords = new Set(after.hostWords);
    const [word, ...others] = before.hostWords.filter((hostWord) => !keptWords.has(hostWord));
    return word ? { guess: text, word, more: others.length } : [];
  });
}
