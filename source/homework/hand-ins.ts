/** Merges the result files of an assignment into one hand-in for each attempt. */

import { groupBy } from '../engine/group-by.ts';
import type { KeyboardLayout } from '../engine/keyboards.ts';
import type { Assignment } from './formats.ts';
import {
  createResultMarker,
  type MarkedFile,
  type RejectedFile,
  type ResultFile,
  type WordAttempt,
} from './mark-result.ts';

/** One player's attempt at an assignment on one computer, merged from all of its files. */
export interface HandIn {
  /** The latest name that the pupil typed. */
  readonly name: string;
  /** The ids that the result holds. */
  readonly attempt: string;
  readonly computer?: string;
  /** The latest file. */
  readonly file: string;
  /** Indexed like the assignment's words. It is shorter if the pupil has not finished. */
  readonly attempts: readonly WordAttempt[];
}

/** All that was handed in for an assignment. */
export interface HandIns {
  readonly assignment: Assignment;
  /** Sorted by when the pupil began. */
  readonly handIns: readonly HandIn[];
  readonly rejected: readonly RejectedFile[];
}

/** Returns when an attempt began, in milliseconds since 1970. */
export function beganAt({ attempts }: Pick<HandIn, 'attempts'>): number {
  return attempts[0]?.dealtAt ?? 0;
}

/** Returns the earliest attempt at each word. Of two at the same time, the one from the earlier list is taken. */
export function takeEarliestAttempts(lists: readonly Pick<HandIn, 'attempts'>[]): WordAttempt[] {
  const earliest: WordAttempt[] = [];
  for (const { attempts } of lists) {
    for (const [place, attempt] of attempts.entries()) {
      if (attempt.dealtAt < (earliest[place]?.dealtAt ?? Infinity)) earliest[place] = attempt;
    }
  }
  return earliest;
}

function countGoes({ result }: MarkedFile): number {
  return result.words.reduce((count, { again = [] }) => count + 1 + again.length, 0);
}

/** Orders an attempt's files with the latest first. Of two equal files, the one with the longer name is the copy. */
function compareLatestFirst(a: MarkedFile, b: MarkedFile): number {
  return (
    (b.result.renames ?? 0) - (a.result.renames ?? 0) || countGoes(b) - countGoes(a) || a.file.length - b.file.length
  );
}

/** Merges one attempt's files. A file that adds nothing to the latest is a duplicate. */
function mergeFiles(files: readonly MarkedFile[]): { readonly handIn: HandIn; readonly duplicates: RejectedFile[] } {
  const latestFirst = files.toSorted(compareLatestFirst);
  const [latest, ...older] = latestFirst as [MarkedFile, ...MarkedFile[]];
  const { pupil: name, attempt, computer } = latest.result;
  const attempts = takeEarliestAttempts(latestFirst);
  const unused = older.filter((file) => file.attempts.every((wordAttempt, place) => wordAttempt !== attempts[place]));
  return {
    handIn: { name, attempt, computer, file: latest.file, attempts },
    duplicates: unused.map(({ file, place }) => ({ file, place, fault: { code: 'duplicate', pupil: name } })),
  };
}

/** Marks and merges the files that were handed in. `keys` is the keyboard of the assignment's language. */
export function readHandIns(assignment: Assignment, files: readonly ResultFile[], keys: KeyboardLayout): HandIns {
  const checked = files.map(createResultMarker(assignment, keys));
  const marked = checked.filter((file) => 'result' in file);
  const merged = [...groupBy(marked, ({ result }) => result.attempt).values()].map(mergeFiles);
  return {
    assignment,
    handIns: merged.map(({ handIn }) => handIn).sort((a, b) => beganAt(a) - beganAt(b)),
    rejected: [...checked.filter((file) => 'fault' in file), ...merged.flatMap(({ duplicates }) => duplicates)],
  };
}
