/** Finds and reads the result files that pupils have handed in. */

import path from 'node:path';
import { groupBy } from '../../engine/group-by.ts';
import { uniqueBy } from '../../engine/unique-by.ts';
import { ASSIGNMENT_FILE, hasExtension, RESULT_FILE } from '../../homework/files.ts';
import type { Assignment } from '../../homework/formats.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import { readHomeworkFile, readResultFiles } from '../../storage/classroom/homework-files.ts';
import { isFolder, listFiles, usualFolders } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { toFileName } from '../../words/file-name.ts';
import { loadHomeworkGames } from '../modes/homework.ts';
import { listRounds } from '../modes/mode.ts';

/** A folder that holds results, and how many. */
export interface FoundFolder {
  readonly folder: string;
  readonly files: number;
}

/** A folder that has been opened, with its files and the assignments that they may be results of. */
export interface ResultsFolder {
  readonly path: string;
  readonly files: readonly ResultFile[];
  readonly assignments: readonly Assignment[];
}

/** Learning platforms put each pupil's file in a folder of its own. */
const SUBFOLDER_DEPTH = 1;
/** A term's folder may have such folders inside one for each week. That deep, only homework's own extensions are read. */
const TERM_DEPTH = 2;
/** Matches the files that `reportBasePath` names, which are saved among the results. */
const REPORT_NAME = /-(results|markbook)(-\d+)?\.(csv|xlsx)$/;

function listHandedInFiles(folder: string): string[] {
  const isHomework = (file: string): boolean => hasExtension(RESULT_FILE, file) || hasExtension(ASSIGNMENT_FILE, file);
  const isNear = (file: string): boolean => path.relative(folder, file).split(path.sep).length <= 1 + SUBFOLDER_DEPTH;
  return listFiles(folder, TERM_DEPTH).filter((file) => isHomework(file) || (isNear(file) && !REPORT_NAME.test(file)));
}

/** Reads the given files, and the files in the given folders, as results. Each is read once, whatever its name. */
export function collectResults(paths: readonly string[], except: readonly string[] = []): ResultFile[] {
  const excluded = new Set(except.map((file) => path.resolve(file)));
  const files = paths.flatMap((given) => (isFolder(given) ? listHandedInFiles(given) : given));
  const distinct = uniqueBy(files, (file) => path.resolve(file));
  return readResultFiles(distinct.filter((file) => !excluded.has(path.resolve(file))));
}

/** Returns the path at which a week's results or a markbook is saved, without its extension. */
export function reportBasePath(folder: string, title: string, kind: 'results' | 'markbook'): string {
  return path.join(folder, `${toFileName(title)}-${kind}`);
}

/** Returns the result files below a folder, grouped by the folder itself and by each subfolder that has any. */
function groupBySubfolder(root: string): [folder: string, files: string[]][] {
  const files = listFiles(root, TERM_DEPTH).filter((file) => hasExtension(RESULT_FILE, file));
  const findSubfolder = (file: string): string =>
    path.join(root, path.relative(root, path.dirname(file)).split(path.sep)[0] ?? '');
  return [...groupBy(files, findSubfolder)];
}

/**
 * Finds the folders that hold results, of any assignment or of one: those that were opened before, and then the usual
 * folders and their subfolders. A folder whose results were all played on this computer is left out, because it would
 * show the answers to the next pupil.
 */
export function findFoldersWithResults(store: Store, assignmentId?: string): FoundFolder[] {
  const games = store.players.all().flatMap(({ id }) => loadHomeworkGames(store, id));
  const localAttemptIds = new Set(games.flatMap(({ moves }) => listRounds(moves)[0]?.origin.id ?? []));
  const isFromElsewhere = (file: string): boolean =>
    !localAttemptIds.has(readHomeworkFile(RESULT_FILE, file).content?.attempt ?? '');
  const isWanted = (file: string): boolean =>
    assignmentId === undefined || readHomeworkFile(RESULT_FILE, file).content?.assignment === assignmentId;

  const opened = store.classes
    .folders()
    .map((folder) => [folder, groupBySubfolder(folder).flatMap(([, files]) => files)] as const);
  const candidates = [...opened, ...usualFolders(store.places).flatMap(groupBySubfolder)];
  return uniqueBy(candidates, ([folder]) => folder).flatMap(([folder, files]) => {
    const wanted = files.filter(isWanted);
    return wanted.some(isFromElsewhere) ? { folder, files: wanted.length } : [];
  });
}
