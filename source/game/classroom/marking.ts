/** Marks the results that a teacher has collected on this computer. */
import path from 'node:path';
import { groupBy } from '../../engine/group-by.ts';
import { chooseClass, type OpenedResults } from '../../homework/class-choice.ts';
import type { Assignment } from '../../homework/formats.ts';
import { type HandIns, readHandIns } from '../../homework/hand-ins.ts';
import type { RejectedFile, ResultFile } from '../../homework/mark-result.ts';
import type { Term } from '../../homework/markbook.ts';
import { type Marks, markClass } from '../../homework/marking.ts';
import { createClass, type SchoolClass } from '../../homework/school-class.ts';
import { hasAssignmentCopy } from '../../storage/classroom/assignment-copies.ts';
import { newId } from '../../storage/ids.ts';
import { languageOf } from '../../storage/languages.ts';
import type { Store } from '../../storage/store.ts';

/** Reads collected files as results of one assignment. Those of any other are rejected. */
export function readWeek(assignment: Assignment, files: readonly ResultFile[]): HandIns {
  // The assignment's own file is often in the same folder as its results, and is not worth reporting.
  const results = files.filter((file) => file.assignment?.id !== assignment.id);
  return readHandIns(assignment, results, languageOf(assignment.language));
}

/** Reads collected files as the results of several assignments. A result of none of them is rejected. */
export function readTerm(assignments: readonly Assignment[], files: readonly ResultFile[]): Term {
  const filesByAssignment = groupBy(files, ({ content }) => content?.assignment);
  const knownIds = new Set(assignments.map(({ id }) => id));
  const rejected = files.flatMap(({ file, place, content, fault }): RejectedFile[] => {
    if (fault) return fault.code === 'isAssignment' ? [] : [{ file, place, fault }];
    return knownIds.has(content.assignment) ? [] : [{ file, place, fault: { code: 'unknownAssignment' } }];
  });
  const weeks = assignments.flatMap((assignment) => {
    const results = filesByAssignment.get(assignment.id);
    return results ? readWeek(assignment, results) : [];
  });
  return { weeks, rejected };
}

/** Reads one assignment's results from a term's files. Those of the other known assignments are not worth reporting. */
export function readWeekOfTerm(
  assignment: Assignment,
  known: readonly Assignment[],
  files: readonly ResultFile[],
): HandIns {
  const otherIds = new Set(known.map(({ id }) => id).filter((id) => id !== assignment.id));
  const isOfOtherWeek = ({ content, fault }: ResultFile): boolean =>
    content ? otherIds.has(content.assignment) : fault.code === 'isAssignment';
  return readWeek(
    assignment,
    files.filter((file) => !isOfOtherWeek(file)),
  );
}

/** Returns the assignments that have results among the files, with their counts. The one begun last comes first. */
export function listAssignmentsOfResults(
  assignments: readonly Assignment[],
  files: readonly ResultFile[],
): { readonly assignment: Assignment; readonly files: number }[] {
  const results = groupBy(
    files.flatMap(({ content }) => content ?? []),
    ({ assignment }) => assignment,
  );
  const findFirstStart = ({ id }: Assignment): number =>
    Math.min(...(results.get(id) ?? []).map(({ words }) => words[0]?.at ?? 0));
  return assignments
    .filter(({ id }) => results.has(id))
    .sort((a, b) => findFirstStart(b) - findFirstStart(a))
    .map((assignment) => ({ assignment, files: results.get(assignment.id)?.length ?? 0 }));
}

/** Returns the stored class that some results belong to. If none fits, it is a new one that is not stored yet. */
export function findClassOfResults({ classes }: Store, { weeks, paths }: OpenedResults): SchoolClass {
  const fullPaths = paths.map((given) => path.resolve(given));
  return chooseClass(classes.all(), { weeks, paths: fullPaths }) ?? createClass(newId());
}

/** Returns a week's marks. Words that nobody has played are shown only on the computer that made the assignment. */
export function markWeek({ home }: Store, week: HandIns, schoolClass: SchoolClass): Marks {
  return markClass(week, schoolClass, hasAssignmentCopy(home, week.assignment.id));
}
