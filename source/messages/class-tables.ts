/** A class's marks as rows, for both front ends. A table has its headings first. */
import { type Marks } from '../homework/marking.ts';
import type { Messages } from './messages.ts';
import type { Rows } from './tables.ts';

/** The words, the hardest first. */
export function wordTable({ classResults: text, decimal }: Messages, { words }: Marks): Rows {
  const rows = words.map(({ word, won, played, averageMisses }) => [
    word,
    text.outOf(won, played),
    decimal(averageMisses),
  ]);
  return [[text.word, text.won, text.averageMisses], ...rows];
}

/** For a spreadsheet: a row for each pupil, also a missing one, and a column for each word. Doubts, if any, come last. */
export function classSheet(
  { classResults: text }: Messages,
  { words, pupils }: Marks,
  missing: readonly string[],
): Rows {
  const hasDoubts = pupils.some(({ doubts }) => doubts.length > 0);
  const headings = [
    text.pupil,
    text.status,
    text.won,
    text.misses,
    text.hints,
    ...words.map(({ word }) => word),
    ...(hasDoubts ? [text.toCheck] : []),
  ];
  const rows = pupils.map(({ name, finished, won, misses, hints, attempts, doubts }) => [
    name,
    text.statuses[finished ? 'finished' : 'unfinished'],
    ...[won, misses, hints].map(String),
    ...words.map(({ place }) => (attempts[place] ? text.outcomes[attempts[place].mark] : '')),
    ...(hasDoubts ? [doubts.map((doubt) => text.doubts[doubt]).join(' ')] : []),
  ]);
  const absent = missing.map((name) => [name, text.statuses.missing, ...headings.slice(2).fill('')]);
  return [headings, ...rows, ...absent];
}
