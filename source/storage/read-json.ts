/** Reads a stored JSON file, and classifies it as missing, valid, newer, invalid or unreadable. */

import fs from 'node:fs';
import * as v from 'valibot';
import { causeOf, systemErrorCode } from '../errors.ts';
import type { Cause, FileLabel } from '../problems.ts';
import { withRetries } from './disk/retry.ts';
import { type Home, isMissingFileError } from './home.ts';

/** The version and the schema of one kind of stored file, as this release writes it. */
export interface FileFormat<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

/** The result of reading a JSON file. */
export type JsonContent<T> =
  | { readonly kind: 'missing' }
  | { readonly kind: 'valid'; readonly data: T }
  /** A later release wrote the file. `data` is set if the content still matches this release's schema. */
  | { readonly kind: 'newer'; readonly data?: T }
  /** The file is damaged, or in an older format. `value` is the parsed JSON, if it parses. */
  | { readonly kind: 'invalid'; readonly value: unknown }
  | { readonly kind: 'unreadable'; readonly cause: Cause };

/**
 * Parses a JSON object, and ignores a byte order mark such as Notepad writes. Throws a `SyntaxError` for anything else.
 */
export function parseObject(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text.replace(/^\ufeff/, ''));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new SyntaxError('not an object');
  return value as Record<string, unknown>;
}

/** Reads a file and validates it against a format. It never writes. */
export function readJson<T>(
  file: string,
  { version, schema }: FileFormat<T>,
  load = (from: string): Record<string, unknown> => parseObject(fs.readFileSync(from, 'utf8')),
): JsonContent<T> {
  let value: Record<string, unknown>;
  try {
    value = withRetries(file, () => load(file));
  } catch (error) {
    if (error instanceof SyntaxError) return { kind: 'invalid', value: undefined };
    if (systemErrorCode(error) === '') throw error;
    return isMissingFileError(error) ? { kind: 'missing' } : { kind: 'unreadable', cause: causeOf(error) };
  }
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (typeof value.version === 'number' && value.version > version)
    return { kind: 'newer', data: parsed.success ? parsed.output : undefined };
  return parsed.success ? { kind: 'valid', data: parsed.output } : { kind: 'invalid', value };
}

/** Returns why a file must not be changed, or `undefined` if it may be. */
export function findReadOnlyCause(content: JsonContent<unknown>, file: FileLabel): Cause | undefined {
  if (content.kind === 'newer') return { code: 'newer', file };
  return content.kind === 'unreadable' ? { code: 'unreadable', file, cause: content.cause } : undefined;
}

/** Renames a damaged file so that it is kept but no longer read, and adds a notice. */
export function setAside(home: Home, path: string, file: FileLabel): void {
  const newPath = `${path}.damaged-${Date.now()}`;
  withRetries(path, () => fs.renameSync(path, newPath));
  home.addNotice({ code: 'setAside', file, path: newPath });
}
