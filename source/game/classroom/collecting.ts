/** Reads the results that pupils have handed in, from folders, zips and files with codes. */

import path from 'node:path';
import { uniqueBy } from '../../engine/unique-by.ts';
import { ASSIGNMENT_FILE, hasExtension, RESULT_FILE } from '../../homework/files.ts';
import type { Assignment } from '../../homework/formats.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import { mayHoldManyResults } from '../../storage/classroom/hand-in-limits.ts';
import { glanceAtResults, readResultFiles } from '../../storage/classroom/handed-in-files.ts';
import { isClutter } from '../../storage/classroom/unpack-hand-in.ts';
import { isFolder, listFiles, realPath } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { resolveTypedFolder, resolveTypedPath } from '../../storage/typed-paths.ts';
import { toFileName } from '../../words/file-name.ts';
import { findKnownAssignments } from './assignments.ts';

/** A folder or a file that has been opened, with its results and the assignments that they may be results of. */
export interface ResultsSource {
  readonly path: string;
  /** The folder itself, or that of the file. Reports are saved in it. */
  readonly folder: string;
  readonly files: readonly ResultFile[];
  readonly assignments: readonly Assignment[];
}

/** Learning platforms put each pupil's file in a folder of its own. */
const SUBFOLDER_DEPTH = 1;
/** A term's folder may have such folders inside one for each week. That deep, only files with a likely name are read. */
export const TERM_DEPTH = 2;
/** Matches the files that `reportBasePath` names, which are saved among the results. */
const REPORT_NAME = /-(results|markbook)(-\d+)?\.(csv|xlsx)$/;

/** A file to read. Unless it is expected to be homework, it is left out of the report if it is none. */
interface ListedFile {
  readonly file: string;
  readonly isExpected: boolean;
}

function listFolder(folder: string): ListedFile[] {
  return listFiles(folder, TERM_DEPTH).flatMap((file) => {
    const parts = path.relative(folder, file).split(path.sep);
    if (isClutter(parts.join('/'))) return [];
    const isHomework = hasExtension(RESULT_FILE, file) || hasExtension(ASSIGNMENT_FILE, file);
    const isExpected = isHomework || (parts.length <= 1 + SUBFOLDER_DEPTH && !REPORT_NAME.test(file));
    return isExpected || mayHoldManyResults(file) ? { file, isExpected } : [];
  });
}

/** Returns the folder in which codes are kept that are pasted into a source. That of a file is beside it. */
export function findPasteFolder(source: string): string {
  const { dir, name } = path.parse(source);
  return mayHoldManyResults(source) && !isFolder(source) ? path.join(dir, `${name}-pasted`) : source;
}

/**
 * Returns the folders of pasted codes that count with a file: its own, and those of its other downloads. Those are the
 * files beside it that have one of its results, whatever their names.
 */
function findPasteFolders(file: string): string[] {
  const hasPasteFolder = (other: string): boolean => isFolder(findPasteFolder(other));
  const others = listFiles(path.dirname(file)).filter((other) => mayHoldManyResults(other) && hasPasteFolder(other));
  const attempts = new Set(others.length > 0 ? glanceAtResults(file).map(({ attempt }) => attempt) : []);
  const downloads = others.filter((other) => glanceAtResults(other).some(({ attempt }) => attempts.has(attempt)));
  return [file, ...downloads].filter(hasPasteFolder).map(findPasteFolder);
}

function listSource(source: string): ListedFile[] {
  if (isFolder(source)) return listFolder(source);
  const pasteFolders = mayHoldManyResults(source) ? findPasteFolders(source) : [];
  return [{ file: source, isExpected: true }, ...pasteFolders.flatMap(listFolder)];
}

/** Reads the given files, and the files in the given folders, as results. Each is read once, whatever its name. */
export async function collectResults(paths: readonly string[], except: readonly string[] = []): Promise<ResultFile[]> {
  const excluded = new Set(except.map(realPath));
  const distinct = uniqueBy(paths.flatMap(listSource), ({ file }) => realPath(file));
  const listed = distinct.filter(({ file }) => !excluded.has(realPath(file)));
  const unexpected = new Set(listed.flatMap(({ file, isExpected }) => (isExpected ? [] : file)));
  const results = await readResultFiles(listed.map(({ file }) => file));
  return results.filter(({ file, fault }) => !(fault?.code === 'notHomework' && unexpected.has(file)));
}

/** Reads a folder or a file for the screens. */
export async function openSource(store: Store, source: string): Promise<ResultsSource> {
  const files = await collectResults([source]);
  const folder = isFolder(source) ? source : path.dirname(source);
  return { path: source, folder, files, assignments: findKnownAssignments(store, [source], files) };
}

/** Resolves typed text to a folder, a zip or a responses file. Any other file, such as one result, stands for its folder. */
export function resolveTypedSource(text: string): string {
  const folder = resolveTypedFolder(text);
  const typed = path.resolve(resolveTypedPath(text));
  return mayHoldManyResults(typed) ? typed : folder;
}

/** Returns the path at which a week's results or a markbook is saved, without its extension. */
export function reportBasePath(folder: string, title: string, kind: 'results' | 'markbook'): string {
  return path.join(folder, `${toFileName(title)}-${kind}`);
}
