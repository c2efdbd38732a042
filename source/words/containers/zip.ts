/** The zip file that each office format is. */
import { getHeapStatistics } from 'node:v8';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { UnreadableListError } from '../reading.ts';

/** The files in a zip file, by name. */
export type Parts = Readonly<Record<string, Uint8Array | undefined>>;

const MAX_UNZIPPED = 200 * 1024 * 1024;
/** The memory that a tree takes for each character of its XML, beside that for its elements. */
const BYTES_PER_CHARACTER = 15;

/** The XML parts, but for a workbook's sheets, which are streamed. Refuses a file that unpacks to a great size. */
export function unzip(bytes: Buffer): Parts {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > MAX_UNZIPPED) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
      return /\.(?:xml|rels)$/.test(name) && !name.startsWith('xl/worksheets/');
    },
  });
}

/** A part's text; none if it is missing. */
export function textOf(part: Uint8Array | undefined): string {
  return part ? strFromU8(part) : '';
}

/** A zip file of some parts and some texts, for a library that takes only whole files. */
export function zip(parts: Parts, texts: Readonly<Record<string, string>>): Buffer {
  const added = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
  return Buffer.from(zipSync({ ...(parts as Record<string, Uint8Array>), ...added }, { level: 0 }));
}

/** Refuses XML of which a library would build a tree too large for Node, which would abort. */
export function checkTreeSize(xml: string, bytesPerElement: number): void {
  let elements = 0;
  for (const _ of xml.matchAll(/<[^/]/g)) elements++;
  if (elements * bytesPerElement + xml.length * BYTES_PER_CHARACTER > getHeapStatistics().heap_size_limit) {
    throw new UnreadableListError({ code: 'tooLargeUnpacked' });
  }
}
