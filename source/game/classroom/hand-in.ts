/** Writes the result file that a pupil hands in. */
import path from 'node:path';
import { UserError } from '../../errors.ts';
import { RESULT_FILE, resultFileName } from '../../homework/files.ts';
import type { HomeworkResult } from '../../homework/formats.ts';
import { createResultWords } from '../../homework/rules.ts';
import { printHomeworkFile, readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import { writeUserFile } from '../../storage/files.ts';
import { computerId } from '../../storage/ids.ts';
import { fileStamp } from '../../storage/json-file.ts';
import { findFreePath } from '../../storage/places.ts';
import { countRenames, type Player } from '../../storage/roster.ts';
import type { Store } from '../../storage/store.ts';
import type { HomeworkSetup } from '../modes/homework-setup.ts';
import type { DealtRound } from '../rounds/progress.ts';

/** Returns whether a file is a result of the attempt that began with a round. Overwriting such a file loses nothing. */
export function isResultOfAttempt(file: string, firstRound: DealtRound | undefined): boolean {
  return firstRound !== undefined && readHomeworkFile(RESULT_FILE, file).content?.attempt === firstRound.origin.id;
}

/**
 * Writes a pupil's result, and returns its path. It tries the requested file, the assignment's folder, the current folder
 * and the user's folder, in that order. Another pupil's file is never replaced: the name gets a number instead.
 */
export function writeResult(
  store: Store,
  { assignment, folder, output }: HomeworkSetup,
  pupil: Player,
  played: readonly DealtRound[],
): string {
  const result: HomeworkResult = {
    assignment: assignment.id,
    attempt: played[0]?.origin.id ?? '',
    pupil: pupil.name,
    computer: computerId(store.home.folder),
    renames: countRenames(pupil) || undefined,
    words: createResultWords(
      assignment,
      played.map((go) => ({ ...go, dealtAt: go.origin.dealtAt ?? 0 })),
    ),
  };
  const mayOverwrite = (file: string): boolean =>
    fileStamp(file) === output?.replaces || isResultOfAttempt(file, played[0]);
  const folders = [folder, store.places.current, store.places.user];
  const fileName = resultFileName(assignment.title, pupil.name);
  const candidates = folders.map((parent) => path.join(parent, fileName));
  if (output) candidates.unshift(output.file);
  let firstFailure: unknown;
  for (const file of candidates.map((candidate) => findFreePath(candidate, mayOverwrite))) {
    try {
      writeUserFile(file, printHomeworkFile(RESULT_FILE, result));
      return file;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}
