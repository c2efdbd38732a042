/** A round: what both front ends say of it, and the board and the result of the full screen. */
import { MAX_STARS } from '../../engine/stars.ts';
import { signed } from '../wording.ts';
import { count, formatNumber, languageName, percent, quoted } from './grammar.ts';

export const round = {
  refusals: {
    over: 'The round is over.',
    'not-a-letter': 'Only letters count. That cost nothing.',
    'not-a-word': 'A guess needs letters. That cost nothing.',
    repeat: 'You already tried that. It cost nothing.',
    'other-script': 'That is from another alphabet. It cost nothing.',
    'missed-letter': 'That has a letter that already missed. It cost nothing.',
    'against-board': 'That does not fit the letters showing. It cost nothing.',
    'no-hints': 'This game has no hints to buy.',
    'no-clue': 'This word has no clue.',
    'clue-shown': 'The clue is already showing.',
    'best-shown': 'You already have the best guess.',
    'last-letter': 'The last letter is yours to find!',
  },
  wrongLength: (letters: number): string => `The word has ${count(letters, 'letter')}. That cost nothing.`,
  // What a move did. Its points or a full stop follow.
  noLetter: (letter: string): string => `There is no ${letter}`,
  letterFound: (letter: string, times: number): string =>
    `${letter} is there ${['once', 'twice'][times - 1] ?? `${times} times`}`,
  rightWord: 'That is the word',
  wrongWord: (word: string): string => `It is not ${quoted(word)}`,
  revealed: (letter: string): string => `The letter ${letter} is revealed`,
  taken: { clue: 'Here is the clue', best: 'You asked for the best guess', resign: 'You gave up' },
  // The best guess.
  advice: (letter: string, chance: number, words: number): string =>
    `Try ${letter}: ${percent(chance)} likely. ${count(words, 'word still fits', 'words still fit')}.`,
  blindAdvice: (letter: string, chance: number): string =>
    `Try ${letter}: about ${percent(chance)} likely. No known word fits.`,
  noDictionary: (language: string): string =>
    `In ${languageName(language)} the solver knows only the game's lists and yours.`,
  /** Against the evil host. Some of the words may follow. */
  possible: (words: number): string => `${count(words, 'word')} still possible`,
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
  spokenWord: (board: string): string => `Word: ${board}`,
  blank: 'blank',
  space: 'space',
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
