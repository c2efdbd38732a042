/** Builds the tables of a class's marks, for both front ends. A table's first row is its headings. */
import type { Marks } from '../homework/marking.ts';
import type { Rows } from './tables.ts';
import type { Translate } from './translate-type.ts';

/** Returns a table of the words, with the hardest first. */
export function wordTable(t: Translate, { words }: Marks): Rows {
  const rows = words.map(({ word, won, played, averageMisses }) => [
    word,
    t('classResults-outOf', { won, played }),
    t.decimal(averageMisses),
  ]);
  return [[t('classResults-word'), t('classResults-won'), t('classResults-averageMisses')], ...rows];
}

/** Returns the spreadsheet: a row for each pupil, even a missing one, and a column for each word and for any warnings. */
export function classSheet(t: Translate, { words, pupils }: Marks, missing: readonly string[]): Rows {
  const hasWarnings = pupils.some(({ warnings }) => warnings.length > 0);
  const headings = [
    t('classResults-pupil'),
    t('classResults-status'),
    t('classResults-won'),
    t('classResults-misses'),
    t('classResults-hints'),
    ...words.map(({ word }) => word),
    ...(hasWarnings ? [t('classResults-toCheck')] : []),
  ];
  const rows = pupils.map(({ name, finished, won, misses, hints, attempts, warnings }) => [
    name,
    t(`classResults-statuses-${finished ? 'finished' : 'unfinished'}`),
    ...[won, misses, hints].map(String),
    ...words.map(({ place }) => (attempts[place] ? t(`classResults-outcomes-${attempts[place].mark}`) : '')),
    ...(hasWarnings ? [warnings.map((warning) => t(`classResults-warnings-${warning}`)).join(' ')] : []),
  ]);
  const absent = missing.map((name) => [name, t('classResults-statuses-missing'), ...headings.slice(2).fill('')]);
  return [headings, ...rows, ...absent];
}
