/** Keeps the codes that a teacher pastes, as ordinary result files. */
import path from 'node:path';
import { uniqueBy } from '../../engine/unique-by.ts';
import { UserError } from '../../errors.ts';
import { RESULT_FILE, resultFileName } from '../../homework/files.ts';
import type { Assignment, HomeworkResult } from '../../homework/formats.ts';
import type { RejectedFile } from '../../homework/mark-result.ts';
import { readCodes } from '../../storage/classroom/handed-in-files.ts';
import { printHomeworkFile, readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import { makeUserFolder, writeUserFile } from '../../storage/files.ts';
import { findFreePath } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { findKnownAssignments } from './assignments.ts';
import { findPasteFolder } from './collecting.ts';
import type { FoundSource } from './found-sources.ts';

/** The codes that have been pasted on one visit to the screen, the latest paste first. */
export interface PastedCodes {
  readonly kept: readonly HomeworkResult[];
  readonly rejected: readonly RejectedFile[];
  /** The path of the source with which the codes count. It is set once one has been kept. */
  readonly source?: string;
  /** The assignments that the codes may be results of. */
  readonly assignments: readonly Assignment[];
}

/** The folder for codes that fit no source, in the folder that the game was started in. */
const NEW_FOLDER = 'hangman-results';

/**
 * Returns the source that results belong to: the one with most of their pupils, and then the one with their homework.
 * A zip or a responses file is of one homework, so it must have theirs. If none fits, it is a folder for pasted codes.
 */
export function chooseSourceForCodes(
  { places }: Store,
  sources: readonly FoundSource[],
  results: readonly HomeworkResult[],
): string {
  const fitting = sources.flatMap((source) => {
    const known = source.listResults();
    const names = new Set(known.map(({ pupil }) => pupil));
    const ids = new Set(known.map(({ assignment }) => assignment));
    const pupilCount = results.filter(({ pupil }) => names.has(pupil)).length;
    const hasHomework = results.some(({ assignment }) => ids.has(assignment));
    return hasHomework || (source.isFolder && pupilCount > 0) ? { source, pupilCount, hasHomework } : [];
  });
  // What is kept with a file counts in its folder too, so a file wins a tie.
  fitting.sort(
    (a, b) =>
      b.pupilCount - a.pupilCount ||
      Number(b.hasHomework) - Number(a.hasHomework) ||
      Number(a.source.isFolder) - Number(b.source.isFolder),
  );
  return fitting[0]?.source.path ?? path.join(places.current, NEW_FOLDER);
}

/** Writes results where they count with those of a source. No file is replaced, and one that is there is not repeated. */
function keepResults(source: string, results: readonly HomeworkResult[], assignments: readonly Assignment[]): void {
  const folder = findPasteFolder(source);
  makeUserFolder(folder);
  for (const result of results) {
    const title = assignments.find(({ id }) => id === result.assignment)?.title ?? result.assignment;
    const isSame = (taken: string): boolean =>
      JSON.stringify(readHomeworkFile(RESULT_FILE, taken).content) === JSON.stringify(result);
    const file = findFreePath(path.join(folder, resultFileName(title, result.pupil)), isSame);
    if (!isSame(file)) writeUserFile(file, printHomeworkFile(RESULT_FILE, result));
  }
}

/**
 * Keeps the valid codes in a text, and returns them with those that were pasted before. `chooseSource` is asked where
 * the first ones belong. Throws if the text has no code, or if a file cannot be written.
 */
export function addPastedCodes(
  store: Store,
  before: PastedCodes,
  text: string,
  chooseSource: (results: readonly HomeworkResult[]) => string,
): PastedCodes {
  const codes = readCodes('', text, 'line');
  if (codes.length === 0) throw new UserError({ code: 'noPastedCode' });
  const results = codes.flatMap(({ content }) => content ?? []);
  // A pupil's damaged code is no longer worth naming once a whole one follows it.
  const isMended = ({ fault }: RejectedFile): boolean =>
    fault.code === 'damagedCodeOf' && results.some(({ pupil }) => pupil === fault.pupil);
  const rejected = [
    ...codes.flatMap(({ file, place, fault }) => (fault ? { file, place, fault } : [])),
    ...before.rejected.filter((code) => !isMended(code)),
  ];
  if (results.length === 0) return { ...before, rejected };

  const source = before.source ?? chooseSource(results);
  // Assignments are looked for beside each given path: here, beside the source and beside the files to write.
  const known = findKnownAssignments(store, [source, path.join(findPasteFolder(source), RESULT_FILE.extension)], []);
  const assignments = uniqueBy([...before.assignments, ...known], ({ id }) => id);
  keepResults(source, results, assignments);
  store.classes.addFolder(source);
  const kept = uniqueBy([...results, ...before.kept], (result) => JSON.stringify(result));
  return { kept, rejected, source, assignments };
}
