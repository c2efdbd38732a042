/** The result file that a pupil hands in. */
import path from 'node:path';
import { movesOf } from '../../engine/round.ts';
import { UserError } from '../../errors.ts';
import { type HomeworkResult, printMoves } from '../../storage/classroom/formats.ts';
import { printHomeworkFile, RESULT_FILE, readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import { writeOwnFile } from '../../storage/files.ts';
import { stampOf } from '../../storage/json-file.ts';
import { freePath, safeName } from '../../storage/places.ts';
import { type Player, renamesOf } from '../../storage/roster.ts';
import type { Store } from '../../storage/store.ts';
import type { HomeworkSetup } from '../modes/homework-setup.ts';
import type { DealtRound } from '../rounds/progress.ts';

/** Whether a file is a result of the attempt that began with this round, so that writing it again loses nothing. */
export function isOwnResult(file: string, first: DealtRound | undefined): boolean {
  return first !== undefined && readHomeworkFile(RESULT_FILE, file).content?.attempt === first.origin.id;
}

/** The name of a pupil's result file. */
export function resultName(title: string, pupil: string): string {
  return `${safeName(title)}-${safeName(pupil)}${RESULT_FILE.extension}`;
}

/**
 * Writes a pupil's result, and gives its path. It goes where it was asked for, or else beside the assignment,
 * or else to the first place that takes it. Another's file is never replaced: the name gets a number instead.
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
    renames: renamesOf(pupil) || undefined,
    words: played.map(({ origin, round }) => ({ at: origin.dealtAt ?? 0, moves: printMoves(movesOf(round)) })),
  };
  const mayReuse = (file: string): boolean => stampOf(file) === output?.replaces || isOwnResult(file, played[0]);
  const folders = [folder, store.places.current, store.places.user];
  const wanted = [
    output?.file ?? [],
    folders.map((each) => path.join(each, resultName(assignment.title, pupil.name))),
  ].flat();
  let firstFailure: unknown;
  for (const file of wanted.map((each) => freePath(each, mayReuse))) {
    try {
      writeOwnFile(file, printHomeworkFile(RESULT_FILE, result));
      return file;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}
