/** The marks of a class for one assignment: a row for each pupil, and the words sorted by difficulty. */
import { groupBy } from '../engine/group-by.ts';
import { createCollator } from '../engine/letters.ts';
import { uniqueBy } from '../engine/unique-by.ts';
import { clean, wordKey } from '../words/entry.ts';
import type { PlayedEntry } from '../words/played-entry.ts';
import type { Assignment } from './formats.ts';
import { beganAt, type HandIns } from './hand-ins.ts';
import type { RejectedFile, WordAttempt } from './mark-result.ts';
import { createPupilFinder, type Pupil } from './pupils.ts';
import type { SchoolClass } from './school-class.ts';

/** One way in which a word was misspelt, and how many pupils wrote it so. */
export interface Misspelling {
  readonly text: string;
  readonly pupils: number;
}

/** A word of the assignment, with the class's totals. */
export interface MarkedWord extends PlayedEntry {
  /** The word's index in the assignment. */
  readonly place: number;
  readonly played: number;
  readonly won: number;
  /** How many pupils misspelt it. One whose accents were forgiven is not counted, but is among `misspellings`. */
  readonly misspelt: number;
  /** The most frequent first. */
  readonly misspellings: readonly Misspelling[];
  readonly averageMisses: number;
}

/** The marks of a whole class. */
export interface Marks {
  readonly assignment: Assignment;
  /** Sorted with the hardest first. */
  readonly words: readonly MarkedWord[];
  /** Sorted by name, and then by when the pupil began. */
  readonly pupils: readonly Pupil[];
  /** Files that are not homework at all come last. */
  readonly rejected: readonly RejectedFile[];
}

/** Returns an attempt's different misspellings, apart from case and spacing. */
export function listMisspellings({ misspellings }: WordAttempt): string[] {
  return uniqueBy(misspellings.map(clean), wordKey);
}

function countMisspellings(attempts: readonly WordAttempt[]): Misspelling[] {
  return [...groupBy(attempts.flatMap(listMisspellings), wordKey).values()]
    .map((texts) => ({ text: texts[0] ?? '', pupils: texts.length }))
    .sort((a, b) => b.pupils - a.pupils);
}

/** Totals each word, and sorts by the share of its players who lost it, then by its average misses and misspellings. */
function rankWords({ entries }: Assignment, pupils: readonly Pupil[]): MarkedWord[] {
  const words = entries.map((entry, place) => {
    const attempts = pupils.flatMap((pupil) => pupil.attempts[place] ?? []);
    const totalMisses = attempts.reduce((sum, { misses }) => sum + misses, 0);
    return {
      ...entry,
      place,
      played: attempts.length,
      won: attempts.filter(({ isWon }) => isWon).length,
      misspelt: attempts.filter(({ isMisspelt }) => isMisspelt).length,
      misspellings: countMisspellings(attempts),
      averageMisses: Math.round((100 * totalMisses) / (attempts.length || 1)) / 100,
    };
  });
  const lostShare = ({ played, won }: MarkedWord): number => (played > 0 ? (played - won) / played : -1);
  return words.sort(
    (a, b) => lostShare(b) - lostShare(a) || b.averageMisses - a.averageMisses || b.misspelt - a.misspelt,
  );
}

/** Returns the order of pupils' names in a language. */
export function createNameOrder(language: string): (a: string, b: string) => number {
  return createCollator(language, { numeric: true, sensitivity: 'accent' }).compare;
}

/** Sorts rejected files so that those that are not homework at all come last. */
export function sortRejected(rejected: readonly RejectedFile[]): RejectedFile[] {
  const isUnrelated = ({ fault }: RejectedFile): number => Number(fault.code === 'notHomework');
  return rejected.toSorted((a, b) => isUnrelated(a) - isUnrelated(b));
}

/**
 * Returns a class's marks. Words that nobody has played are left out unless `showsUnplayedWords`, since a pupil could
 * read the remaining answers there.
 */
export function markClass(handIns: HandIns, schoolClass: SchoolClass, showsUnplayedWords: boolean): Marks {
  const { assignment } = handIns;
  const compare = createNameOrder(assignment.language);
  const pupils = createPupilFinder(schoolClass)(handIns);
  pupils.sort((a, b) => compare(a.name, b.name) || beganAt(a) - beganAt(b));
  const words = rankWords(assignment, pupils).filter(({ played }) => played > 0 || showsUnplayedWords);
  return { assignment, words, pupils, rejected: sortRejected(handIns.rejected) };
}

/** Returns the words that at least one pupil lost or misspelt, the hardest first. */
export function missedWords({ words }: Marks): MarkedWord[] {
  return words.filter(({ played, won, misspelt }) => won < played || misspelt > 0);
}

/** Returns the words of a test that were shown to a pupil, because they have no clue. */
export function listShownWords({ assignment, words, pupils }: Marks): string[] {
  const isShown = ({ place }: MarkedWord): boolean => pupils.some(({ attempts }) => attempts[place]?.prompt === 'look');
  return assignment.activity === 'test' ? words.filter(isShown).map(({ word }) => word) : [];
}
