/** Marks the results that a teacher has collected on this computer. */
import { ASSIGNMENT_FILE } from '../../homework/files.ts';
import type { Assignment } from '../../homework/formats.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import { type Marks, markClass } from '../../homework/marking.ts';
import { hasAssignmentCopy } from '../../storage/classroom/assignment-copies.ts';
import { readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import { languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';

/** Marks collected files. Words that nobody has played are shown only on the computer that made the assignment. */
export function markCollectedResults({ home }: Store, assignment: Assignment, files: readonly ResultFile[]): Marks {
  // The assignment's own file is often in the same folder as its results, and is not worth reporting.
  const isThisAssignment = ({ file, fault }: ResultFile): boolean =>
    fault?.code === 'isAssignment' && readHomeworkFile(ASSIGNMENT_FILE, file).content?.id === assignment.id;
  const results = files.filter((file) => !isThisAssignment(file));
  return markClass(assignment, results, {
    keys: languageOf(assignment.language),
    showsUnplayedWords: hasAssignmentCopy(home, assignment.id),
  });
}
