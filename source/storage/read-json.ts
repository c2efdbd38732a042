/** Opens a stored JSON file and says what it is. Only content that fits no format counts as damage. */

import fs from 'node:fs';
import * as v from 'valibot';
import { causeOf, systemErrorCode } from '../errors.ts';
import type { Cause, FileLabel } from '../problems.ts';
import { withRetries } from './disk/retry.ts';
import { type Home, isMissingFileError } from './home.ts';

/** A kind of stored file, as this release writes it. */
export interface FileFormat<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

export type JsonContent<T> =
  | { readonly kind: 'missing' }
  | { readonly kind: 'valid'; readonly data: T }
  /** A later release wrote it. It has data if it still fits this one's shape. */
  | { readonly kind: 'newer'; readonly data?: T }
  /** It is damaged, or in an older format. */
  | { readonly kind: 'invalid'; readonly value: unknown }
  | { readonly kind: 'unreadable'; readonly cause: Cause };

/** The object that a file's text holds, with or without the mark that Notepad puts first. */
export function parseObject(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text.replace(/^\ufeff/, ''));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new SyntaxError('not an object');
  return value as Record<string, unknown>;
}

/** Reads a file and checks it against its format. */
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

/** Why a file must be left alone; `undefined` if it is ours to change. */
export function findReadOnlyCause(content: JsonContent<unknown>, file: FileLabel): Cause | undefined {
  if (content.kind === 'newer') return { code: 'newer', file };
  return content.kind === 'unreadable' ? { code: 'unreadable', file, cause: content.cause } : undefined;
}

/** Keeps a damaged file under another name, and says so. */
export function setAside(home: Home, path: string, file: FileLabel): void {
  const kept = `${path}.damaged-${Date.now()}`;
  withRetries(path, () => fs.renameSync(path, kept));
  home.addNotice({ code: 'setAside', file, path: kept });
}
