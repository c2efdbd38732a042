/** Homework as files that travel: a line of JSON that names its format and version, around the packed content. */
import fs from 'node:fs';
import * as v from 'valibot';
import { causeOf } from '../../errors.ts';
import type { HomeworkFault } from '../../problems.ts';
import { pack, unpack } from '../packed.ts';
import { ASSIGNMENT, type Assignment, type HomeworkResult, RESULT } from './formats.ts';

/** One of the two kinds of file. */
export interface FileKind<T> {
  readonly format: 'hangman-assignment' | 'hangman-result';
  readonly version: number;
  readonly extension: string;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly maxUnpackedBytes: number;
}

export const ASSIGNMENT_FILE: FileKind<Assignment> = {
  format: 'hangman-assignment',
  version: 1,
  extension: '.hangman',
  schema: ASSIGNMENT,
  maxUnpackedBytes: 8 * 1024 * 1024,
};

export const RESULT_FILE: FileKind<HomeworkResult> = {
  format: 'hangman-result',
  version: 1,
  extension: '.hangman-result',
  schema: RESULT,
  maxUnpackedBytes: 256 * 1024,
};

const MAX_BYTES = 1024 * 1024;
const ENVELOPE = v.looseObject({ format: v.string(), version: v.number() });

export type Opened<T> =
  { readonly content: T; readonly fault?: never } | { readonly content?: never; readonly fault: HomeworkFault };

/** The text of a file. */
export function printHomeworkFile<T>({ format, version }: FileKind<T>, content: T): string {
  return `${JSON.stringify({ format, version, data: pack(content) })}\n`;
}

/** Whether a file has the name of its kind. Its content alone decides whether it is one. */
export function isNamedAs({ extension }: FileKind<unknown>, file: string): boolean {
  return file.toLowerCase().endsWith(extension);
}

function envelopeIn(bytes: Buffer): v.InferOutput<typeof ENVELOPE> | undefined {
  try {
    // The file is ASCII, so any other byte is what an editor added: a byte order mark, or the zeros of UTF-16.
    return v.parse(ENVELOPE, JSON.parse(bytes.toString('latin1').replace(/[^ -~]/g, '')));
  } catch {
    return undefined;
  }
}

function parse<T>(kind: FileKind<T>, file: string, bytes: Buffer): Opened<T> {
  const envelope = envelopeIn(bytes);
  if (envelope?.format === kind.format) {
    if (envelope.version > kind.version) return { fault: { code: 'newer' } };
    return unpack(String(envelope.data), kind.schema, kind.maxUnpackedBytes);
  }
  if (envelope?.format === ASSIGNMENT_FILE.format) return { fault: { code: 'isAssignment' } };
  if (envelope?.format === RESULT_FILE.format) return { fault: { code: 'isResult' } };
  return { fault: { code: isNamedAs(kind, file) || bytes.includes(kind.format) ? 'damaged' : 'notHomework' } };
}

/** A file's content, or why it has none of that kind. */
export function readHomeworkFile<T>(kind: FileKind<T>, file: string): Opened<T> {
  try {
    const stats = fs.statSync(file);
    if (stats.size > MAX_BYTES) return { fault: { code: 'tooLarge' } };
    // A pipe or a device has no size, and reading it might never end.
    return parse(kind, file, stats.size > 0 || stats.isDirectory() ? fs.readFileSync(file) : Buffer.alloc(0));
  } catch (error) {
    return { fault: { code: 'unreadable', cause: causeOf(error) } };
  }
}
