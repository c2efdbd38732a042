/** The review of a finished round. */
import type { Dodge } from '../../engine/review/dodges.ts';
import type { Verdict } from '../../engine/review/steps.ts';
import { allOf, count, formatNumber, languageName, quoted } from './grammar.ts';

/** `board` is the word with its blanks, such as `c_t`. `topic` may be empty. `often` is one of the first two. */
const lessons = {
  almostAlways: 'almost every time',
  inTen: (times: number): string => `${count(times, 'time')} in 10`,
  better: (board: string, letter: string, guess: string, often: string): string =>
    `With ${board}, ${letter} was a better guess than ${guess}: ${letter} hits ${often}.`,
  untried: (board: string, letter: string, often: string): string =>
    `With ${board}, ${letter} was worth a try: it hits ${often}.`,
  spelling: (answer: string, guess: string): string => `So close! It is spelled ${answer}, not ${guess}.`,
  word: (board: string, answer: string, topic: string): string =>
    `With ${board}${topic && ` in ${topic}`}, ${answer} was the likeliest.`,
  sooner: (board: string, answer: string, topic: string): string =>
    `With ${board}${topic && ` in ${topic}`}, you could already have named ${answer}.`,
  crowd: (board: string, others: readonly string[]): string =>
    `You guessed well, but ${allOf(others)} fitted ${board} too.`,
  sensible: 'Even a good guess can miss, so keep choosing letters the way you did.',
  wild: 'Look at the letters that show, and think which could stand beside them.',
  clue: 'When you are stuck, press Tab and ask for the clue.',
  name: 'You knew it from the clue! Next time, press Enter and type the whole word.',
  flawless: 'Well played: not one miss!',
};

/** `move` is a letter, a word, or what `hint` makes of a letter. */
const turningPoints = {
  hint: (letter: string): string => `the hint ${letter}`,
  clue: 'Turning point: the clue. You never missed after it.',
  slump: (misses: number, board: string): string => `Turning point: ${misses} misses in a row at ${board}.`,
  ruledOut: (move: string): string => `Turning point: ${move}, which ruled out the most.`,
  opened: (move: string, board: string): string => `Turning point: ${move}, which made it ${board}.`,
  leftOnly: (move: string, items: readonly string[]): string => `Turning point: ${move} left only ${allOf(items)}.`,
  cutDown: (move: string, from: number, to: number): string =>
    `Turning point: ${move} cut ${formatNumber(from)} words down to ${formatNumber(to)}.`,
};

const verdicts: Readonly<Record<Verdict, string>> = {
  great: 'Great guess',
  good: 'Good guess',
  fair: 'Not bad',
  lucky: 'Lucky!',
  unlucky: 'Smart, but unlucky',
  goodTry: 'Good try',
  worthATry: 'Worth a try',
  longShot: 'A long shot',
  named: 'You named it!',
  misspelt: 'Almost!',
  known: 'You knew it',
  fromClue: 'From the clue',
  fromHint: 'After the hint',
};

export const review = {
  title: (word: string): string => `Review: ${word}`,
  lessons,
  turningPoints,
  unjudged: (language: string): string =>
    `The game knows no words like this one in ${languageName(language)}, so it shows your moves and judges none.`,
  skill: 'Skill',
  luck: 'Luck',
  noSkill: 'no guess to judge',
  noLuck: 'nothing was left to chance',
  noLuckWithClue: 'not counted with a clue',
  solverWon: (misses: number, yours: number): string =>
    `The computer would have won ${misses === 0 ? 'without a miss' : `with ${count(misses, 'miss', 'misses')}`}. You had ${yours}.`,
  solverLost: 'The computer would have lost this word.',
  columns: { move: 'Move', board: 'Board', chance: 'Chance', words: 'Words left', verdict: 'Verdict' },
  wordsLeft: (words: number): string => `${count(words, 'word')} left`,
  manyLeft: (words: number): string => `${formatNumber(words)}+ words left`,
  verdicts,
  dodged: 'Smart, but it dodged',
  withBetter: (verdict: string, letter: string): string => `${verdict} · better: ${letter}`,
  spelledOut: 'Spelled it out',
  onlyOne: 'Only one word fitted',
  hint: 'Hint',
  hintsTaken: {
    clue: (): string => 'Showed the clue',
    reveal: (letter: string): string => `Showed ${letter}`,
    best: (): string => 'Told the best guess',
  },
  dodgesTitle: 'How the host dodged',
  dodge: ({ guess, word, more }: Dodge): string =>
    `${guess}: it dropped ${quoted(word)}${more > 0 ? ` and ${formatNumber(more)} more` : ''}`,
  hits: 'Hits',
  misses: (misses: number): string => count(misses, 'miss', 'misses'),
  hints: (hints: number): string => count(hints, 'hint'),
  bonus: 'Win bonus',
  score: 'Score',
  meaning:
    'A verdict, and your skill, say how close you came to the best guess for each board. Luck is 50 when guesses hit as often as they should.',
  withClue: 'Once the clue shows, a hit counts as knowing, and nothing counts as luck.',
  withHints: 'Each paid hint lowers your skill.',
  phrase: 'A phrase is judged word by word.',
  fewWords: (language: string): string => `The game knows few ${languageName(language)} words, so more may fit.`,
  evil: 'An evil host picks its answers against you, so expect little luck.',
};
