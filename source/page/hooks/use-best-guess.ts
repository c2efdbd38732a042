/** A hook for the hint that names the best guess. */
import { useMemo } from 'react';
import type { Alphabet } from '../../engine/alphabets.ts';
import { isBestGuessShown, type Round } from '../../engine/round.ts';
import { advise } from '../../engine/solver/advice.ts';
import { positionFromView } from '../../engine/solver/candidates.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { viewOf } from '../../engine/view.ts';
import { usePage } from '../context.ts';

/** A page has one assignment, so one vocabulary serves all of its words. */
let vocabulary: Vocabulary | undefined;

function findBestGuess(round: Round, { rows, special }: Alphabet, words: readonly string[]): string | undefined {
  vocabulary ??= new Vocabulary(words, round.setup, COVERAGE.lists);
  const letters = [...new Set([...rows.flat(), ...special])];
  return advise(vocabulary, { ...positionFromView(viewOf(round)), letters }).letter ?? undefined;
}

/** Returns the best of the offered letters, while the pupil has asked for it. The solver does not know the list. */
export function useBestGuess(round: Round, alphabet: Alphabet): string | undefined {
  const { hintWords } = usePage().data;
  return useMemo(
    () => (isBestGuessShown(round) ? findBestGuess(round, alphabet, hintWords) : undefined),
    [round, alphabet, hintWords],
  );
}
