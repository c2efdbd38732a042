/** Reads and appends the lines of an append-only text file. */
import fs from 'node:fs';
import type { Lock } from '../disk/lock.ts';
import { withRetries } from '../disk/retry.ts';

const NEWLINE = 10;
const MARK_BYTES = 500;

/** How far a file has been read. `mark` is a fingerprint that changes if the file is replaced or edited. */
export interface LogPosition {
  readonly bytes: number;
  readonly mark: string;
}

function withFile<T>(path: string, flags: string, action: (descriptor: number) => T): T {
  return withRetries(path, () => {
    const descriptor = fs.openSync(path, flags);
    try {
      return action(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** Reads a range of an open file. The result is shorter if the file ends first. */
function readRange(descriptor: number, from: number, to: number): Buffer {
  const buffer = Buffer.allocUnsafe(Math.max(0, to - from));
  return buffer.subarray(0, fs.readSync(descriptor, buffer, 0, buffer.length, from));
}

/** Reads up to `length` bytes of a file. */
export function readBytes(path: string, from: number, length: number): Buffer {
  return withFile(path, 'r', (descriptor) =>
    readRange(descriptor, from, Math.min(from + length, fs.fstatSync(descriptor).size)),
  );
}

/** Returns the position at an offset. Its mark is the file's inode number and the text just before the offset. */
function positionAt(descriptor: number, bytes: number): LogPosition {
  return {
    bytes,
    mark: `${fs.fstatSync(descriptor).ino} ${readRange(descriptor, Math.max(0, bytes - MARK_BYTES), bytes).toString()}`,
  };
}

/**
 * Calls `onLine` for each line after a position, and returns the new position. Returns `undefined` if the old position
 * does not match the file. Another process may still be writing a last line that has no line break, so the next call
 * reads that line again.
 */
export function readLines(
  path: string,
  from: LogPosition | undefined,
  onLine: (line: string, isComplete: boolean) => void,
): LogPosition | undefined {
  return withFile(path, 'r', (descriptor) => {
    if (from && positionAt(descriptor, from.bytes).mark !== from.mark) return undefined;
    const bytes = readRange(descriptor, from?.bytes ?? 0, fs.fstatSync(descriptor).size);
    let start = 0;
    let end = bytes.indexOf(NEWLINE);
    while (end >= 0) {
      onLine(bytes.toString('utf8', start, end), true);
      start = end + 1;
      end = bytes.indexOf(NEWLINE, start);
    }
    onLine(bytes.toString('utf8', start), false);
    return positionAt(descriptor, (from?.bytes ?? 0) + start);
  });
}

/** Appends a line in a single write. If that fails, it removes the partial line and throws. */
export function appendLine(path: string, line: string, lock: Lock): void {
  withFile(path, 'a+', (descriptor) => {
    const { size } = fs.fstatSync(descriptor);
    // If a killed process left a partial last line, start a new line so that this one stays valid.
    const endsInPartialLine = size > 0 && readRange(descriptor, size - 1, size)[0] !== NEWLINE;
    lock.check();
    try {
      fs.writeFileSync(descriptor, `${endsInPartialLine ? '\n' : ''}${line}\n`);
      fs.fsyncSync(descriptor);
    } catch (error) {
      lock.check();
      // On Windows, a descriptor that is open for appending cannot be truncated, so this uses the path.
      withRetries(path, () => fs.truncateSync(path, size));
      throw error;
    }
  });
}
