/** The rules of "I guess your word", in which the player thinks of a word and the solver guesses letters. */
import { allLetters, createAlphabet, type SpellingWithKeyboard } from '../alphabets.ts';
import { lettersOf, type Spelling } from '../letters.ts';
import type { Position } from './candidates.ts';

export const SOLVER_LIVES = 6;

/** The player's answer to one guessed letter. */
export interface Reply {
  readonly letter: string;
  /** The indexes of the cells that hold the letter. It is empty for a miss. */
  readonly places: readonly number[];
}

/** Returns the solver's position for a word of `length` cells after the player's replies. */
export function positionAfterReplies(
  length: number,
  replies: readonly Reply[],
  spelling: SpellingWithKeyboard,
): Position {
  const letterAt = (index: number): string | null =>
    replies.find(({ places }) => places.includes(index))?.letter ?? null;
  const misses = replies.filter(({ places }) => places.length === 0).length;
  return {
    pattern: Array.from({ length }, (_, index) => letterAt(index)),
    tried: replies.map(({ letter }) => letter),
    wrongWords: [],
    lives: SOLVER_LIVES - misses,
    letters: allLetters(createAlphabet([], spelling)),
  };
}

/** Returns the first reply that contradicts the word as `said`, and the letter's real places as `truth`. */
export function findWrongReply(
  word: string,
  replies: readonly Reply[],
  spelling: Spelling,
): { readonly said: Reply; readonly truth: readonly number[] } | undefined {
  const letters = lettersOf(word, spelling);
  for (const reply of replies) {
    const places = letters.flatMap((letter, index) => (letter === reply.letter ? index : []));
    const isCorrect = places.length === reply.places.length && places.every((index) => reply.places.includes(index));
    if (!isCorrect) return { said: reply, truth: places };
  }
  return undefined;
}
