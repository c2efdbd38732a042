/** The limits on the files that hold many results, and the names by which such files are known. */
import { MAX_FILE_BYTES } from '../../homework/files.ts';
import type { HomeworkFault } from '../../problems.ts';

export const MEGABYTE = 1024 * 1024;

/** What one zip file may hold, counting the zips and office files in it. Files too large to be read take no bytes. */
export const ZIP_LIMITS = { entries: 5000, unpackedBytes: 100 * MEGABYTE } as const;

const MAX_ZIP_BYTES = 200 * MEGABYTE;
const MAX_RESPONSES_BYTES = 20 * MEGABYTE;

const ZIP_NAME = /\.zip$/i;
const RESPONSES_NAME = /\.(?:csv|tsv|txt|md|json|xml|html?|eml|mbox|xlsx|ods|docx|odt)$/i;

/** Returns whether a name is that of a zip file, or of a file in which codes are usually collected. */
export function mayHoldManyResults(name: string): boolean {
  return ZIP_NAME.test(name) || RESPONSES_NAME.test(name);
}

/** Returns the most bytes that are read of a file with this name. */
export function findSizeLimit(name: string): number {
  if (ZIP_NAME.test(name)) return MAX_ZIP_BYTES;
  return RESPONSES_NAME.test(name) ? MAX_RESPONSES_BYTES : MAX_FILE_BYTES;
}

/** Returns the fault of a file that is past its limit. */
export function createSizeFault(name: string): HomeworkFault {
  if (!mayHoldManyResults(name)) return { code: 'tooLarge' };
  return { code: 'overSizeLimit', megabytes: findSizeLimit(name) / MEGABYTE };
}
