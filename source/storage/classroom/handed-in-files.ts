/** Reads the results in the files that were handed in: result files, zips and files with codes. */
import { causeOf } from '../../errors.ts';
import { findCodes } from '../../homework/code.ts';
import type { HomeworkResult } from '../../homework/formats.ts';
import type { CodePlace, ResultFile } from '../../homework/mark-result.ts';
import { decode } from '../../words/decode.ts';
import { addRenameCounts } from '../migrations/results-without-renames.ts';
import { loadFflate } from '../packed.ts';
import { createSizeFault, findSizeLimit } from './hand-in-limits.ts';
import { readBytesUpTo } from './homework-files.ts';
import { type FileWithCodes, type UnpackedFile, unpackHandIn } from './unpack-hand-in.ts';

function openFile(file: string, maxUnpackedBytes?: number): UnpackedFile[] {
  let bytes: Buffer | undefined;
  try {
    bytes = readBytesUpTo(file, findSizeLimit(file));
  } catch (error) {
    return [{ file, fault: { code: 'unreadable', cause: causeOf(error) } }];
  }
  return bytes ? unpackHandIn(file, bytes, maxUnpackedBytes) : [{ file, fault: createSizeFault(file) }];
}

/** Returns the codes in a text as results, each with its line or row. */
export function readCodes(file: string, text: string, unit: CodePlace['unit'], sheet?: string): ResultFile[] {
  return findCodes(loadFflate(), text).map(({ line, ...code }) => ({
    file,
    place: { unit, number: line, sheet },
    ...code,
  }));
}

/** Reads a file's codes. The readers of tables are imported on first use. */
async function readFileWithCodes({ file, kind, bytes }: FileWithCodes): Promise<ResultFile[]> {
  if (kind === 'text') return readCodes(file, decode(bytes).text, 'line');
  const { readCsvText, readWorkbookText } = await import('../../words/containers/table-text.ts');
  if (kind === 'csv') return readCodes(file, readCsvText(decode(bytes).text), 'row');
  try {
    const sheets = readWorkbookText(bytes);
    return sheets.flatMap(({ name, text }) => readCodes(file, text, 'row', sheets.length > 1 ? name : undefined));
  } catch {
    return [{ file, fault: { code: 'damagedWorkbook' } }];
  }
}

async function readUnpacked(unpacked: UnpackedFile): Promise<ResultFile[]> {
  if (!('kind' in unpacked)) return [unpacked];
  const codes = await readFileWithCodes(unpacked);
  return codes.length > 0 ? codes : [{ file: unpacked.file, fault: { code: 'notHomework' } }];
}

/** Reads files as results, ready to be marked together. A failure is returned as a `fault`, and not thrown. */
export async function readResultFiles(files: readonly string[]): Promise<ResultFile[]> {
  const results: ResultFile[][] = [];
  for (const file of files) {
    for (const unpacked of openFile(file)) results.push(await readUnpacked(unpacked));
  }
  return addRenameCounts(results.flat());
}

/** Returns a file's valid results, without their places. It loads no reader, and unpacks at most `maxUnpackedBytes`. */
export function glanceAtResults(file: string, maxUnpackedBytes?: number): HomeworkResult[] {
  return openFile(file, maxUnpackedBytes)
    .flatMap((unpacked) => ('kind' in unpacked ? readCodes(file, unpacked.roughText, 'line') : unpacked))
    .flatMap(({ content }) => content ?? []);
}
