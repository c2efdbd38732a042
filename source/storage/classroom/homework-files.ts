/** Reads homework files from the disk, and prints them for writing. */
import fs from 'node:fs';
import { causeOf } from '../../errors.ts';
import {
  decodeHomeworkFile,
  encodeHomeworkFile,
  type FileKind,
  MAX_FILE_BYTES,
  type ParsedFile,
} from '../../homework/files.ts';
import { loadFflate } from '../packed.ts';

/** Returns the text of a homework file. */
export function printHomeworkFile<T>(kind: FileKind<T>, content: T): string {
  return encodeHomeworkFile(loadFflate(), kind, content);
}

/** Reads a file's bytes, or returns `undefined` if it has more than `maxBytes`. Throws the system's error. */
export function readBytesUpTo(file: string, maxBytes: number): Buffer | undefined {
  const stats = fs.statSync(file);
  if (stats.size > maxBytes) return undefined;
  // A pipe or a device has no size, and reading it might never end. Reading a folder throws the error to report.
  return stats.size > 0 || stats.isDirectory() ? fs.readFileSync(file) : Buffer.alloc(0);
}

/** Reads and parses a homework file. A failure is returned as a `fault`, and not thrown. */
export function readHomeworkFile<T>(kind: FileKind<T>, file: string): ParsedFile<T> {
  try {
    const bytes = readBytesUpTo(file, MAX_FILE_BYTES);
    return bytes ? decodeHomeworkFile(loadFflate(), kind, file, bytes) : { fault: { code: 'tooLarge' } };
  } catch (error) {
    return { fault: { code: 'unreadable', cause: causeOf(error) } };
  }
}
