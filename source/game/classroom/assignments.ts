/** Creates, finds and opens assignments. */
import path from 'node:path';
import { uniqueBy } from '../../engine/unique-by.ts';
import { UserError } from '../../errors.ts';
import { ASSIGNMENT_FILE, hasExtension, type ParsedFile } from '../../homework/files.ts';
import { type Assignment, LIMITS } from '../../homework/formats.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import { type AssignmentRules, parseTitle } from '../../homework/rules.ts';
import { readAssignmentCopies, saveAssignmentCopy } from '../../storage/classroom/assignment-copies.ts';
import { printHomeworkFile, readHomeworkFile } from '../../storage/classroom/homework-files.ts';
import { writeUserFile } from '../../storage/files.ts';
import { newId } from '../../storage/ids.ts';
import { isFolder, listFiles, modifiedTime, usualFolders } from '../../storage/places.ts';
import type { Store } from '../../storage/store.ts';
import { resolveTypedPath } from '../../storage/typed-paths.ts';
import { chooseWordKey } from '../../words/entry.ts';
import { toFileName } from '../../words/file-name.ts';
import { type PlayedEntry, toPlayedEntry } from '../../words/played-entry.ts';
import { visibleEntries, type WordList } from '../lists/catalog.ts';
import type { HomeworkSetup } from '../modes/homework-setup.ts';

/** A file with the extension of an assignment, parsed. */
export type FoundAssignment = ParsedFile<Assignment> & { readonly file: string };

/** Returns the default title for an assignment made from a list. */
export function suggestTitle({ kind, title }: WordList): string {
  const name = kind === 'file' ? path.parse(title).name : title;
  return Array.from(name).slice(0, LIMITS.title).join('');
}

/** Returns a list's entries for an assignment, without duplicates. Throws if there are none, or too many. */
export function requireAssignmentEntries(list: WordList): PlayedEntry[] {
  const visible = visibleEntries(list);
  const keyOf = chooseWordKey(
    visible.map(({ word }) => word),
    list.language,
  );
  const entries = uniqueBy(visible, ({ word }) => keyOf(word));
  if (entries.length === 0) throw new UserError({ code: 'emptyList', name: list.name });
  if (entries.length > LIMITS.words) {
    throw new UserError({ code: 'tooLongForHomework', name: list.name, words: entries.length, limit: LIMITS.words });
  }
  return entries.map(toPlayedEntry);
}

/** Creates an assignment from a whole list, in the list's language. It saves nothing. */
export function newAssignment(list: WordList, title: string, rules: AssignmentRules): Assignment {
  const { language } = list;
  const setAt = new Date().toISOString();
  return { id: newId(), title: parseTitle(title), setAt, language, ...rules, entries: requireAssignmentEntries(list) };
}

/** Returns the path of an assignment's file. If `destination` is a folder, the file in it is named after the title. */
export function assignmentPath(destination: string, title: string): string {
  return isFolder(destination) ? path.join(destination, toFileName(title) + ASSIGNMENT_FILE.extension) : destination;
}

/**
 * Resolves the folder or file that a teacher typed for an assignment. A file gets the extension that the pupil's menu
 * looks for, also in place of that of the page, which is written beside it. Throws if the folder does not exist.
 */
export function resolveAssignmentDestination(text: string): string {
  const destination = path.resolve(resolveTypedPath(text));
  const endsWithSeparator = /[\\/]$/.test(text.trim());
  const folder = endsWithSeparator ? destination : path.dirname(destination);
  if (!isFolder(folder)) throw new UserError({ code: 'noFolder', path: folder });
  if (isFolder(destination) || hasExtension(ASSIGNMENT_FILE, destination)) return destination;
  return destination.replace(/\.html?$/i, '') + ASSIGNMENT_FILE.extension;
}

/** Writes an assignment's file, and keeps a copy in the data folder. */
export function writeAssignment({ home }: Store, assignment: Assignment, file: string): void {
  const text = printHomeworkFile(ASSIGNMENT_FILE, assignment);
  writeUserFile(file, text);
  saveAssignmentCopy(home, assignment.id, text);
}

/** Reads an assignment, and returns it with the folder for its result. Throws if the file is no valid assignment. */
export function openAssignment(file: string): HomeworkSetup {
  const { content, fault } = readHomeworkFile(ASSIGNMENT_FILE, file);
  if (fault) throw new UserError({ code: 'badHomework', path: file, fault });
  return { assignment: content, folder: path.dirname(path.resolve(file)) };
}

function readAssignmentFiles(folders: readonly string[]): FoundAssignment[] {
  return folders
    .flatMap((folder) => listFiles(folder))
    .filter((file) => hasExtension(ASSIGNMENT_FILE, file))
    .map((file) => ({ file, ...readHomeworkFile(ASSIGNMENT_FILE, file) }));
}

/** Finds the assignment files in the current folder, Downloads and the Desktop. The newest come first, and invalid ones last. */
export function findAssignmentFiles({ places }: Store): FoundAssignment[] {
  const sortTime = ({ file, content }: FoundAssignment): number => (content ? modifiedTime(file) : 0);
  return readAssignmentFiles(usualFolders(places)).sort((a, b) => sortTime(b) - sortTime(a));
}

/**
 * Finds the assignments that collected results may belong to: those among the collected files, those in or beside the
 * given paths or in the usual folders, and those made on this computer. Of two with one id, the copy made here counts.
 */
export function findKnownAssignments(
  { home, places }: Store,
  paths: readonly string[],
  collected: readonly ResultFile[],
): Assignment[] {
  const parents = paths.map((given) => path.dirname(path.resolve(given)));
  const found = readAssignmentFiles([...new Set([...parents, ...usualFolders(places)])]);
  const amongCollected = collected
    .filter(({ assignment }) => assignment)
    // A file in a pupil's own folder may have been edited, so it comes last.
    .sort((a, b) => path.dirname(a.file).length - path.dirname(b.file).length)
    .flatMap(({ assignment }) => assignment ?? []);
  const copies = readAssignmentCopies(home).map(({ assignment }) => assignment);
  const others = [...amongCollected, ...found.flatMap(({ content }) => content ?? [])];
  return uniqueBy([...copies, ...others], ({ id }) => id);
}

/** Returns whether a file holds an assignment. Overwriting such a file with it loses nothing. */
export function isFileOfAssignment(file: string, { id }: Assignment): boolean {
  return readHomeworkFile(ASSIGNMENT_FILE, file).content?.id === id;
}

/** Writes the file of an assignment that was set before. Results of both files belong together. */
export function writeAssignmentAgain(assignment: Assignment, file: string): void {
  writeUserFile(file, printHomeworkFile(ASSIGNMENT_FILE, assignment));
}
