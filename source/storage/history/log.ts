/** A text file that only grows, a line at a time. */
import fs from 'node:fs';
import type { Lock } from '../disk/lock.ts';
import { withRetries } from '../disk/retry.ts';

const NEWLINE = 10;
const MARK_BYTES = 500;

/** How far a file has been read, and what tells that file from another, or from an edited self. */
export interface LogPosition {
  readonly bytes: number;
  readonly mark: string;
}

function withFile<T>(path: string, flags: string, action: (file: number) => T): T {
  return withRetries(path, () => {
    const file = fs.openSync(path, flags);
    try {
      return action(file);
    } finally {
      fs.closeSync(file);
    }
  });
}

/** The bytes of an open file from one place to another, or to its end if that comes first. */
function bytesOf(file: number, from: number, to: number): Buffer {
  const buffer = Buffer.allocUnsafe(Math.max(0, to - from));
  return buffer.subarray(0, fs.readSync(file, buffer, 0, buffer.length, from));
}

/** Some of a file's bytes. */
export function readBytes(path: string, from: number, length: number): Buffer {
  return withFile(path, 'r', (file) => bytesOf(file, from, Math.min(from + length, fs.fstatSync(file).size)));
}

/** The mark is the file's number on the disk, and the text before the place. */
function placeAt(file: number, bytes: number): LogPosition {
  return {
    bytes,
    mark: `${fs.fstatSync(file).ino} ${bytesOf(file, Math.max(0, bytes - MARK_BYTES), bytes).toString()}`,
  };
}

/**
 * Hands over each line after a place, and gives the new place; `undefined` if the old one is not of this file. A last
 * line with no end may be one that another copy is still writing, so it comes again next time.
 */
export function readLines(
  path: string,
  from: LogPosition | undefined,
  onLine: (line: string, isWhole: boolean) => void,
): LogPosition | undefined {
  return withFile(path, 'r', (file) => {
    if (from && placeAt(file, from.bytes).mark !== from.mark) return undefined;
    const bytes = bytesOf(file, from?.bytes ?? 0, fs.fstatSync(file).size);
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; start = end + 1, end = bytes.indexOf(NEWLINE, start)) {
      onLine(bytes.toString('utf8', start, end), true);
    }
    onLine(bytes.toString('utf8', start), false);
    return placeAt(file, (from?.bytes ?? 0) + start);
  });
}

/** Adds a whole line in a single write, or throws and takes back the part that was written. */
export function appendLine(path: string, line: string, lock: Lock): void {
  withFile(path, 'a+', (file) => {
    const { size } = fs.fstatSync(file);
    // A last line that was torn by a kill must not take this one with it.
    const isTorn = size > 0 && bytesOf(file, size - 1, size)[0] !== NEWLINE;
    lock.check();
    try {
      fs.writeFileSync(file, `${isTorn ? '\n' : ''}${line}\n`);
      fs.fsyncSync(file);
    } catch (error) {
      lock.check();
      // On Windows, a file that is open for appending cannot be cut.
      withRetries(path, () => fs.truncateSync(path, size));
      throw error;
    }
  });
}
