/** The player's own files, such as a list to import or sort. */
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
  /** Where that is known. */
  readonly encoding?: string;
}

/** Pasted text as a source. */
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

/** Runs a reader of some source, and names the source in any refusal. */
export async function withSourceInErrors<T>(source: Source, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof UnreadableListError
      ? new UserError({ code: 'rejectedSource', source, rejection: error.rejection })
      : error;
  }
}

/** Reads a source as a word list. The reader is loaded only now. */
export async function readListFrom(source: Source, options?: ReadOptions, onProgress?: Progress): Promise<Reading> {
  const { readList } = await import('../words/read.ts');
  return withSourceInErrors(source, () =>
    readList(source.bytes, source.name, loadReaderVocabulary(), { encoding: source.encoding, ...options }, onProgress),
  );
}

/** Replaces a file in one step, so that it is never left half written. */
export function replaceFile(file: string, bytes: Buffer): void {
  try {
    saveFile(file, bytes);
  } catch (error) {
    throw new UserError({ code: 'notReplaced', path: file, cause: causeOf(error) });
  }
}

/** Writes a file that the player has asked for. Whether it may replace one is for the caller to settle. */
export function writeUserFile(file: string, text: string): void {
  try {
    saveFile(file, text);
  } catch (error) {
    throw new UserError({ code: 'notWritten', path: file, cause: causeOf(error) });
  }
}
