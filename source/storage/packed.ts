/** Data as text that cannot be read at a glance: JSON, gzipped, in base 64. That stops a peek and is no security. */
import * as v from 'valibot';

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;

/** The value in packed text, or why there is none. */
export type Unpacked<T> =
  | { readonly content: T; readonly fault?: never }
  | { readonly content?: never; readonly fault: { readonly code: 'damaged' | 'tooLarge' } };

/** Loading zlib at every start would delay the menu. */
function zlib(): typeof import('node:zlib') {
  return process.getBuiltinModule('node:zlib');
}

/** A value as packed text. */
export function pack(value: unknown): string {
  return zlib().gzipSync(JSON.stringify(value)).toString('base64');
}

/** Reads packed text. It is damaged if it fails gzip's checksum or does not fit the schema. */
export function unpack<T>(
  text: string,
  schema: v.GenericSchema<unknown, T>,
  maxBytes = MAX_UNPACKED_BYTES,
): Unpacked<T> {
  try {
    const bytes = zlib().gunzipSync(Buffer.from(text, 'base64'), { maxOutputLength: maxBytes });
    return { content: v.parse(schema, JSON.parse(bytes.toString()), { abortEarly: true }) };
  } catch (error) {
    return { fault: { code: error instanceof RangeError ? 'tooLarge' : 'damaged' } };
  }
}
