/** Encodes and decodes homework files. Each is one line of JSON with a format name, a version and the packed content. */
import * as v from 'valibot';
import type { HomeworkFault } from '../problems.ts';
import { toFileName } from '../words/file-name.ts';
import { ASSIGNMENT, type Assignment, type HomeworkResult, RESULT } from './formats.ts';
import { type Fflate, packValue, unpackValue } from './packed.ts';

/** Describes one of the two kinds of homework file. */
export interface FileKind<T> {
  readonly format: 'hangman-assignment' | 'hangman-result';
  readonly version: number;
  readonly extension: string;
  readonly schema: v.GenericSchema<unknown, T>;
  readonly maxUnpackedBytes: number;
}

export const ASSIGNMENT_FILE: FileKind<Assignment> = {
  format: 'hangman-assignment',
  version: 2,
  extension: '.hangman',
  schema: ASSIGNMENT,
  maxUnpackedBytes: 8 * 1024 * 1024,
};

export const RESULT_FILE: FileKind<HomeworkResult> = {
  format: 'hangman-result',
  version: 2,
  extension: '.hangman-result',
  schema: RESULT,
  maxUnpackedBytes: 256 * 1024,
};

/** A larger file is refused. Check a file's size against this before reading it into memory. */
export const MAX_FILE_BYTES = 1024 * 1024;

/** The web page holds the text of its assignment's file, so it can be read as that file. */
const TEXT_IN_PAGE = /<script type="application\/json" id="assignment">([^<]*)<\/script>/;

const ENVELOPE = v.looseObject({ format: v.string(), version: v.number() });

/** The content of a homework file, or the reason why the file cannot be used. */
export type ParsedFile<T> =
  { readonly content: T; readonly fault?: never } | { readonly content?: never; readonly fault: HomeworkFault };

/** Returns the text of a homework file. */
export function encodeHomeworkFile<T>(fflate: Fflate, { format, version }: FileKind<T>, content: T): string {
  return `${JSON.stringify({ format, version, data: packValue(fflate, content) })}\n`;
}

/** Returns whether a file name has the extension of a kind. Only the content decides whether the file is of that kind. */
export function hasExtension({ extension }: FileKind<unknown>, fileName: string): boolean {
  return fileName.toLowerCase().endsWith(extension);
}

/** Returns the name of a pupil's result file. */
export function resultFileName(title: string, pupil: string): string {
  return `${toFileName(title)}-${toFileName(pupil)}${RESULT_FILE.extension}`;
}

function parseEnvelope(text: string): v.InferOutput<typeof ENVELOPE> | undefined {
  try {
    // The file is ASCII, so an editor added any other character: a byte order mark, or the zero bytes of UTF-16.
    return v.parse(ENVELOPE, JSON.parse(text.replace(/[^ -~]/g, '')));
  } catch {
    return undefined;
  }
}

/** Parses a file's bytes as one kind of homework file. The name only helps to tell a damaged file from an unrelated one. */
export function decodeHomeworkFile<T>(
  fflate: Fflate,
  kind: FileKind<T>,
  fileName: string,
  bytes: Uint8Array,
): ParsedFile<T> {
  if (bytes.length > MAX_FILE_BYTES) return { fault: { code: 'tooLarge' } };
  const text = new TextDecoder().decode(bytes);
  const envelope = parseEnvelope(TEXT_IN_PAGE.exec(text)?.[1] ?? text);
  if (envelope?.format === kind.format) {
    if (envelope.version > kind.version) return { fault: { code: 'newer' } };
    return unpackValue(fflate, String(envelope.data), kind.schema, kind.maxUnpackedBytes);
  }
  if (envelope?.format === ASSIGNMENT_FILE.format) return { fault: { code: 'isAssignment' } };
  if (envelope?.format === RESULT_FILE.format) return { fault: { code: 'isResult' } };
  const looksLikeKind = hasExtension(kind, fileName) || text.includes(kind.format);
  return { fault: { code: looksLikeKind ? 'damaged' : 'notHomework' } };
}
