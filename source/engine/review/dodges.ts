/** Finds the words that an evil host discarded in order to make a guess miss. */
import { answerOf, movesOf, type Round, replay } from '../round.ts';
import { Candidates, positionFromView } from '../solver/candidates.ts';
import type { Vocabulary } from '../solver/vocabulary.ts';
import { viewOf } from '../view.ts';

/** A miss that would have hit one of the host's words. */
export interface Dodge {
  readonly guess: string;
  /** The most familiar of the words that the guess would have hit. */
  readonly word: string;
  /** How many other words it would have hit. */
  readonly more: number;
}

/** Returns the dodges in a finished round, assuming that the host started with the vocabulary's words. */
export function findDodges(vocabulary: Vocabulary, round: Round): Dodge[] {
  const fixedAnswerSetup = { ...round.setup, words: [answerOf(round)] };
  const moves = movesOf(round);
  return round.turns.flatMap(({ move, result }, index) => {
    if (result !== 'miss' || !('text' in move)) return [];
    const earlierGifts = round.gifts.filter(({ after }) => after <= index);
    const matchesAfter = (moveCount: number): string[] => {
      const view = viewOf(replay(fixedAnswerSetup, moves.slice(0, moveCount), earlierGifts));
      const candidates = new Candidates(vocabulary, positionFromView(view));
      return candidates.knownWords(candidates.pattern);
    };
    const keptWords = new Set(matchesAfter(index + 1));
    const [first, ...others] = matchesAfter(index).filter((word) => !keptWords.has(word));
    return first ? { guess: move.text, word: vocabulary.decode(first), more: others.length } : [];
  });
}
