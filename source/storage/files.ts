/** Reads and writes the user's files outside the data folder, such as a list to import or sort. */
import fs from 'node:fs';
import { causeOf, UserError } from '../errors.ts';
import type { SourceLabel } from '../problems.ts';
import { printable } from '../words/entry.ts';
import type { Progress } from '../words/read.ts';
import { MAX_BYTES, type Reading, type ReadOptions, UnreadableListError } from '../words/reading.ts';
import { saveFile } from './disk/save-file.ts';
import { loadReaderVocabulary } from './languages.ts';

/** Bytes to read as a list, and where they came from. */
export interface Source extends SourceLabel {
  readonly bytes: Buffer;
  /** The encoding, if it is known and need not be detected. */
  readonly encoding?: string;
}

/** Wraps pasted text as a source. */
export function pastedSource(text: string): Source {
  return { kind: 'paste', name: '', bytes: Buffer.from(text), encoding: 'utf-8' };
}

/** Reads a file, or standard input for `-`. It stops at the size limit, so an endless input is refused too. */
export async function readSource(file: string): Promise<Source> {
  const source: SourceLabel = file === '-' ? { kind: 'input', name: '' } : { kind: 'file', name: printable(file) };
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : fs.createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) break;
    }
  } catch (error) {
    throw new UserError({ code: 'unreadableSource', source, cause: causeOf(error) });
  }
  if (size > MAX_BYTES) throw new UserError({ code: 'rejectedSource', source, rejection: { code: 'tooLarge' } });
  return { ...source, bytes: Buffer.concat(chunks) };
}

/** Runs a function that parses a source. If the list is rejected, it throws a `UserError` that names the source. */
export async function withSourceInErrors<T>(source: Source, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof UnreadableListError
      ? new UserError({ code: 'rejectedSource', source, rejection: error.rejection })
      : error;
  }
}

/** Parses a source as a word list. The parser is imported on first use. */
export async function readListFrom(source: Source, options?: ReadOptions, onProgress?: Progress): Promise<Reading> {
  const { readList } = await import('../words/read.ts');
  return withSourceInErrors(source, () =>
    readList(source.bytes, source.name, loadReaderVocabulary(), { encoding: source.encoding, ...options }, onProgress),
  );
}

/** Replaces a file atomically, so that it is never left half written. Throws a `UserError` if that fails. */
export function replaceFile(file: string, bytes: Buffer): void {
  try {
    saveFile(file, bytes);
  } catch (error) {
    throw new UserError({ code: 'notReplaced', path: file, cause: causeOf(error) });
  }
}

/**
 * Writes a file that the user asked for, and throws a `UserError` if that fails. The caller must confirm any
 * overwriting.
 */
export function writeUserFile(file: string, content: string | Uint8Array): void {
  try {
    saveFile(file, content);
  } catch (error) {
    throw new UserError({ code: 'notWritten', path: file, cause: causeOf(error) });
  }
}

/** Creates a folder for the user's files if it is missing, and throws a `UserError` if that fails. */
export function makeUserFolder(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError({ code: 'notWritten', path: folder, cause: causeOf(error) });
  }
}
