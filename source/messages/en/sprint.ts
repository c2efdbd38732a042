/** The sprint. */
import type { SprintRun } from '../../engine/sprint.ts';
import { clock } from '../wording.ts';
import { count } from './grammar.ts';

export const sprint = {
  title: 'Sprint',
  about: 'How many words can you find in two minutes?',
  intro: ({ miss, skip }: { readonly miss: number; readonly skip: number }): string =>
    `Find as many words as you can in two minutes. A miss costs ${miss} seconds, and a skip ${skip}.`,
  rules:
    'Find as many words as you can in two minutes. Every clue shows, and there are no lives: a miss costs seconds, and so does skipping a word. The clock stands still while you read this.',
  start: 'Start the clock',
  goOn: (seconds: number): string => `Go on with ${clock(seconds)} left`,
  startAnother: 'Give it up and start another',
  best: ({ words }: SprintRun): string => `Your best: ${count(words, 'word')}.`,
  newBest: ({ words }: SprintRun): string => `A new best: ${count(words, 'word')}!`,
  words: (words: number): string => count(words, 'word'),
  cost: (seconds: number): string => `-${seconds} s`,
  found: (word: string): string => `Yes, ${word}! Next word:`,
  skipped: (word: string): string => `That was ${word}. Next word:`,
  skipFor: (seconds: number): string => `Skip this word (${count(seconds, 'second')})`,
  timeUp: (words: number): string => `Time is up! You found ${count(words, 'word')}.`,
  notFound: (items: readonly string[]): string => `Not found: ${items.join(', ')}`,
  // For a screen reader.
  spokenClock: (seconds: number): string => `At most ${count(seconds, 'second')} left`,
  // What keys do.
  skip: 'skip',
  again: 'again',
};
