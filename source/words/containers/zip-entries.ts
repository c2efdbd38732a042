/**
 * Lists a zip file's entries, and unpacks them one at a time. fflate cannot serve here: it gives neither an entry's
 * checksum nor whether it is encrypted, cuts an entry short at its stated size, and fails whole on one damaged entry.
 */
import zlib from 'node:zlib';

/** A file or a folder, as the zip's directory states it. */
export interface ZipEntry {
  /** The path in the zip, with `/` between its parts. A folder's ends in one. */
  readonly name: string;
  /** The larger of its packed and unpacked sizes. Unpacking never gives more. */
  readonly size: number;
  /** Returns the bytes, or the reason why they cannot be had. */
  readonly unpack: () => Buffer | 'encrypted' | 'unknownCompression' | 'damagedInZip';
}

const END_SIGNATURE = Buffer.from('PK\x05\x06', 'latin1');
const ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
const ENTRY_SIGNATURE = 0x02014b50;
/** A field with this value has its real one in the Zip64 extra field. */
const IN_ZIP64_FIELD = 0xffffffff;
const METHODS = { stored: 0, deflated: 8 };

/** Returns whether bytes start as a zip file does. */
export function isZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

function readUint64(bytes: Buffer, offset: number): number {
  return Number(bytes.readBigUInt64LE(offset));
}

function findDirectory(zip: Buffer): { readonly count: number; readonly offset: number } {
  const end = zip.lastIndexOf(END_SIGNATURE);
  if (end < 0) throw new RangeError('no directory');
  if (end < 20 || zip.readUInt32LE(end - 20) !== ZIP64_LOCATOR_SIGNATURE)
    return { count: zip.readUInt16LE(end + 10), offset: zip.readUInt32LE(end + 16) };
  const end64 = readUint64(zip, end - 12);
  return { count: readUint64(zip, end64 + 32), offset: readUint64(zip, end64 + 48) };
}

/** Returns the unpacked size, the packed size and the offset of the entry at `start` of the directory. */
function readExtent(zip: Buffer, start: number, extraFields: Buffer): number[] {
  let field = 0;
  let next: number | undefined;
  return [24, 20, 42].map((offset) => {
    const value = zip.readUInt32LE(start + offset);
    if (value !== IN_ZIP64_FIELD) return value;
    while (extraFields.readUInt16LE(field) !== 1) field += 4 + extraFields.readUInt16LE(field + 2);
    next = next === undefined ? field + 4 : next + 8;
    return readUint64(extraFields, next);
  });
}

function readEntry(zip: Buffer, start: number): { readonly entry: ZipEntry; readonly end: number } {
  if (zip.readUInt32LE(start) !== ENTRY_SIGNATURE) throw new RangeError('no entry');
  const nameEnd = start + 46 + zip.readUInt16LE(start + 28);
  const extraEnd = nameEnd + zip.readUInt16LE(start + 30);
  const [size = 0, packedSize = 0, offset = 0] = readExtent(zip, start, zip.subarray(nameEnd, extraEnd));
  const unpack: ZipEntry['unpack'] = () => {
    const method = zip.readUInt16LE(start + 10);
    if (zip.readUInt16LE(start + 8) & 1) return 'encrypted';
    if (method !== METHODS.stored && method !== METHODS.deflated) return 'unknownCompression';
    try {
      const dataStart = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
      const packed = zip.subarray(dataStart, dataStart + packedSize);
      const bytes = method === METHODS.stored ? packed : zlib.inflateRawSync(packed, { maxOutputLength: size + 1 });
      return bytes.length === size && zlib.crc32(bytes) === zip.readUInt32LE(start + 16) ? bytes : 'damagedInZip';
    } catch {
      return 'damagedInZip';
    }
  };
  // macOS writes UTF-8 without setting the flag for it.
  const name = zip.toString('utf8', start + 46, nameEnd).replaceAll('\\', '/');
  return { entry: { name, size: Math.max(size, packedSize), unpack }, end: extraEnd + zip.readUInt16LE(start + 32) };
}

/** Lists the entries, or returns the reason why they cannot be listed. */
export function listZipEntries(zip: Buffer, maxCount: number): ZipEntry[] | 'tooMany' | 'damaged' {
  try {
    const { count, offset } = findDirectory(zip);
    if (count > maxCount) return 'tooMany';
    let start = offset;
    return Array.from({ length: count }, () => {
      const { entry, end } = readEntry(zip, start);
      start = end;
      return entry;
    });
  } catch {
    return 'damaged';
  }
}
