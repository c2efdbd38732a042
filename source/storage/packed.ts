/** Packs and unpacks stored data, and loads the compression library on first use. */
import type { GenericSchema } from 'valibot';
import { packValue, type Unpacked, unpackValue } from '../homework/packed.ts';
import { loadDependency } from '../package-files.ts';

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;

type Fflate = typeof import('fflate/browser');

let fflate: Fflate | undefined;

/** Returns fflate. Its browser build has all that is needed, and does not load Node's worker threads. */
export function loadFflate(): Fflate {
  fflate ??= loadDependency('fflate/browser') as Fflate;
  return fflate;
}

/** Packs a value as text that cannot be read at a glance. */
export function pack(value: unknown): string {
  return packValue(loadFflate(), value);
}

/** Unpacks the text that `pack` returns, and validates the value. */
export function unpack<T>(text: string, schema: GenericSchema<unknown, T>): Unpacked<T> {
  return unpackValue(loadFflate(), text, schema, MAX_UNPACKED_BYTES);
}
