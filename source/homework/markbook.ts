/** The markbook of a term: each pupil's result in each assignment, and the words that they still get wrong. */
import { groupBy } from '../engine/group-by.ts';
import { wordKey } from '../words/entry.ts';
import type { PlayedEntry } from '../words/played-entry.ts';
import type { Assignment } from './formats.ts';
import { beganAt, type HandIns } from './hand-ins.ts';
import type { RejectedFile, WordAttempt } from './mark-result.ts';
import { createNameOrder, sortRejected } from './marking.ts';
import { createPupilFinder, isNameInDoubt, numberName, type Pupil } from './pupils.ts';
import { rollCall } from './roll-call.ts';
import type { SchoolClass } from './school-class.ts';
import { isWrong } from './word-mark.ts';

/** All that was handed in during a term. */
export interface Term {
  /** In any order. */
  readonly weeks: readonly HandIns[];
  /** The files that belong to none of the weeks. */
  readonly rejected: readonly RejectedFile[];
}

/** A word, and a pupil's latest attempt at it. */
export interface AttemptedWord {
  readonly entry: PlayedEntry;
  readonly language: string;
  readonly attempt: WordAttempt;
}

/** One row of the markbook. */
export interface MarkbookRow extends Pick<Pupil, 'name' | 'fullName' | 'number' | 'handIns'> {
  /** The pupil's result in each assignment, if there is one. */
  readonly results: readonly (Pupil | undefined)[];
  /** Whether the class has a list, and the name is not on it. */
  readonly isUnlisted: boolean;
}

export interface Markbook {
  /** The oldest first. */
  readonly assignments: readonly Assignment[];
  /** Sorted by name. A pupil on the class list who has handed nothing in has a row too. */
  readonly rows: readonly MarkbookRow[];
  readonly rejected: readonly RejectedFile[];
}

/** One result, with the index of its assignment. */
interface WeekResult {
  readonly week: number;
  readonly pupil: Pupil;
}

/** Returns when an assignment was set. Version 1 does not say, so the time of its first result stands in. */
function findSetTime({ assignment: { setAt }, handIns }: HandIns): number {
  return setAt === undefined ? Math.min(...handIns.map(beganAt)) : Date.parse(setAt);
}

function isFromSameComputer(a: Pupil, b: Pupil | undefined): boolean {
  return a.handIns.some(({ computer }) => computer && b?.handIns.some((other) => other.computer === computer));
}

/**
 * Deals the results under one name into as few rows as hold them. A result goes into the row whose number the teacher
 * gave it, or else into one with a result from its computer, or else into the first that is free.
 */
function dealIntoRows(results: readonly WeekResult[], weekCount: number): (Pupil | undefined)[][] {
  const rows: (Pupil | undefined)[][] = [];
  const place = ({ week, pupil }: WeekResult, index: number): void => {
    while (rows.length <= index) rows.push(Array.from({ length: weekCount }, () => undefined));
    rows[index]?.splice(week, 1, pupil);
  };
  const unnumbered = results.filter((result) => {
    const index = (result.pupil.number ?? 0) - 1;
    if (index < 0 || rows[index]?.[result.week]) return true;
    place(result, index);
    return false;
  });
  // The weeks with the most results come first, because they show which computers are different pupils'.
  const weeks = [...groupBy(unnumbered, ({ week }) => week).values()].sort((a, b) => b.length - a.length);
  for (const weekResults of weeks) {
    const findOwnRow = ({ week, pupil }: WeekResult): number =>
      rows.findIndex((row) => !row[week] && row.some((other) => isFromSameComputer(pupil, other)));
    for (const result of weekResults.toSorted((a, b) => findOwnRow(b) - findOwnRow(a))) {
      const candidates = [findOwnRow(result), rows.findIndex((row) => !row[result.week])];
      place(result, candidates.find((index) => index >= 0) ?? rows.length);
    }
  }
  return rows;
}

function createRows(
  fullName: string,
  results: readonly WeekResult[],
  weekCount: number,
  { pupils }: SchoolClass,
): MarkbookRow[] {
  const rows = dealIntoRows(results, weekCount);
  const isUnlisted = pupils.length > 0 && !pupils.includes(fullName);
  const isKeptApart = results.some(({ pupil }) => pupil.number !== undefined);
  return rows.flatMap((row, index) => {
    const number = isKeptApart ? index + 1 : undefined;
    const isGuessed = (pupil: Pupil): boolean => rows.length > 1 && pupil.number !== index + 1 && !isNameInDoubt(pupil);
    const flagged = row.map((pupil) =>
      pupil && isGuessed(pupil) ? { ...pupil, warnings: [...pupil.warnings, 'guessedRow' as const] } : pupil,
    );
    const handIns = row.flatMap((pupil) => pupil?.handIns ?? []);
    const name = numberName(fullName, number);
    return handIns.length > 0 ? { name, fullName, number, handIns, results: flagged, isUnlisted } : [];
  });
}

/** Creates a term's markbook for a class. */
export function createMarkbook(term: Term, schoolClass: SchoolClass): Markbook {
  const weeks = term.weeks.filter(({ handIns }) => handIns.length > 0).sort((a, b) => findSetTime(a) - findSetTime(b));
  const findPupils = createPupilFinder(schoolClass);
  const results = weeks.flatMap((handIns, week) => findPupils(handIns).map((pupil) => ({ week, pupil })));
  const present = [...groupBy(results, ({ pupil }) => pupil.fullName)].flatMap(([fullName, group]) =>
    createRows(fullName, group, weeks.length, schoolClass),
  );
  const absent = rollCall(schoolClass.pupils, present).missing.map(
    (name): MarkbookRow => ({
      name,
      fullName: name,
      handIns: [],
      results: weeks.map(() => undefined),
      isUnlisted: false,
    }),
  );
  const assignments = weeks.map(({ assignment }) => assignment);
  const compare = createNameOrder(assignments[0]?.language ?? 'en');
  return {
    assignments,
    rows: [...present, ...absent].sort((a, b) => compare(a.name, b.name)),
    rejected: sortRejected([...term.weeks.flatMap(({ rejected }) => rejected), ...term.rejected]),
  };
}

/** Returns the words that were lost or misspelt at a pupil's latest attempt at them, in the order of the term. */
export function listWordsToPractise({ assignments }: Markbook, { results }: MarkbookRow): AttemptedWord[] {
  const latest = new Map<string, AttemptedWord>();
  for (const [week, { entries, language }] of assignments.entries()) {
    for (const [place, entry] of entries.entries()) {
      const attempt = results[week]?.attempts[place];
      const key = `${language} ${wordKey(entry.answer ?? entry.word)}`;
      const isLatest = attempt && attempt.dealtAt >= (latest.get(key)?.attempt.dealtAt ?? -Infinity);
      if (isLatest) latest.set(key, { entry, language, attempt });
    }
  }
  return [...latest.values()].filter(({ attempt }) => isWrong(attempt.mark));
}
