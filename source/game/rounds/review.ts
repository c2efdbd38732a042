/** Reviews a dealt round with the knowledge that its hints had. */
import { type Review, reviewRound } from '../../engine/review/review.ts';
import type { Store } from '../../storage/store.ts';
import { replayWithHostWords } from './host-words.ts';
import { getPlayerKnowledge } from './knowledge.ts';
import type { DealtRound } from './progress.ts';

/** Returns the review of a finished round. If it was resumed, an evil host first gets back the words that it dropped. */
export function reviewDealtRound(store: Store, { origin, round }: DealtRound): Review {
  const replayed = replayWithHostWords(store, origin, round);
  // If the numbers differ, the list has changed since the deal, and its words are not those that the board counted.
  const wholeRound = replayed?.candidates.length === round.candidates.length ? replayed : round;
  return reviewRound(getPlayerKnowledge(store, round.setup, origin.listId), wholeRound, origin.mode === 'quest');
}
