/** The files that a teacher has got back, before any is marked. */

import path from 'node:path';
import { uniqueBy } from '../../engine/unique-by.ts';
import type { Assignment, HomeworkResult } from '../../storage/classroom/formats.ts';
import { isNamedAs, type Opened, RESULT_FILE, readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import { filesIn, isFolder, safeName, usualFolders } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { loadHomeworkGames } from '../modes/homework.ts';
import { listRounds } from '../modes/mode.ts';
import { knownAssignments } from './assignments.ts';

export type Collected = Opened<HomeworkResult> & { readonly file: string };

/** Learning platforms put each pupil's file in a folder of its own. */
const DEPTH = 1;
/** The name of a CSV that was saved among the results. */
const SHEET = /-results(-\d+)?\.csv$/;

/** Opens each file that is named, or that is in a folder that is named, once. Their names do not matter. */
export function collect(paths: readonly string[], except: readonly string[] = []): Collected[] {
  const excluded = new Set(except.map((file) => path.resolve(file)));
  const files = paths.flatMap((each) =>
    isFolder(each) ? filesIn(each, DEPTH).filter((file) => !SHEET.test(file)) : each,
  );
  return uniqueBy(files, (file) => path.resolve(file))
    .filter((file) => !excluded.has(path.resolve(file)))
    .map((file) => ({ file, ...readHomeworkFile(RESULT_FILE, file) }));
}

/** Where the CSV of an assignment's results is saved. */
export function sheetPath(folder: string, { title }: Assignment): string {
  return path.join(folder, `${safeName(title)}-results.csv`);
}

/**
 * The usual folders and those just below them that hold results, each with how many. A folder whose results were all
 * played on this computer is left out, or the next pupil would be led to the answers.
 */
export function foldersWithResults(store: Store): { readonly folder: string; readonly files: number }[] {
  const games = store.players.all().flatMap(({ id }) => loadHomeworkGames(store, id));
  const doneHere = new Set(games.flatMap(({ moves }) => listRounds(moves)[0]?.origin.id ?? []));
  const isFromElsewhere = (file: string): boolean =>
    !doneHere.has(readHomeworkFile(RESULT_FILE, file).content?.attempt ?? '');
  const files = new Set(usualFolders(store.places).flatMap((folder) => filesIn(folder, DEPTH)));
  const results = [...files].filter((file) => isNamedAs(RESULT_FILE, file));
  return [...new Set(results.filter(isFromElsewhere).map((file) => path.dirname(file)))].map((folder) => ({
    folder,
    files: results.filter((file) => path.dirname(file) === folder).length,
  }));
}

/** The known assignments that some of a folder's results belong to, the one with the latest result first. */
export function assignmentsOf(
  store: Store,
  folder: string,
  collected: readonly Collected[],
): { readonly assignment: Assignment; readonly files: number }[] {
  const results = collected.flatMap(({ content }) => content ?? []);
  const latest = (own: readonly HomeworkResult[]): number => Math.max(...own.map(({ words }) => words[0]?.at ?? 0));
  return knownAssignments(store, folder)
    .map((assignment) => ({ assignment, own: results.filter((result) => result.assignment === assignment.id) }))
    .filter(({ own }) => own.length > 0)
    .sort((a, b) => latest(b.own) - latest(a.own))
    .map(({ assignment, own }) => ({ assignment, files: own.length }));
}
