/** Reads homework files from the disk, and prints them for writing. */
import fs from 'node:fs';
import { causeOf } from '../../errors.ts';
import {
  decodeHomeworkFile,
  encodeHomeworkFile,
  type FileKind,
  MAX_FILE_BYTES,
  type ParsedFile,
  RESULT_FILE,
} from '../../homework/files.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import { addRenameCounts } from '../migrations/results-without-renames.ts';
import { loadFflate } from '../packed.ts';

/** Returns the text of a homework file. */
export function printHomeworkFile<T>(kind: FileKind<T>, content: T): string {
  return encodeHomeworkFile(loadFflate(), kind, content);
}

/** Reads and parses a homework file. A failure is returned as a `fault`, and not thrown. */
export function readHomeworkFile<T>(kind: FileKind<T>, file: string): ParsedFile<T> {
  try {
    const stats = fs.statSync(file);
    if (stats.size > MAX_FILE_BYTES) return { fault: { code: 'tooLarge' } };
    // A pipe or a device has no size, and reading it might never end. Reading a folder throws the error to report.
    const shouldRead = stats.size > 0 || stats.isDirectory();
    return decodeHomeworkFile(loadFflate(), kind, file, shouldRead ? fs.readFileSync(file) : new Uint8Array());
  } catch (error) {
    return { fault: { code: 'unreadable', cause: causeOf(error) } };
  }
}

/** Reads files as results, ready to be marked together. */
export function readResultFiles(files: readonly string[]): ResultFile[] {
  return addRenameCounts(files.map((file) => ({ file, ...readHomeworkFile(RESULT_FILE, file) })));
}
