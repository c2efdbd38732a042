/**
 * The keys that may follow a won word. Its first f wins `cliff`, so a player who types it goes on with one more, and
 * perhaps with Enter. In a sprint those keys would fall on the next word.
 */
import { lettersOf } from './letters.ts';
import { answerOf, outcomeOf, type Round } from './round.ts';

/** What is left to type of a word that a letter has won. */
export interface TypedTail {
  readonly winningLetter: string;
  /** The letters after the one that was typed last. */
  readonly rest: readonly string[];
}

/** Returns the tail of a round, or `undefined` unless a letter has won it. */
export function findTypedTail(round: Round): TypedTail | undefined {
  const turn = round.turns.at(-1);
  const winningLetter = turn?.move.kind === 'letter' ? turn.letters[0]?.letter : undefined;
  if (winningLetter === undefined || outcomeOf(round) !== 'won') return undefined;
  const letters = lettersOf(answerOf(round), round.setup).filter((letter) => letter !== null);
  return { winningLetter, rest: letters.slice(letters.indexOf(winningLetter) + 1) };
}

/**
 * Returns the tail after a letter that goes on with the word, or `undefined` for any other letter. A player who fills
 * in only the blanks skips to the winning letter's next place.
 */
export function followTypedTail({ winningLetter, rest }: TypedTail, letter: string): TypedTail | undefined {
  const index = rest.indexOf(letter);
  const goesOn = index === 0 || (index > 0 && letter === winningLetter);
  return goesOn ? { winningLetter, rest: rest.slice(index + 1) } : undefined;
}
