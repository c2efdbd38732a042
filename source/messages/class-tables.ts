/** Builds the tables of a class's marks, for the commands and the screens. A table's first row is its headings. */
import type { Assignment } from '../homework/formats.ts';
import type { WordAttempt } from '../homework/mark-result.ts';
import { listWordsToPractise, type Markbook, type MarkbookRow } from '../homework/markbook.ts';
import { listMisspellings, type MarkedWord, type Marks } from '../homework/marking.ts';
import type { Pupil } from '../homework/pupils.ts';
import type { Sheet } from '../storage/classroom/reports.ts';
import type { Translate } from './translate-type.ts';

/** Returns how a word was misspelt, and by how many pupils: `seperate (3), seprate (1)`. */
export function describeMisspellings(t: Translate, { misspellings }: MarkedWord): string {
  return misspellings.map((misspelling) => t('classResults-misspelling', misspelling)).join(', ');
}

/** Returns the warnings on a pupil's result as sentences. */
export function describeWarnings(t: Translate, { warnings }: Pupil): string[] {
  return warnings.map((warning) => t(`classResults-warnings-${warning}`));
}

/** Returns a cell of the spreadsheet: a word's mark and, if it was misspelt, how. */
function describeAttempt(t: Translate, attempt: WordAttempt | undefined): string | null {
  if (!attempt) return null;
  const { mark, isWon, isMisspelt, prompt } = attempt;
  const tries = listMisspellings(attempt);
  if (mark !== 'misspelt' && !isMisspelt) return t(`classResults-outcomes-${mark}`);
  return t(prompt ? 'classResults-outcomes-misspelt' : `classResults-outcomes-${isWon ? 'won' : 'lost'}Misspelt`, {
    tries,
  });
}

/** Returns a row for each pupil, even a missing one, and a column for each word and for any warnings. */
export function createPupilSheet(t: Translate, { words, pupils }: Marks, missing: readonly string[]): Sheet {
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
  const rows = pupils.map((pupil) => [
    pupil.name,
    t(`classResults-statuses-${pupil.finished ? 'finished' : 'unfinished'}`),
    pupil.won,
    pupil.misses,
    pupil.hints,
    ...words.map(({ place }) => describeAttempt(t, pupil.attempts[place])),
    ...(hasWarnings ? [describeWarnings(t, pupil).join(' ') || null] : []),
  ]);
  const emptyCells = headings.slice(2).map(() => null);
  const absent = missing.map((name) => [name, t('classResults-statuses-missing'), ...emptyCells]);
  return { name: t('classResults-grid'), rows: [headings, ...rows, ...absent] };
}

/** Returns the sheets of a week's workbook: the pupils, the words with the hardest first, and each misspelling. */
export function createResultSheets(t: Translate, marks: Marks, missing: readonly string[]): [Sheet, ...Sheet[]] {
  const wordHeadings = (['word', 'played', 'won', 'misspelt', 'averageMisses'] as const).map((column) =>
    t(`classResults-${column}`),
  );
  const wordRows = marks.words.map(({ word, played, won, misspelt, averageMisses }) => [
    word,
    played,
    won,
    misspelt,
    averageMisses,
  ]);
  const misspellingHeadings = [t('classResults-word'), t('classResults-writtenAs'), t('classResults-grid')];
  const misspellingRows = marks.words.flatMap(({ word, misspellings }) =>
    misspellings.map(({ text, pupils }) => [word, text, pupils]),
  );
  return [
    createPupilSheet(t, marks, missing),
    { name: t('classResults-words'), rows: [wordHeadings, ...wordRows] },
    { name: t('classResults-misspellings'), rows: [misspellingHeadings, ...misspellingRows] },
  ];
}

/** Returns a name for each assignment. A title that several have gets the activity, or else a number. */
export function listWeekNames(t: Translate, assignments: readonly Assignment[]): string[] {
  return assignments.map((assignment) => {
    const { title, activity } = assignment;
    const namesakes = assignments.filter((other) => other.title === title);
    if (namesakes.length === 1) return title;
    const isOnlyOfActivity = namesakes.filter((other) => other.activity === activity).length === 1;
    return `${title} (${isOnlyOfActivity ? t(`setHomework-activities-${activity}-label`) : namesakes.indexOf(assignment) + 1})`;
  });
}

