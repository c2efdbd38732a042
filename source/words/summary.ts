/** The statistics of a word list. */

import { isLetter, splitIntoCells } from '../engine/letters.ts';
import type { Entry } from './entry.ts';

export interface Summary {
  readonly count: number;
  readonly withClues: number;
  readonly shortest: string;
  readonly longest: string;
  /** In characters, spaces and punctuation included. */
  readonly averageLength: number;
  /** How many words have each length. */
  readonly lengths: Readonly<Record<string, number>>;
  /** How often each letter occurs, the most frequent first. */
  readonly letters: Readonly<Record<string, number>>;
}

/** Summarises a list. Of words that are equally short or long, the first is named. */
export function summarizeList(entries: readonly Entry[]): Summary {
  const lengths: Record<string, number> = {};
  const cellCounts = new Map<string, number>();
  let shortest = '';
  let longest = '';
  let least = Infinity;
  let most = 0;
  let sum = 0;
  for (const { word } of entries) {
    const cells = splitIntoCells(word.toLowerCase());
    if (cells.length < least) [shortest, least] = [word, cells.length];
    if (cells.length > most) [longest, most] = [word, cells.length];
    sum += cells.length;
    lengths[cells.length] = (lengths[cells.length] ?? 0) + 1;
    for (const cell of cells) cellCounts.set(cell, (cellCounts.get(cell) ?? 0) + 1);
  }
  return {
    count: entries.length,
    withClues: entries.filter(({ clue }) => clue !== null).length,
    shortest,
    longest,
    averageLength: Math.round((100 * sum) / Math.max(1, entries.length)) / 100,
    lengths,
    letters: Object.fromEntries([...cellCounts].filter(([cell]) => isLetter(cell)).sort((a, b) => b[1] - a[1])),
  };
}
