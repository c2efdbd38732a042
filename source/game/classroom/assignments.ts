/** Making, finding and opening assignments. */

import fs from 'node:fs';
import path from 'node:path';
import type { Setup } from '../../engine/round.ts';
import { uniqueBy } from '../../engine/unique-by.ts';
import { UserError } from '../../errors.ts';
import { type Assignment, LIMITS } from '../../storage/classroom/formats.ts';
import {
  ASSIGNMENT_FILE,
  isNamedAs,
  type Opened,
  printHomeworkFile,
  readHomeworkFile,
} from '../../storage/classroom/homework-files.ts';
import { saveFile } from '../../storage/disk/save-file.ts';
import { writeOwnFile } from '../../storage/files.ts';
import { newId } from '../../storage/ids.ts';
import { changedAt, filesIn, isFolder, safeName, usualFolders } from '../../storage/places.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { typedPath } from '../../storage/typed-paths.ts';
import { chooseWordKey, clean, type Entry, isLongerThan } from '../../words/entry.ts';
import { visibleEntries, type WordList } from '../lists/catalog.ts';
import type { HomeworkSetup } from '../modes/homework-setup.ts';
import { createRoundSetup } from '../rounds/deal.ts';

/** What a teacher sets, besides the list and the title. */
export type Terms = Pick<Assignment, 'lives' | 'accents' | 'hints'>;

/** A file that is named as an assignment. */
export type FoundAssignment = Opened<Assignment> & { readonly file: string };

export const DEFAULT_TERMS: Terms = { lives: 6, accents: 'forgiving', hints: 'clue' };
const COPIES = 'assignments';

/** The round of one of an assignment's words, which is the same for the pupil and for the teacher who replays it. */
export function setupIn({ language, lives, accents, hints }: Assignment, entry: Entry): Setup {
  const setup = createRoundSetup(entry, { ...DEFAULT_SETTINGS, language, lives, accents });
  return { ...setup, freeClue: hints !== 'none', noHints: hints !== 'all' };
}

/** The title as it will be stored. Throws if an assignment cannot have it. */
export function checkTitle(text: string): string {
  const title = clean(text);
  if (title === '' || isLongerThan(title, LIMITS.title))
    throw new UserError({ code: 'badTitle', maxLength: LIMITS.title });
  return title;
}

/** The title that a list suggests. */
export function titleFrom({ kind, title }: WordList): string {
  return Array.from(kind === 'file' ? path.parse(title).name : title)
    .slice(0, LIMITS.title)
    .join('');
}

/** A list's words for homework, each once. Throws if there are none, or too many. */
export function entriesToSet(list: WordList): Entry[] {
  const all = visibleEntries(list);
  const keyOf = chooseWordKey(
    all.map(({ word }) => word),
    list.language,
  );
  const entries = uniqueBy(all, ({ word }) => keyOf(word));
  if (entries.length === 0) throw new UserError({ code: 'emptyList', name: list.name });
  if (entries.length > LIMITS.words) {
    throw new UserError({ code: 'tooLongForHomework', name: list.name, words: entries.length, limit: LIMITS.words });
  }
  return entries.map(({ word, clue }) => ({ word, clue }));
}

/** A new assignment of a whole list, in the list's language. Nothing is saved yet. */
export function newAssignment(list: WordList, title: string, terms: Terms): Assignment {
  return { id: newId(), title: checkTitle(title), language: list.language, ...terms, entries: entriesToSet(list) };
}

/** The file of an assignment. `place` is that file, or a folder in which it is named after its title. */
export function assignmentPath(place: string, title: string): string {
  return isFolder(place) ? path.join(place, safeName(title) + ASSIGNMENT_FILE.extension) : place;
}

/** The folder or the file that a teacher has typed for an assignment. A file gets the ending that pupils look for. */
export function typedAssignmentPath(text: string): string {
  const place = path.resolve(typedPath(text));
  const folder = /[\\/]$/.test(text.trim()) ? place : path.dirname(place);
  if (!isFolder(folder)) throw new UserError({ code: 'noFolder', path: folder });
  return isFolder(place) || isNamedAs(ASSIGNMENT_FILE, place) ? place : place + ASSIGNMENT_FILE.extension;
}

/** Writes an assignment's file. A copy stays in the data folder, so that its results open without that file. */
export function writeAssignment({ home }: Store, assignment: Assignment, file: string): void {
  const text = printHomeworkFile(ASSIGNMENT_FILE, assignment);
  writeOwnFile(file, text);
  home.write(() => {
    home.makeFolder(home.pathOf(COPIES));
    saveFile(home.pathOf(COPIES, assignment.id + ASSIGNMENT_FILE.extension), text);
  });
}

/** Whether an assignment was made on this computer. */
export function isMadeHere({ home }: Store, { id }: Assignment): boolean {
  return fs.existsSync(home.pathOf(COPIES, id + ASSIGNMENT_FILE.extension));
}

/** The assignment in a file, with the folder that its result goes to. Throws if the file holds none. */
export function openAssignment(file: string): HomeworkSetup {
  const { content, fault } = readHomeworkFile(ASSIGNMENT_FILE, file);
  if (fault) throw new UserError({ code: 'badHomework', path: file, fault });
  return { assignment: content, folder: path.dirname(path.resolve(file)) };
}

function assignmentsIn(folders: readonly string[]): FoundAssignment[] {
  return folders
    .flatMap((folder) => filesIn(folder))
    .filter((file) => isNamedAs(ASSIGNMENT_FILE, file))
    .map((file) => ({ file, ...readHomeworkFile(ASSIGNMENT_FILE, file) }));
}

/** The assignment files in the current folder, Downloads and the Desktop, the newest first. */
export function assignmentsAtHand({ places }: Store): FoundAssignment[] {
  const time = ({ file, content }: FoundAssignment): number => (content ? changedAt(file) : 0);
  return assignmentsIn(usualFolders(places)).sort((a, b) => time(b) - time(a));
}

/** The assignments that results in a folder may belong to: those made here, and those whose files are at hand. */
export function knownAssignments({ home, places }: Store, folder: string): Assignment[] {
  const found = assignmentsIn([home.pathOf(COPIES), folder, path.dirname(folder), ...usualFolders(places)]);
  return [...new Map(found.flatMap(({ content }) => (content ? [[content.id, content]] : []))).values()];
}
