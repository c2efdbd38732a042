/** The folder `assignments/`: a copy of each assignment made here, so that its results open without the original file. */
import { ASSIGNMENT_FILE } from '../../homework/files.ts';
import { saveFile } from '../disk/save-file.ts';
import type { Home } from '../home.ts';
import { pathExists } from '../places.ts';

const FOLDER = 'assignments';

function copyPath(home: Home, id: string): string {
  return home.pathOf(FOLDER, id + ASSIGNMENT_FILE.extension);
}

/** Returns the path of the folder of copies. */
export function assignmentCopiesFolder(home: Home): string {
  return home.pathOf(FOLDER);
}

/** Saves a copy of an assignment file's text. */
export function saveAssignmentCopy(home: Home, id: string, text: string): void {
  home.write(() => {
    home.makeFolder(assignmentCopiesFolder(home));
    saveFile(copyPath(home, id), text);
  });
}

/** Returns whether there is a copy of an assignment, which means that it was made on this computer. */
export function hasAssignmentCopy(home: Home, id: string): boolean {
  return pathExists(copyPath(home, id));
}
