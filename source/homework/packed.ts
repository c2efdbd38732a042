/** Packs a value as JSON, gzipped, in base 64. This hides the words from a casual look, and is not security. */
import * as v from 'valibot';

/** The fflate module. The caller passes it in, because importing it here would slow every start of the program. */
export type Fflate = Pick<typeof import('fflate/browser'), 'Gunzip' | 'gzipSync' | 'Inflate' | 'strFromU8' | 'strToU8'>;

/** Deflate expands by at most about 1,000 times, so one chunk can exceed a size limit by only about 1 MB. */
const CHUNK_BYTES = 1024;
/** Gzip ends with the CRC-32 and the length of the uncompressed data. */
const TRAILER_BYTES = 8;

/** The value in packed text, or the reason why it cannot be unpacked. */
export type Unpacked<T> =
  | { readonly content: T; readonly fault?: never }
  | { readonly content?: never; readonly fault: { readonly code: 'damaged' | 'tooLarge' } };

/** Packs a value. The same value always gives the same text. */
export function packValue({ gzipSync, strFromU8, strToU8 }: Fflate, value: unknown): string {
  const gzipped = gzipSync(strToU8(JSON.stringify(value)), { mtime: 0 });
  return btoa(strFromU8(gzipped, true));
}

/** Decompresses gzip data. Returns `undefined` as soon as the output exceeds `maxBytes`. */
function gunzipUpTo({ Gunzip }: Fflate, gzipped: Uint8Array, maxBytes: number): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let start = 0; start < gzipped.length; start += CHUNK_BYTES) {
    const end = start + CHUNK_BYTES;
    stream.push(gzipped.subarray(start, end), end >= gzipped.length);
    if (size > maxBytes) return undefined;
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/** Checks gzip's checksum. fflate neither checks nor exports it, but writes it, also when told not to compress. */
function matchesChecksum({ gzipSync }: Fflate, bytes: Uint8Array, gzipped: Uint8Array): boolean {
  const expected = gzipSync(bytes, { level: 0 }).subarray(-TRAILER_BYTES);
  return expected.join() === gzipped.subarray(-TRAILER_BYTES).join();
}

/** Unpacks text and validates the value. The text is damaged if it fails gzip's checksum or the schema. */
export function unpackValue<T>(
  fflate: Fflate,
  text: string,
  schema: v.GenericSchema<unknown, T>,
  maxBytes: number,
): Unpacked<T> {
  try {
    const gzipped = fflate.strToU8(atob(text), true);
    const bytes = gunzipUpTo(fflate, gzipped, maxBytes);
    if (!bytes) return { fault: { code: 'tooLarge' } };
    if (!matchesChecksum(fflate, bytes, gzipped)) return { fault: { code: 'damaged' } };
    return { content: v.parse(schema, JSON.parse(fflate.strFromU8(bytes)), { abortEarly: true }) };
  } catch {
    return { fault: { code: 'damaged' } };
  }
}
