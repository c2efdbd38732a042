/** The folder `assignments/`: a copy of each assignment made here, so that its results open without the original file. */
import { ASSIGNMENT_FILE } from '../../homework/files.ts';
import type { Assignment } from '../../homework/formats.ts';
import { saveFile } from '../disk/save-file.ts';
import type { Home } from '../home.ts';
import { listFiles, pathExists } from '../places.ts';
import { readHomeworkFile } from './homework-files.ts';

const FOLDER = 'assignments';

function copyPath(home: Home, id: string): string {
  return home.pathOf(FOLDER, id + ASSIGNMENT_FILE.extension);
}

/** Reads the copies that are valid. */
export function readAssignmentCopies(home: Home): { readonly file: string; readonly assignment: Assignment }[] {
  return listFiles(home.pathOf(FOLDER)).flatMap((file) => {
    const { content } = readHomeworkFile(ASSIGNMENT_FILE, file);
    return content && file === copyPath(home, content.id) ? { file, assignment: content } : [];
  });
}

/** Saves a copy of an assignment file's text. */
export function saveAssignmentCopy(home: Home, id: string, text: string): void {
  home.write(() => {
    home.makeFolder(home.pathOf(FOLDER));
    saveFile(copyPath(home, id), text);
  });
}

/** Returns whether there is a copy of an assignment, which means that it was made on this computer. */
export function hasAssignmentCopy(home: Home, id: string): boolean {
  return pathExists(copyPath(home, id));
}
