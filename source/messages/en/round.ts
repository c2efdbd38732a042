/** A round: what both front ends say of it, and the board and the result of the full screen. */
import { isLetter } from '../../engine/letters.ts';
import type { Refusal, Turn } from '../../engine/round.ts';
import type { Advice } from '../../engine/solver/advice.ts';
import { MAX_STARS } from '../../engine/stars.ts';
import type { Pattern, View } from '../../engine/view.ts';
import { count, formatNumber, languageName, percent, quoted, signed } from './grammar.ts';

function refusal(reason: Refusal, { pattern }: View): string {
  const letters = pattern.filter((cell) => cell === null || isLetter(cell)).length;
  return {
    over: 'The round is over.',
    'not-a-letter': 'Only letters count. That cost nothing.',
    'not-a-word': 'A guess needs letters. That cost nothing.',
    repeat: 'You already tried that. It cost nothing.',
    'other-script': 'That is from another alphabet. It cost nothing.',
    'wrong-length': `The word has ${count(letters, 'letter')}. That cost nothing.`,
    'missed-letter': 'That has a letter that already missed. It cost nothing.',
    'against-board': 'That does not fit the letters showing. It cost nothing.',
    'no-hints': 'This game has no hints to buy.',
    'no-clue': 'This word has no clue.',
    'clue-shown': 'The clue is already showing.',
    'best-shown': 'You already have the best guess.',
    'last-letter': 'The last letter is yours to find!',
  }[reason];
}

function turn({ move, result, letters }: Turn): string {
  const { letter = '', found = 0 } = letters[0] ?? {};
  switch (move.kind) {
    case 'letter':
      if (found === 0) return `There is no ${letter}`;
      return `${letter} is there ${['once', 'twice'][found - 1] ?? `${found} times`}`;
    case 'word':
      return result === 'hit' ? 'That is the word' : `It is not ${quoted(move.text)}`;
    case 'reveal':
      return `The letter ${letter} is revealed`;
    case 'clue':
      return 'Here is the clue';
    case 'best':
      return 'You asked for the best guess';
    case 'resign':
      return 'You gave up';
  }
}

function advice({ letter, chances, fits }: Advice): string {
  const chance = percent(chances.get(letter ?? '') ?? 0);
  if (fits.length === 0) return `Try ${letter}: about ${chance} likely. No known word fits.`;
  return `Try ${letter}: ${chance} likely. ${count(fits.length, 'word still fits', 'words still fit')}.`;
}

export const round = {
  refusal,
  turn,
  advice,
  possible: ({ possible, examples }: View): string =>
    `${count(possible, 'word')} still possible${examples.length > 0 ? `: ${examples.join(', ')}…` : ''}`,
  noDictionary: (language: string): string =>
    `In ${languageName(language)} the solver knows only the game's lists and yours.`,
};

export const board = {
  score: 'Score',
  combo: 'Combo',
  missed: 'Missed',
  start: 'Type a letter to guess it.',
  paste: 'A paste is no guess. Type one letter.',
  offerClue: 'Need a clue? Press Tab.',
  clueGoesOn: '… Space: more',
  clueTitle: 'Clue',
  solveNow: (points: number): string => `Solve now: ${signed(points)}`,
  lives: (left: number, total: number): string => `Lives: ${left} of ${total}`,
  guesses: (left: number, total: number): string => `Guesses: ${left} of ${total}`,
  answer: 'Your answer',
  answerHelp: 'A wrong word is one miss.',
  // What keys do.
  guess: 'guess',
  hints: 'hints',
  more: 'more',
  solve: 'solve',
  readClue: 'read the whole clue',
  // For a screen reader.
  spokenWord: (pattern: Pattern): string =>
    `Word: ${pattern.map((cell) => (cell === null ? 'blank' : cell === ' ' ? 'space' : cell)).join(' ')}`,
  spokenStars: (stars: number): string => `Stars: ${stars} of ${MAX_STARS}`,
};

export const actions = {
  clue: 'Show the clue',
  reveal: 'Reveal a letter',
  best: 'Best guess',
  special: 'Special letters',
  resign: 'Give up',
  goBack: 'Go on guessing',
  cost: (points: number): string => `costs ${points}`,
  about: 'A hint costs points and stars, never a life.',
  pickLetter: 'Pick a letter',
};

export const result = {
  won: 'You won!',
  resigned: 'You gave up.',
  lives: 'No lives left.',
  guesses: 'No guesses left.',
  score: (points: number): string => `Score ${formatNumber(points)}`,
  visit: (points: number, rounds: number): string => `So far: ${count(points, 'point')} in ${count(rounds, 'round')}.`,
  notCounted: 'This go does not count.',
  // What keys do.
  next: 'next',
  review: 'review',
};
