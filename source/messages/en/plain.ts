/** Plain mode. Scripts read these lines, so those that have been released stay exactly as they are. */
import type { Refusal, Turn } from '../../engine/round.ts';
import type { Score } from '../../engine/score.ts';
import type { View } from '../../engine/view.ts';
import type { Heading, Option } from '../../game/modes/news.ts';
import { count } from './grammar.ts';
import { heading, option } from './modes.ts';
import { round } from './round.ts';

const REFUSALS: Partial<Record<Refusal, string>> = {
  'not-a-letter': 'Your guess should be one alphabetical character.',
  'not-a-word': 'Put your guess after the command, as in /word apple.',
  repeat: 'You already guessed that. Please try again.',
};

export const plain = {
  /** A chosen word has none. */
  heading: (coded: Heading): string => {
    if (coded.code !== 'practice') return coded.code === 'chosenWord' ? '' : heading(coded);
    return `Practice: ${count(coded.left, 'word')} left to practise`;
  },
  lives: (left: number): string => `Lives: ${left}`,
  clue: (clue: string): string => `Clue: ${clue}`,
  word: (pattern: string): string => `Word: ${pattern}`,
  missed: (letters: readonly string[]): string => `Wrong guesses: [${letters.map((each) => `'${each}'`).join(', ')}]`,
  letterPrompt: 'Enter a letter: ',
  turn: (turn: Turn): string =>
    turn.result === 'hit' ? 'Good guess!' : turn.result === 'miss' ? 'Wrong!' : `${round.turn(turn)}.`,
  refusal: (reason: Refusal, view: View): string => REFUSALS[reason] ?? round.refusal(reason, view),
  won: (word: string): string => `You won! The word was: ${word}`,
  lost: (word: string): string => `You ran out of guesses! The word was: ${word}`,
  score: ({ total, letters, bonus }: Score): string => `Score: ${total} (letters ${letters}, bonus ${bonus})`,
  help: `Type one letter and press Enter, or a command:
/word GUESS  guess the whole word
/clue        show the clue
/letter      reveal a letter
/best        name the best letter to try
/special     number the letters that a US keyboard lacks; /special 2 guesses the second
/resign      give up
A hint costs the points of a miss, but no life.`,
  noSuchCommand: 'There is no such command. Try /help.',
  noSpecialLetters: 'The letters a to z are all you need.',
  giveUp: 'A round is waiting, and will count as given up. Start another word?',
  givenUp: 'The round that was waiting counts as given up.',
  choose: 'Choose: ',
  noSuchOption: (options: number): string => `Type a number from 1 to ${options}.`,
  assumed: (chosen: Option): string =>
    chosen.code === 'playAgain'
      ? "You have already played today's word, so this round does not count."
      : option(chosen),
  secret: 'Secret: ',
  secretClue: 'Its clue, if any: ',
  roundCutShort: (hasGuest: boolean): string =>
    `The input ended before the round did; run "hangman play --continue"${hasGuest ? ' with the same --player' : ''} to go on.`,
  unsavedCutShort: 'The input ended before the round did; give a line for every guess.',
  questCutShort: (hasGuest: boolean): string =>
    `The input ended before the quest did; run "hangman quest --continue"${hasGuest ? ' with the same --player' : ''} to go on.`,
  savedCutShort: 'The input ended before the last word; all so far is saved, so run the same command to go on.',
  gameCutShort: 'The input ended before the game did; give a line for every question.',
};
