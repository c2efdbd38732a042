/** The words that an evil host let go, so that a guess would miss. */
import { answerOf, movesOf, type Round, replay } from '../round.ts';
import { Candidates, positionFromView } from '../solver/candidates.ts';
import type { Vocabulary } from '../solver/vocabulary.ts';
import { viewOf } from '../view.ts';

export interface Dodge {
  readonly guess: string;
  /** The best known of the words that the guess would have hit, and how many more there were. */
  readonly word: string;
  readonly more: number;
}

/** The dodges of a host who had the vocabulary's words. */
export function findDodges(vocabulary: Vocabulary, round: Round): Dodge[] {
  const honest = { ...round.setup, words: [answerOf(round)] };
  const wordsAfter = (moves: number, giftsUpTo: number): string[] => {
    const gifts = round.gifts.filter(({ after }) => after <= giftsUpTo);
    const candidates = new Candidates(
      vocabulary,
      positionFromView(viewOf(replay(honest, movesOf(round).slice(0, moves), gifts))),
    );
    return candidates.knownWords(candidates.pattern);
  };
  return round.turns.flatMap(({ move, result }, at) => {
    if (result !== 'miss' || !('text' in move)) return [];
    const kept = new Set(wordsAfter(at + 1, at));
    const [first, ...more] = wordsAfter(at, at).filter((word) => !kept.has(word));
    return first ? { guess: move.text, word: vocabulary.decode(first), more: more.length } : [];
  });
}
