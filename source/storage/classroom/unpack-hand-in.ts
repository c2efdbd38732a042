/** Takes a file that was handed in apart, in memory: into homework files, and texts that have codes. */
import path from 'node:path';
import { hasCode } from '../../homework/code.ts';
import { ASSIGNMENT_FILE, decodeHomeworkFile, hasExtension, RESULT_FILE } from '../../homework/files.ts';
import type { ResultFile } from '../../homework/mark-result.ts';
import type { HomeworkFault } from '../../problems.ts';
import { isZip, listZipEntries, type ZipEntry } from '../../words/containers/zip-entries.ts';
import { printable } from '../../words/entry.ts';
import { loadFflate } from '../packed.ts';
import { createSizeFault, findSizeLimit, MEGABYTE, mayHoldManyResults, ZIP_LIMITS } from './hand-in-limits.ts';

/** A file that has codes, which have not been read yet. */
export interface FileWithCodes {
  readonly file: string;
  readonly kind: 'text' | 'csv' | 'workbook';
  readonly bytes: Buffer;
  /** Text that has the codes, made without a decoder. Its lines and its letters beyond ASCII may be wrong. */
  readonly roughText: string;
}

export type UnpackedFile = ResultFile | FileWithCodes;

/** What may still be unpacked from one file on the disk. */
interface Allowance {
  entries: number;
  unpackedBytes: number;
}

/** A pupil may zip their file, and the platform then zips those of the class. */
const MAX_NESTING = 2;
/** What a system, a SCORM package or an open Office file (`~$NAME`) adds to a folder or a zip, and the folders themselves. */
const CLUTTER = /(?:^|\/)(?:\.[^./]|~\$|__MACOSX\/|(?:imsmanifest\.xml|Thumbs\.db|desktop\.ini)$)|\/$/;
/** Files that pupils often add, and that would be slow to search for codes. */
const MEDIA_NAME = /\.(?:jpe?g|png|gif|heic|webp|pdf|mp[34]|m4a|mov)$/i;
const OFFICE_MARK = /^(?:_rels\/\.rels|mimetype)$/;
const OFFICE_TEXT_PART = /^(?:content|word\/document\d*|xl\/sharedStrings|xl\/worksheets\/[^/]+)\.xml$/i;
/** The start of a homework file's text, whose packed data is not to be taken for a damaged code. */
const HOMEWORK_FILE_START = /^\W*format\W+hangman-/;

/** Returns whether a file's name, or its path in a zip, is of something that nobody handed in. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

function hasFault(file: UnpackedFile, ...codes: readonly HomeworkFault['code'][]): boolean {
  return 'fault' in file && codes.some((code) => code === file.fault?.code);
}

/** Takes the entries' sizes from the allowance, and returns a fault if it does not cover them. */
function reserve(allowance: Allowance, entries: readonly ZipEntry[]): HomeworkFault | undefined {
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  if (size > allowance.unpackedBytes)
    return { code: 'overUnpackedLimit', megabytes: ZIP_LIMITS.unpackedBytes / MEGABYTE };
  allowance.unpackedBytes -= size;
  return undefined;
}

function unpackOfficeFile(
  file: string,
  bytes: Buffer,
  entries: readonly ZipEntry[],
  allowance: Allowance,
): UnpackedFile {
  const xmlParts = entries.filter(({ name }) => /\.(?:xml|rels)$/i.test(name));
  const fault = reserve(allowance, xmlParts);
  if (fault) return { file, fault };
  const parts = xmlParts.filter(({ name }) => OFFICE_TEXT_PART.test(name)).map(({ unpack }) => unpack());
  if (parts.some((part) => typeof part === 'string')) return { file, fault: { code: 'damaged' } };
  const xml = parts.join('');
  const roughText = xml.replace(/<\/(?:w:p|text:p|si|c)>/g, '\n').replace(/<[^<>]*>/g, '');
  if (!hasCode(roughText)) return { file, fault: { code: 'notHomework' } };
  const isWorkbook = xmlParts.some(({ name }) => name.startsWith('xl/')) || xml.includes('<office:spreadsheet');
  return isWorkbook
    ? { file, kind: 'workbook', bytes, roughText }
    : { file, kind: 'text', bytes: Buffer.from(roughText), roughText };
}

