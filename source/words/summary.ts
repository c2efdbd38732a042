/** Computes the statistics of a word list. */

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

/** Summarizes a list. If several words are the shortest or longest, the first is used. */
export function summarizeList(entries: readonly Entry[]): Summary {
  const lengths: Record<string, number> = {};
  const cellCounts = new Map<string, number>();
  let shortest = '';
  let longest = '';
  let minLength = Infinity;
  let maxLength = 0;
  let totalLength = 0;
  for (const { word } of entries) {
    const cells = splitIntoCells(word.toLowerCase());
    if (cells.length < minLength) {
      shortest = word;
      minLength = cells.length;
    }
    if (cells.length > maxLength) {
      longest = word;
      maxLength = cells.length;
    }
    totalLength += cells.length;
    lengths[cells.length] = (lengths[cells.length] ?? 0) + 1;
    for (const cell of cells) cellCounts.set(cell, (cellCounts.get(cell) ?? 0) + 1);
  }
  return {
    count: entries.length,
    withClues: entries.filter(({ clue }) => clue !== null).length,
    shortest,
    longest,
    averageLength: Math.round((100 * totalLength) / Math.max(1, entries.length)) / 100,
    lengths,
    letters: Object.fromEntries([...cellCounts].filter(([cell]) => isLetter(cell)).sort((a, b) => b[1] - a[1])),
  };
}
