/** Opens a stored JSON file and says what it is. Only content that fits no format counts as damage. */
import fs from 'node:fs';
import * as v from 'valibot';
import { causeOf, codeOf } from '../errors.ts';
import { capitalised } from '../messages/en/grammar.ts';
import { retrying } from './disk/retry.ts';
import { type Home, isMissing } from './home.ts';

/** A kind of stored file, as this release writes it. */
export interface Format<T> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

export type Content<T> =
  | { readonly kind: 'missing' }
  | { readonly kind: 'sound'; readonly data: T }
  /** A later release wrote it. It has data if it still fits this one's shape. */
  | { readonly kind: 'newer'; readonly data?: T }
  /** It is damaged, or in an older format. */
  | { readonly kind: 'unfit'; readonly value: unknown }
  | { readonly kind: 'unreadable'; readonly cause: string };

/** The object that a file's text holds, with or without the mark that Notepad puts first. */
export function parseObject(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text.replace(/^\ufeff/, ''));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new SyntaxError('not an object');
  return value as Record<string, unknown>;
}

/** Reads a file and checks it against its format. */
export function readJson<T>(
  file: string,
  { version, schema }: Format<T>,
  load = (from: string): Record<string, unknown> => parseObject(fs.readFileSync(from, 'utf8')),
): Content<T> {
  let value: Record<string, unknown>;
  try {
    value = retrying(file, () => load(file));
  } catch (error) {
    if (error instanceof SyntaxError) return { kind: 'unfit', value: undefined };
    if (codeOf(error) === '') throw error;
    return isMissing(error) ? { kind: 'missing' } : { kind: 'unreadable', cause: causeOf(error) };
  }
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (typeof value.version === 'number' && value.version > version)
    return { kind: 'newer', data: parsed.success ? parsed.output : undefined };
  return parsed.success ? { kind: 'sound', data: parsed.output } : { kind: 'unfit', value };
}

/** Why a file must be left alone, as a clause; `undefined` if it is ours to change. */
export function problemOf(content: Content<unknown>, label: string): string | undefined {
  if (content.kind === 'newer') return `a newer release of the game wrote ${label}`;
  return content.kind === 'unreadable' ? `${label} cannot be read: ${content.cause}` : undefined;
}

/** Tells the player that a file is left alone, and why. */
export function tellLeftAlone(home: Home, file: string, problem: string): void {
  home.addNotice(`${capitalised(problem)}, so it is left alone (${file}).`);
}

/** Keeps a damaged file under another name, and says so. */
export function setAside(home: Home, file: string, label: string): void {
  const kept = `${file}.damaged-${Date.now()}`;
  retrying(file, () => fs.renameSync(file, kept));
  home.addNotice(`There is damage in ${label}, so the game goes on without it. It is kept as ${kept}.`);
}