/** Returns each warning on a row of the markbook, after the name of its week. */
export function describeRowWarnings(t: Translate, weekNames: readonly string[], { results }: MarkbookRow): string[] {
  return weekNames.flatMap((name, week) =>
    (results[week] ? describeWarnings(t, results[week]) : []).map((text) => t('frame-labelled', { name, text })),
  );
}

/** Returns a row for each pupil, with the words won in each assignment, the words to practise, and anything to check. */
export function createMarkbookSheet(t: Translate, markbook: Markbook): Sheet {
  const { assignments, rows } = markbook;
  const weekNames = listWeekNames(t, assignments);
  const remarks = rows.map((row) => {
    const unfinished = weekNames.filter((_, week) => row.results[week]?.finished === false);
    const note = unfinished.length > 0 ? [t('markbook-unfinished', { weeks: unfinished })] : [];
    return [...note, ...describeRowWarnings(t, weekNames, row)].join(' ');
  });
  const hasRemarks = remarks.some(Boolean);
  const headings = [
    t('classResults-pupil'),
    ...weekNames,
    t('markbook-toPractise'),
    ...(hasRemarks ? [t('classResults-toCheck')] : []),
  ];
  const pupilRows = rows.map((row, index) => {
    const words = listWordsToPractise(markbook, row).map(({ entry }) => entry.word);
    const won = row.results.map((pupil) => pupil?.won ?? null);
    return [row.name, ...won, words.join('; ') || null, ...(hasRemarks ? [remarks[index] || null] : [])];
  });
  return { name: t('markbook-title'), rows: [headings, ...pupilRows] };
}

/** Returns the sheets of a term's workbook: the markbook, each result in full, and each word to practise. */
export function createMarkbookSheets(t: Translate, markbook: Markbook): [Sheet, ...Sheet[]] {
  const { assignments, rows } = markbook;
  const resultHeadings = [
    t('classResults-pupil'),
    t('modes-homework'),
    ...(['status', 'words', 'won', 'misspelt', 'toCheck'] as const).map((column) => t(`classResults-${column}`)),
  ];
  const weekNames = listWeekNames(t, assignments);
  const resultRows = rows.flatMap(({ name, results }) =>
    assignments.map(({ entries }, week) => {
      const title = weekNames[week] ?? '';
      const pupil = results[week];
      if (!pupil) return [name, title, t('classResults-statuses-missing'), entries.length];
      const status = t(`classResults-statuses-${pupil.finished ? 'finished' : 'unfinished'}`);
      const warnings = describeWarnings(t, pupil).join(' ') || null;
      return [name, title, status, entries.length, pupil.won, pupil.misspelt, warnings];
    }),
  );
  const wordHeadings = [t('classResults-pupil'), t('classResults-word'), t('classResults-writtenAs')];
  const wordRows = rows.flatMap((row) =>
    listWordsToPractise(markbook, row).map(({ entry, attempt }) => [
      row.name,
      entry.word,
      listMisspellings(attempt).join(', ') || null,
    ]),
  );
  return [
    createMarkbookSheet(t, markbook),
    { name: t('markbook-results'), rows: [resultHeadings, ...resultRows] },
    { name: t('markbook-toPractise'), rows: [wordHeadings, ...wordRows] },
  ];
}

/** Returns a cell of the markbook: `18/20`, with `…` if it is unfinished, or else `≠` if a word that was won was misspelt. */
export function describeWeekResult(t: Translate, pupil: Pupil, total: number): string {
  const score = t('classResults-outOf', { won: pupil.won, played: total });
  if (!pupil.finished) return `${score}…`;
  return pupil.attempts.some(({ isWon, isMisspelt }) => isWon && isMisspelt) ? `${score}≠` : score;
}
