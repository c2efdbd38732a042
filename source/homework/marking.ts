/** Marks a class's results: one row for each pupil's attempt, and the words sorted by difficulty. */
import type { KeyboardLayout } from '../engine/keyboards.ts';
import { createCollator } from '../engine/letters.ts';
import { type Entry, wordKey } from '../words/entry.ts';
import type { Assignment } from './formats.ts';
import { type MarkedFile, markResult, type RejectedFile, type ResultFile, type WordAttempt } from './mark-result.ts';
import { createWordSetup } from './rules.ts';

/** A warning on a result that counts: its moves do not fit the words, or another pupil has the same name. */
export type PupilWarning = 'misfit' | 'sameName';

/** One pupil's attempt at the assignment, merged from all of that attempt's files. */
export interface Pupil {
  readonly name: string;
  /** The latest file of the attempt. */
  readonly file: string;
  readonly warnings: readonly PupilWarning[];
  readonly finished: boolean;
  readonly won: number;
  readonly misses: number;
  readonly hints: number;
  /** Indexed like the assignment's words. It is shorter if the pupil has not finished. */
  readonly attempts: readonly WordAttempt[];
}

/** A word of the assignment, with the class's totals. */
export interface MarkedWord extends Entry {
  /** The word's index in the assignment. */
  readonly place: number;
  readonly played: number;
  readonly won: number;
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

/** What marking needs besides the assignment and the results. */
export interface MarkingOptions {
  /** The keyboard of the assignment's language. */
  readonly keys: KeyboardLayout;
  /** Whether `words` includes those that nobody has played. A pupil could read the remaining answers there. */
  readonly showsUnplayedWords: boolean;
}

function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

function countWins(attempts: readonly WordAttempt[]): number {
  return attempts.filter(({ mark }) => mark !== 'lost').length;
}

/** Orders an attempt's files with the latest first. Of two equal files, the one with the longer name is the copy. */
function compareLatestFirst(a: MarkedFile, b: MarkedFile): number {
  return (
    (b.result.renames ?? 0) - (a.result.renames ?? 0) ||
    b.attempts.length - a.attempts.length ||
    a.file.length - b.file.length
  );
}

/** Groups files by their attempt id. Each group has its latest file first. */
function groupByAttempt(files: readonly MarkedFile[]): MarkedFile[][] {
  const groups = new Map<string, MarkedFile[]>();
  for (const file of files.toSorted(compareLatestFirst)) {
    const { attempt } = file.result;
    groups.set(attempt, [...(groups.get(attempt) ?? []), file]);
  }
  return [...groups.values()];
}

/** Merges one attempt's files into a row, taking the earliest attempt at each word. Files that add nothing are duplicates. */
function mergeFiles(
  files: readonly MarkedFile[],
  wordCount: number,
): { readonly pupil: Pupil; readonly duplicates: RejectedFile[] } {
  const [latest, ...older] = files as [MarkedFile, ...MarkedFile[]];
  const attempts: WordAttempt[] = [];
  for (const file of files) {
    for (const [index, attempt] of file.attempts.entries()) {
      if (attempt.dealtAt < (attempts[index]?.dealtAt ?? Infinity)) attempts[index] = attempt;
    }
  }
  const name = latest.result.pupil;
  const unused = older.filter((file) => file.attempts.every((attempt, index) => attempt !== attempts[index]));
  return {
    pupil: {
      name,
      file: latest.file,
      warnings: attempts.every(({ areMovesValid }) => areMovesValid) ? [] : ['misfit'],
      finished: attempts.length === wordCount,
      won: countWins(attempts),
      misses: sum(attempts, ({ misses }) => misses),
      hints: sum(attempts, ({ hints }) => hints),
      attempts,
    },
    duplicates: unused.map(({ file }) => ({ file, fault: { code: 'duplicate', pupil: name } })),
  };
}

/** Adds the `sameName` warning to each pupil who shares a name with another. */
function flagSharedNames(pupils: readonly Pupil[]): Pupil[] {
  const counts = new Map<string, number>();
  for (const { name } of pupils) counts.set(wordKey(name), (counts.get(wordKey(name)) ?? 0) + 1);
  return pupils.map((pupil) =>
    counts.get(wordKey(pupil.name)) === 1 ? pupil : { ...pupil, warnings: [...pupil.warnings, 'sameName'] },
  );
}

/** Totals each word, and sorts by the share of its players who lost it, and then by its average misses. */
function rankWords({ entries }: Assignment, pupils: readonly Pupil[]): MarkedWord[] {
  const words = entries.map((entry, place) => {
    const attempts = pupils.flatMap((pupil) => pupil.attempts[place] ?? []);
    const totalMisses = sum(attempts, ({ misses }) => misses);
    const averageMisses = Math.round((100 * totalMisses) / (attempts.length || 1)) / 100;
    return { ...entry, place, played: attempts.length, won: countWins(attempts), averageMisses };
  });
  const lostShare = ({ played, won }: MarkedWord): number => (played > 0 ? (played - won) / played : -1);
  return words.sort((a, b) => lostShare(b) - lostShare(a) || b.averageMisses - a.averageMisses);
}

/** Marks the files that were handed in for an assignment. A file that cannot count is listed under `rejected`. */
export function markClass(assignment: Assignment, files: readonly ResultFile[], options: MarkingOptions): Marks {
  const setups = assignment.entries.map((entry) => createWordSetup(assignment, entry, options.keys));
  const checked = files.map((file) => markResult(file, assignment.id, setups));
  const rows = groupByAttempt(checked.filter((file) => 'result' in file)).map((group) =>
    mergeFiles(group, setups.length),
  );

  const { compare } = createCollator(assignment.language, { numeric: true, sensitivity: 'accent' });
  const beganAt = ({ attempts }: Pupil): number => attempts[0]?.dealtAt ?? 0;
  const pupils = flagSharedNames(rows.map(({ pupil }) => pupil));
  pupils.sort((a, b) => compare(a.name, b.name) || beganAt(a) - beganAt(b));

  const isUnrelated = ({ fault }: RejectedFile): boolean => fault.code === 'notHomework';
  const rejected = [...checked.filter((file) => 'fault' in file), ...rows.flatMap(({ duplicates }) => duplicates)];
  rejected.sort((a, b) => Number(isUnrelated(a)) - Number(isUnrelated(b)));

  const words = rankWords(assignment, pupils).filter(({ played }) => played > 0 || options.showsUnplayedWords);
  return { assignment, words, pupils, rejected };
}

/** Returns the words that at least one pupil lost, the hardest first. */
export function missedWords({ words }: Marks): Entry[] {
  return words.flatMap(({ word, clue, played, won }) => (won < played ? { word, clue } : []));
}