function unpackZip(file: string, bytes: Buffer, allowance: Allowance, nesting: number): UnpackedFile[] {
  const entries = listZipEntries(bytes, allowance.entries);
  if (entries === 'damaged') return [{ file, fault: { code: 'damagedZip' } }];
  if (entries === 'tooMany') return [{ file, fault: { code: 'tooManyInZip', limit: ZIP_LIMITS.entries } }];
  if (entries.some(({ name }) => OFFICE_MARK.test(name))) return [unpackOfficeFile(file, bytes, entries, allowance)];
  if (nesting >= MAX_NESTING) return [{ file, fault: { code: 'nestedTooDeep' } }];
  allowance.entries -= entries.length;

  const handedIn = entries.filter(({ name }) => !isClutter(name));
  const fits = ({ name, size }: ZipEntry): boolean => size <= findSizeLimit(name);
  const fault = reserve(allowance, handedIn.filter(fits));
  if (fault) return [{ file, fault }];
  const files = handedIn.flatMap((entry): UnpackedFile[] => {
    const innerPath = file + path.sep + printable(entry.name).replaceAll('/', path.sep);
    if (!fits(entry)) return [{ file: innerPath, fault: createSizeFault(entry.name) }];
    const unpacked = entry.unpack();
    if (typeof unpacked === 'string') return [{ file: innerPath, fault: { code: unpacked } }];
    return unpackFile(innerPath, unpacked, allowance, nesting + 1);
  });
  // A zip that has nothing to do with homework, or that is locked whole, is named once.
  if (files.every((inner) => hasFault(inner, 'notHomework', 'tooLarge')) && !handedIn.some(isResultEntry))
    return [{ file, fault: { code: 'notHomework' } }];
  return files.every((inner) => hasFault(inner, 'encrypted')) ? [{ file, fault: { code: 'encrypted' } }] : files;
}

function isResultEntry({ name }: ZipEntry): boolean {
  return hasExtension(RESULT_FILE, name);
}

function unpackFile(file: string, bytes: Buffer, allowance: Allowance, nesting: number): UnpackedFile[] {
  if (isZip(bytes)) return unpackZip(file, bytes, allowance, nesting);
  const { content, fault } = decodeHomeworkFile(loadFflate(), RESULT_FILE, file, bytes);
  if (content) return [{ file, content }];
  if (fault.code === 'isAssignment')
    return [{ file, fault, assignment: decodeHomeworkFile(loadFflate(), ASSIGNMENT_FILE, file, bytes).content }];
  if (MEDIA_NAME.test(file)) return [{ file, fault }];
  // A code is ASCII, so it shows in any encoding once the zero bytes of UTF-16 are gone.
  const roughText = bytes.toString('latin1').replaceAll('\0', '');
  if (!HOMEWORK_FILE_START.test(roughText) && hasCode(roughText))
    return [{ file, kind: /\.[ct]sv$/i.test(file) ? 'csv' : 'text', bytes, roughText }];
  if (/\.zip$/i.test(file)) return [{ file, fault: { code: 'damagedZip' } }];
  const isLargeText = fault.code === 'tooLarge' && mayHoldManyResults(file);
  return [{ file, fault: isLargeText ? { code: 'notHomework' } : fault }];
}

/** Returns what a file holds: itself, or the files of a zip. At most `maxBytes` are unpacked. */
export function unpackHandIn(file: string, bytes: Buffer, maxBytes = ZIP_LIMITS.unpackedBytes): UnpackedFile[] {
  return unpackFile(file, bytes, { entries: ZIP_LIMITS.entries, unpackedBytes: maxBytes }, 0);
}
