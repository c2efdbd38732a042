/** Finds and reads the result files that pupils have handed in. */

import path from 'node:path';
import { uniqueBy } from '../../engine/unique-by.ts';
import { hasExtension, RESULT_FILE } from '../../homework/files.ts';
import type { Assignment, HomeworkResult } from '../../homework/formats.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import { readHomeworkFile, readResultFiles } from '../../storage/classroom/homework-files.ts';
import { isFolder, listFiles, usualFolders } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { toFileName } from '../../words/file-name.ts';
import { loadHomeworkGames } from '../modes/homework.ts';
import { listRounds } from '../modes/mode.ts';
import { findKnownAssignments } from './assignments.ts';

/** Learning platforms put each pupil's file in a folder of its own. */
const SUBFOLDER_DEPTH = 1;
/** Matches the file that `resultsCsvPath` names, which is saved among the results. */
const RESULTS_CSV_NAME = /-results(-\d+)?\.csv$/;

/** Reads the given files, and the files in the given folders, as results. Each is read once, whatever its name. */
export function collectResults(paths: readonly string[], except: readonly string[] = []): ResultFile[] {
  const excluded = new Set(except.map((file) => path.resolve(file)));
  const files = paths.flatMap((given) =>
    isFolder(given) ? listFiles(given, SUBFOLDER_DEPTH).filter((file) => !RESULTS_CSV_NAME.test(file)) : given,
  );
  const distinct = uniqueBy(files, (file) => path.resolve(file));
  return readResultFiles(distinct.filter((file) => !excluded.has(path.resolve(file))));
}

/** Returns the path at which the CSV of an assignment's results is saved. */
export function resultsCsvPath(folder: string, { title }: Assignment): string {
  return path.join(folder, `${toFileName(title)}-results.csv`);
}

/**
 * Finds the usual folders and their subfolders that hold results, and counts the result files in each. A folder whose
 * results were all played on this computer is left out, because it would show the answers to the next pupil.
 */
export function findFoldersWithResults(store: Store): { readonly folder: string; readonly files: number }[] {
  const games = store.players.all().flatMap(({ id }) => loadHomeworkGames(store, id));
  const localAttemptIds = new Set(games.flatMap(({ moves }) => listRounds(moves)[0]?.origin.id ?? []));
  const isFromElsewhere = (file: string): boolean =>
    !localAttemptIds.has(readHomeworkFile(RESULT_FILE, file).content?.attempt ?? '');
  const files = new Set(usualFolders(store.places).flatMap((folder) => listFiles(folder, SUBFOLDER_DEPTH)));
  const results = [...files].filter((file) => hasExtension(RESULT_FILE, file));
  return [...new Set(results.filter(isFromElsewhere).map((file) => path.dirname(file)))].map((folder) => ({
    folder,
    files: results.filter((file) => path.dirname(file) === folder).length,
  }));
}

/** Finds the known assignments that have results among `collected`. The one with the latest result comes first. */
export function findAssignmentsOfResults(
  store: Store,
  folder: string,
  collected: readonly ResultFile[],
): { readonly assignment: Assignment; readonly files: number }[] {
  const results = collected.flatMap(({ content }) => content ?? []);
  const latestStart = (group: readonly HomeworkResult[]): number =>
    Math.max(...group.map(({ words }) => words[0]?.at ?? 0));
  return findKnownAssignments(store, folder)
    .map((assignment) => ({ assignment, group: results.filter((result) => result.assignment === assignment.id) }))
    .filter(({ group }) => group.length > 0)
    .sort((a, b) => latestStart(b.group) - latestStart(a.group))
    .map(({ assignment, group }) => ({ assignment, files: group.length }));
}
