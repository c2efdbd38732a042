/**
 * Writes an assignment's page or SCORM package beside its file. The printers are imported on first use, because the
 * menu loads this module.
 */
import path from 'node:path';
import { ASSIGNMENT_FILE } from '../homework/files.ts';
import type { Assignment } from '../homework/formats.ts';
import { readHomeworkFile } from '../storage/classroom/homework-files.ts';
import { writeUserFile } from '../storage/files.ts';
import { findFreePath } from '../storage/places.ts';

/** An assignment, and where its file and its page were written. */
export interface WrittenHomework {
  readonly assignment: Assignment;
  readonly file: string;
  readonly page: string;
}

function replaceExtension(file: string, extension: string): string {
  const { dir, name } = path.parse(file);
  return path.join(dir, name + extension);
}

function readAssignmentId(file: string): string | undefined {
  return readHomeworkFile(ASSIGNMENT_FILE, file).content?.id;
}

/**
 * Has `writeFile` write an assignment's file, and writes its page beside it. That replaces only a page of the same
 * homework, or of the homework whose file is being replaced. If any other file has its name, the page gets a number.
 */
export async function writeWithPage(
  assignment: Assignment,
  file: string,
  writeFile: () => void,
): Promise<WrittenHomework> {
  const { printPage } = await import('./html.ts');
  const html = await printPage(assignment);
  const replaceableIds = [assignment.id, readAssignmentId(file) ?? assignment.id];
  const page = findFreePath(replaceExtension(file, '.html'), (taken) =>
    replaceableIds.includes(readAssignmentId(taken) ?? ''),
  );
  writeFile();
  writeUserFile(page, html);
  return { assignment, file, page };
}

/** Writes the SCORM package beside the page, under a name that is free, and returns its path. */
export async function writePackage({ assignment, page }: WrittenHomework): Promise<string> {
  const { printScormPackage } = await import('./scorm-package.ts');
  const bytes = await printScormPackage(assignment);
  const file = findFreePath(replaceExtension(page, '-SCORM.zip'));
  writeUserFile(file, bytes);
  return file;
}
