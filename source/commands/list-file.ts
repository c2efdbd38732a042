/** Reads a list file for a command, and tells how it was read. */

import { english } from '../messages/catalogues.ts';
import { percent } from '../messages/english.ts';
import { describeNote, describeSkip } from '../messages/reader-text.ts';
import { readListFrom, readSource } from '../storage/files.ts';
import { findExistingPath } from '../storage/typed-paths.ts';
import type { Reading } from '../words/reading.ts';
import type { CommandContext } from './command.ts';
import { parseReaderFlags } from './flags.ts';
import { printMessage } from './output.ts';

const LONG_FILE_BYTES = 500_000;

/** Reads the file with the context's reader flags. A long one shows its progress on a terminal. */
export async function readListFile(context: CommandContext, file: string): Promise<Reading> {
  const options = parseReaderFlags(context);
  const source = await readSource(findExistingPath(file));
  if (!process.stderr.isTTY || source.bytes.length < LONG_FILE_BYTES) return readListFrom(source, options);
  const show = (text: string): void => void process.stderr.write(`\r${text.padEnd(16)}\r`);
  show('Reading… 0%');
  return readListFrom(source, options, (share) => show(`Reading… ${percent(share)}`)).finally(() => show(''));
}

/** Says how a file was read, each choice that could have gone otherwise, and each line that was skipped. */
export function printReadingReport(reading: Reading): void {
  const notes = reading.notes.map((note) =>
    note.flag ? `${describeNote(english, note)}; to change that, add ${note.flag}.` : `${describeNote(english, note)}.`,
  );
  const { entries, format, skipped } = reading;
  printMessage(
    [
      english('reader-account', {
        words: entries.length,
        format: english(`reader-formats-${format}`),
        skipped: skipped.length,
      }),
      ...notes,
      ...skipped.map((skip) => describeSkip(english, skip)),
    ].join('\n'),
  );
}

/** `sayReading`, unless there was nothing to choose or skip. */
export function printReadingWarnings(reading: Reading): void {
  if (reading.notes.length + reading.skipped.length > 0) printReadingReport(reading);
}
