/** A hook for the hint that names the best guess. */
import { useMemo } from 'react';
import type { Alphabet } from '../../engine/alphabets.ts';
import { isBestGuessShown, type Round } from '../../engine/round.ts';
import { advise } from '../../engine/solver/advice.ts';
import { positionFromView } from '../../engine/solver/candidates.ts';
import { COVERAGE, Vocabulary } from '../../engine/solver/vocabulary.ts';
import { viewOf } from '../../engine/view.ts';
import { usePage } from '../context.ts';
import { unpackText } from '../unpack-text.ts';

/** A page has one assignment, so one vocabulary serves all of its words. */
let vocabulary: Vocabulary | undefined;

function findBestGuess(round: Round, { rows, special }: Alphabet, packedWords: string): string | undefined {
  vocabulary ??= new Vocabulary(unpackText(packedWords).match(/.+/g) ?? [], round.setup, COVERAGE.lists);
  const letters = [...new Set([...rows.flat(), ...special])];
  return advise(vocabulary, { ...positionFromView(viewOf(round)), letters }).letter ?? undefined;
}

/** Returns the best of the offered letters, while the pupil has asked for it. The solver does not know the list. */
export function useBestGuess(round: Round, alphabet: Alphabet): string | undefined {
  const { packedHintWords } = usePage().data;
  return useMemo(
    () => (isBestGuessShown(round) ? findBestGuess(round, alphabet, packedHintWords) : undefined),
    [round, alphabet, packedHintWords],
  );
}
