/** Finds how a round's word was misspelt. */
import { normalizeWord, type Spelling } from './letters.ts';
import { answerOf, listRightForms, type Move, type Refusal, type Round } from './round.ts';

/** A round, with the whole words that were refused in it. They cost nothing, but they show how the player spells. */
export interface Go {
  readonly round: Round;
  readonly refusedWords?: readonly string[];
}

export const MAX_REFUSED_WORDS = 10;

/** The refusals of a word that was meant as the answer, and does not fit the board. */
const MISFIT_REFUSALS: readonly Refusal[] = ['wrong-length', 'missed-letter', 'against-board'];

/**
 * Returns the go with a refused whole word added, or the same go if that is no misspelling. A word with under half or
 * over twice the answer's letters is none: it was sent before it was typed, or is no try at all.
 */
export function withRefusedWord<T extends Go>(go: T, move: Move, refusal: Refusal): T {
  const { round, refusedWords = [] } = go;
  if (move.kind !== 'word' || !MISFIT_REFUSALS.includes(refusal)) return go;
  const lengthRatio = normalizeWord(move.text, round.setup).length / normalizeWord(answerOf(round), round.setup).length;
  const isNew = refusedWords.length < MAX_REFUSED_WORDS && !refusedWords.includes(move.text);
  return isNew && lengthRatio >= 0.5 && lengthRatio <= 2 ? { ...go, refusedWords: [...refusedWords, move.text] } : go;
}

/** Returns a go's wrong tries at the whole word. */
export function listWrongTries({ round, refusedWords = [] }: Go): string[] {
  const tries = [...refusedWords];
  for (const { move, result } of round.turns) {
    if (move.kind === 'word' && result === 'miss') tries.push(move.text);
  }
  return tries;
}

/** Returns the whole word that won a round, if it won only because accents are forgiven. */
export function findForgivenTry(round: Round): string | undefined {
  const lastTurn = round.turns.at(-1);
  if (lastTurn?.move.kind !== 'word' || lastTurn.result !== 'hit') return undefined;
  const { text } = lastTurn.move;
  const exact: Spelling = { language: round.setup.language, accents: 'exact' };
  const isExact = listRightForms(round).some((form) => normalizeWord(form, exact) === normalizeWord(text, exact));
  return isExact ? undefined : text;
}
