/** Reads a list file for a command, and reports how it was read. */

import { english } from '../messages/catalogues.ts';
import { count, percent, quoted } from '../messages/english.ts';
import { describeNote, describeSkip } from '../messages/reader-text.ts';
import { readListFrom, readSource } from '../storage/files.ts';
import { findExistingPath } from '../storage/typed-paths.ts';
import type { JoinedEntries } from '../words/duplicates.ts';
import type { Entry } from '../words/entry.ts';
import { findDoubtfulCommas } from '../words/played-entry.ts';
import type { Reading } from '../words/reading.ts';
import type { CommandContext } from './command.ts';
import { parseReaderFlags } from './flags.ts';
import { printMessage } from './output.ts';

/** The smallest file for which progress is shown. */
const PROGRESS_MIN_BYTES = 500_000;
const PROGRESS_WIDTH = 16;

/** Overwrites the current line of the terminal. Empty text clears it. */
function showProgress(text: string): void {
  process.stderr.write(`\r${text.padEnd(PROGRESS_WIDTH)}\r`);
}

/**
 * Reads a list file with the reader's flags applied. `language` is the list's, unless a flag gives it. On a terminal,
 * it shows the progress for a large file.
 */
export async function readListFile(context: CommandContext, file: string, language?: string): Promise<Reading> {
  const flagOptions = parseReaderFlags(context);
  const options = { ...flagOptions, language: flagOptions.language ?? language };
  const source = await readSource(findExistingPath(file));
  if (!process.stderr.isTTY || source.bytes.length < PROGRESS_MIN_BYTES) return readListFrom(source, options);
  showProgress('Reading… 0%');
  try {
    return await readListFrom(source, options, (fraction) => showProgress(`Reading… ${percent(fraction)}`));
  } finally {
    showProgress('');
  }
}

/** Prints a file's format and word count, each guess that the reader made, and each line that it skipped. */
export function printReadingReport({ entries, format, notes, skipped }: Reading): void {
  const formatName = english(`reader-formats-${format}`);
  const summary = english('reader-account', { words: entries.length, format: formatName, skipped: skipped.length });
  const noteLines = notes.map((note) => {
    const remedy = note.flag ? `; to change that, add ${note.flag}` : '';
    return `${describeNote(english, note)}${remedy}.`;
  });
  const skipLines = skipped.map((skip) => describeSkip(english, skip));
  printMessage([summary, ...noteLines, ...skipLines].join('\n'));
}

/** Prints the report only if the reader made a guess or skipped a line. */
export function printReadingWarnings(reading: Reading): void {
  if (reading.notes.length > 0 || reading.skipped.length > 0) printReadingReport(reading);
}

/** Prints how many duplicates gave their clue to the word's first line, if any did. */
export function printJoinedCount({ joined }: JoinedEntries): void {
  if (joined.size > 0) printMessage(`Kept the clues of ${count(joined.size, 'duplicate')} as further meanings.`);
}

/** Points to `--commas` if many of the entries, which are played the usual way, have a comma. */
export function printCommaAdvice(entries: readonly Entry[]): void {
  const withCommas = findDoubtfulCommas(entries);
  if (!withCommas[0]) return;
  const subject = `${count(withCommas.length, 'entry', 'entries')} such as ${quoted(withCommas[0].word)}`;
  printMessage(`${subject} are played whole; if their commas part alternatives, add --commas.`);
}
