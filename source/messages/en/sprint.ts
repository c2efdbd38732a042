/** The sprint. */
import type { Runs } from '../../engine/records.ts';
import type { Difficulty } from '../../engine/rules.ts';
import { SPRINT_COSTS } from '../../engine/sprint.ts';
import { count } from './grammar.ts';

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const sprint = {
  title: 'Sprint',
  about: 'How many words can you find in two minutes?',
  intro: (difficulty: Difficulty): string =>
    `Find as many words as you can in two minutes. A miss costs ${SPRINT_COSTS[difficulty].miss} seconds, and a skip ${SPRINT_COSTS[difficulty].skip}.`,
  rules:
    'Find as many words as you can in two minutes. Every clue shows, and there are no lives: a miss costs seconds, and so does skipping a word. The clock stands still while you read this.',
  start: 'Start the clock',
  goOn: (seconds: number): string => `Go on with ${clock(seconds)} left`,
  startAnother: 'Give it up and start another',
  best: ({ words }: Runs['sprints']): string => `Your best: ${count(words, 'word')}.`,
  newBest: ({ words }: Runs['sprints']): string => `A new best: ${count(words, 'word')}!`,
  clock,
  words: (words: number): string => count(words, 'word'),
  cost: (seconds: number): string => `-${seconds} s`,
  found: (word: string): string => `Yes, ${word}! Next word:`,
  skipped: (word: string): string => `That was ${word}. Next word:`,
  skipFor: (seconds: number): string => `Skip this word (${count(seconds, 'second')})`,
  timeUp: (words: number): string => `Time is up! You found ${count(words, 'word')}.`,
  notFound: (words: readonly string[]): string => `Not found: ${words.join(', ')}`,
  // For a screen reader.
  spokenClock: (seconds: number): string => `At most ${count(seconds, 'second')} left`,
  // What keys do.
  skip: 'skip',
  again: 'again',
};
