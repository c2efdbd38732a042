/** "I guess your word": the player holds the word and answers the solver's letters. */
import { allLetters, createAlphabet, type SpellingWithKeyboard } from '../alphabets.ts';
import { lettersOf, type Spelling } from '../letters.ts';
import type { Position } from './candidates.ts';

export const SOLVER_LIVES = 6;

/** The player's answer to one letter: the cells where it stands, counted from 0. None makes it a miss. */
export interface Reply {
  readonly letter: string;
  readonly places: readonly number[];
}

/** What the solver knows of a word of this length after these replies. */
export function positionAfterReplies(
  length: number,
  replies: readonly Reply[],
  spelling: SpellingWithKeyboard,
): Position {
  return {
    pattern: Array.from({ length }, (_, at) => replies.find(({ places }) => places.includes(at))?.letter ?? null),
    tried: replies.map(({ letter }) => letter),
    wrongWords: [],
    lives: SOLVER_LIVES - replies.filter(({ places }) => places.length === 0).length,
    letters: allLetters(createAlphabet([], spelling)),
  };
}

/** The first reply that does not fit the word, with the places it should have named. */
export function findWrongReply(
  word: string,
  replies: readonly Reply[],
  spelling: Spelling,
): { readonly said: Reply; readonly truth: readonly number[] } | undefined {
  const letters = lettersOf(word, spelling);
  return replies
    .map((said) => ({ said, truth: letters.flatMap((letter, at) => (letter === said.letter ? at : [])) }))
    .find(({ said, truth }) => truth.length !== said.places.length || truth.some((at) => !said.places.includes(at)));
}
