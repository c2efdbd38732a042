/** Unpacks office files, which are zip archives of XML parts, and keeps their reading within Node's memory. */
import path from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { unzipSync } from 'fflate';
import { UnreadableListError } from '../reading.ts';
import { getAttribute, visitXml } from './xml.ts';

/** An unpacked office file. Its methods throw where reading on would exhaust the heap, which aborts the process. */
export interface Archive {
  /** Whether a workbook's hidden rows and columns are read like the others. */
  readonly readsHidden?: boolean;
  /** Returns a part's text, or an empty string if the part is missing. */
  readonly readPart: (name: string | undefined) => string;
  /** Sets aside the memory that `count` rows with these cells will take until their entries are saved. */
  readonly reserveRows: (cells: readonly string[], count: number) => void;
}

/** A link from one part of a Microsoft Office file to another. */
export interface Relationship {
  readonly id: string | undefined;
  /** The last word of its type's URL, such as `styles`. */
  readonly type: string;
  readonly partName: string;
}

const MEGABYTE = 1024 * 1024;
const MAX_UNZIPPED_BYTES = 200 * MEGABYTE;
/** Node's heap limit includes the young generation, where no data can stay. It takes this much in Node 24, and less before. */
const YOUNG_GENERATION_BYTES = 192 * MEGABYTE;
/** The heap that the program needs besides the file. */
const PROGRAM_BYTES = 24 * MEGABYTE;
/** The heap that an import needs for each byte of XML, and for each row, cell and character that it shows. */
const BYTES_PER = { xmlByte: 3, row: 700, cell: 250, character: 8 };

/** Extracts the XML parts. Throws if the archive unpacks too large. */
export function unzip(bytes: Buffer): Archive {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > MAX_UNZIPPED_BYTES) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
      return /\.(?:xml|rels)$/i.test(name);
    },
  });
  const parts = new Map(Object.entries(files).map(([name, part]) => [name.toLowerCase(), part]));

  const heapLimit = getHeapStatistics().heap_size_limit;
  let freeBytes = Math.max(heapLimit - YOUNG_GENERATION_BYTES, heapLimit / 4) - PROGRAM_BYTES;
  const reserve = (byteCount: number): void => {
    freeBytes -= byteCount;
    if (freeBytes < 0) throw new UnreadableListError({ code: 'tooLargeUnpacked' });
  };
  return {
    readPart(name = '') {
      const part = parts.get(name.toLowerCase()) ?? new Uint8Array();
      reserve(part.length * BYTES_PER.xmlByte);
      return Buffer.from(part.buffer, part.byteOffset, part.length).toString();
    },
    reserveRows(cells, count) {
      const measure = (cell: string): number => (cell ? BYTES_PER.cell : 0) + (cell.length + 1) * BYTES_PER.character;
      reserve(count * cells.reduce((sum, cell) => sum + measure(cell), BYTES_PER.row));
    },
  };
}

/** Lists the parts that a part links to. With an empty name, it lists those of the whole file. */
export function readRelationships(archive: Archive, partName: string): Relationship[] {
  const { dir, base } = path.posix.parse(partName);
  const relationships: Relationship[] = [];
  visitXml(archive.readPart(path.posix.join(dir, '_rels', `${base}.rels`)), (element) => {
    relationships.push({
      id: element.attributes.Id,
      type: path.posix.basename(element.attributes.Type ?? ''),
      partName: path.posix.resolve('/', dir, getAttribute(element, 'Target') ?? '').slice(1),
    });
  });
  return relationships;
}

/** Returns the name of the part of this type that a part links to. */
export function findRelatedPart(archive: Archive, partName: string, type: string): string | undefined {
  return readRelationships(archive, partName).find((relationship) => relationship.type === type)?.partName;
}
