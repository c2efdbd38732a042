/** Unpacks and repacks office files, which are zip archives of XML parts. */
import { getHeapStatistics } from 'node:v8';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { UnreadableListError } from '../reading.ts';

/** The files in a zip archive, by name. */
export type ZipParts = Readonly<Record<string, Uint8Array | undefined>>;

const MAX_UNZIPPED_BYTES = 200 * 1024 * 1024;
/** The memory that a parsed tree uses for each character of its XML, in addition to that for each element. */
const BYTES_PER_CHARACTER = 15;

/** Extracts the XML parts, except a workbook's sheets, which are streamed. Throws if the archive unpacks too large. */
export function unzip(bytes: Buffer): ZipParts {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > MAX_UNZIPPED_BYTES) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
      return /\.(?:xml|rels)$/.test(name) && !name.startsWith('xl/worksheets/');
    },
  });
}

/** Returns a part's text, or an empty string if the part is missing. */
export function decodePart(part: Uint8Array | undefined): string {
  return part ? strFromU8(part) : '';
}

/** Packs parts into an archive, with some replaced by new text, for a library that accepts only whole files. */
export function zip(parts: ZipParts, replacements: Readonly<Record<string, string>>): Buffer {
  const newParts = Object.fromEntries(Object.entries(replacements).map(([name, text]) => [name, strToU8(text)]));
  return Buffer.from(zipSync({ ...(parts as Record<string, Uint8Array>), ...newParts }, { level: 0 }));
}

/** Throws if a library's tree of this XML would not fit in the heap, which would abort the process. */
export function checkTreeSize(xml: string, bytesPerElement: number): void {
  let elementCount = 0;
  for (const _ of xml.matchAll(/<[^/]/g)) elementCount++;
  if (elementCount * bytesPerElement + xml.length * BYTES_PER_CHARACTER > getHeapStatistics().heap_size_limit) {
    throw new UnreadableListError({ code: 'tooLargeUnpacked' });
  }
}
