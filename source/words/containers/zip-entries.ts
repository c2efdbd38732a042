/**
 * Lists a zip file's entries, and unpacks them one at a time. Unlike fflate, adm-zip checks each entry's checksum and
 * stated size, and tells whether it is encrypted.
 */
import type AdmZip from 'adm-zip';
import { loadDependency } from '../../package-files.ts';

/** A file or a folder, as the zip's directory states it. */
export interface ZipEntry {
  /** The path in the zip, with `/` between its parts. A folder's ends in one. */
  readonly name: string;
  /** The larger of its packed and unpacked sizes. Unpacking never gives more. */
  readonly size: number;
  /** Returns the bytes, or the reason why they cannot be had. */
  readonly unpack: () => Buffer | 'encrypted' | 'unknownCompression' | 'damagedInZip';
}

/** Stored and deflated. */
const KNOWN_METHODS = [0, 8];

/** adm-zip makes an entry for each folder in each path, which takes minutes for a very deep one. This hides them. */
const FLAT_NAMES = {
  encode: (name: string): Buffer => Buffer.from(name),
  decode: (name: Uint8Array): string => Buffer.from(name).toString().replaceAll('/', '\\'),
};

/** Returns whether bytes start as a zip file does. */
export function isZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

function toZipEntry(entry: AdmZip.IZipEntry): ZipEntry {
  const { size, compressedSize, encrypted, method } = entry.header;
  const unpack: ZipEntry['unpack'] = () => {
    if (encrypted) return 'encrypted';
    if (!KNOWN_METHODS.includes(method)) return 'unknownCompression';
    try {
      return entry.getData();
    } catch {
      return 'damagedInZip';
    }
  };
  return { name: entry.entryName.replaceAll('\\', '/'), size: Math.max(size, compressedSize), unpack };
}

/** Lists the entries, or returns the reason why they cannot be listed. */
export function listZipEntries(bytes: Buffer, maxCount: number): ZipEntry[] | 'tooMany' | 'damaged' {
  const Zip = loadDependency('adm-zip') as typeof AdmZip;
  try {
    const zip = new Zip(bytes, { decoder: FLAT_NAMES });
    return zip.getEntryCount() > maxCount ? 'tooMany' : zip.getEntries().map(toZipEntry);
  } catch {
    return 'damaged';
  }
}
