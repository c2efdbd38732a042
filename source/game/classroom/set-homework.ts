/** The homework that was set on this computer. */
import type { Assignment } from '../../homework/formats.ts';
import { readAssignmentCopies } from '../../storage/classroom/assignment-copies.ts';
import { modifiedTime } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { type Entry, printLine, wordKey } from '../../words/entry.ts';

/** An assignment, and when it was set, in ISO 8601. */
export interface SetHomework {
  readonly assignment: Assignment;
  readonly setAt: string;
}

/** Lists the homework that was set here, the oldest first. Version 1 has no time, so that of its copy stands in. */
export function listSetHomework({ home }: Store): SetHomework[] {
  return readAssignmentCopies(home)
    .map(({ file, assignment }) => ({
      assignment,
      setAt: assignment.setAt ?? new Date(modifiedTime(file)).toISOString(),
    }))
    .sort((a, b) => Date.parse(a.setAt) - Date.parse(b.setAt));
}

/** Earlier homework with most of a list's words. */
export interface AlikeHomework extends SetHomework {
  /** False if the list's words or clues have been edited since. */
  readonly hasSameWords: boolean;
}

/** Finds the homework that was set with more than half of these words and few others, the latest first. */
export function findHomeworkWithWords(store: Store, entries: readonly Entry[]): AlikeHomework[] {
  const keys = new Set(entries.map(({ word }) => wordKey(word)));
  const lines = new Set(entries.map(printLine));
  return listSetHomework(store)
    .reverse()
    .flatMap((homework) => {
      const earlier = homework.assignment.entries;
      const sharedCount = earlier.filter(({ word }) => keys.has(wordKey(word))).length;
      const hasSameWords = earlier.length === entries.length && earlier.every((entry) => lines.has(printLine(entry)));
      return 2 * sharedCount > Math.max(entries.length, earlier.length) ? { ...homework, hasSameWords } : [];
    });
}
