/** Plain mode. Scripts read these lines, so those that have been released stay exactly as they are. */
import type { Score } from '../../engine/score.ts';
import { count } from './grammar.ts';

export const plain = {
  practice: (left: number): string => `Practice: ${count(left, 'word')} left to practise`,
  lives: (left: number): string => `Lives: ${left}`,
  clue: (clue: string): string => `Clue: ${clue}`,
  word: (board: string): string => `Word: ${board}`,
  missed: (text: string): string => `Wrong guesses: ${text}`,
  letterPrompt: 'Enter a letter: ',
  hit: 'Good guess!',
  miss: 'Wrong!',
  refusals: {
    'not-a-letter': 'Your guess should be one alphabetical character.',
    'not-a-word': 'Put your guess after the command, as in /word apple.',
    repeat: 'You already guessed that. Please try again.',
  },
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
  noRound: 'No round is waiting; run "hangman play" to start one.',
  giveUpQuest: 'A quest is waiting. Give it up and start another?',
  questGivenUp: 'The quest that was waiting counts as given up.',
  noQuest: 'No quest is waiting; run "hangman quest" to start one.',
  pupilPrompt: 'Your name: ',
  pupilIs: (name: string): string => `This homework is ${name}'s; for another pupil, add --player NAME.`,
  choose: 'Choose: ',
  noSuchOption: (options: number): string => `Type a number from 1 to ${options}.`,
  playedToday: "You have already played today's word, so this round does not count.",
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
