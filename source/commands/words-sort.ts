/** `hangman words sort`. */
import path from 'node:path';
import { count } from '../messages/english.ts';
import { replaceFile } from '../storage/files.ts';
import { findLanguage, loadReaderVocabulary } from '../storage/languages.ts';
import { existingPath } from '../storage/typed-paths.ts';
import { clean } from '../words/entry.ts';
import { printList } from '../words/print.ts';
import type { Reading } from '../words/reading.ts';
import { printSorted, sortEntries } from '../words/sort.ts';
import { type SortRefusal, sortFileLines } from '../words/sort-file.ts';
import type { Call } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { languageFlag, readOptions, settingsFor } from './flags.ts';
import { readListFile, sayDoubts } from './list-file.ts';
import { say } from './output.ts';

const REFUSALS: Readonly<Record<SortRefusal, string>> = {
  notText: 'is not a text list',
  sharedLines: 'has several words on a line',
  readsOtherwise: 'would not read the same with its lines in order',
};

async function writeBack(call: Call, file: string, reading: Reading, language: string): Promise<void> {
  const sorted = await sortFileLines(reading, language, file, loadReaderVocabulary(), readOptions(call));
  if (typeof sorted === 'string') {
    throw new CommandError(
      `${clean(file)} ${REFUSALS[sorted]}, so it cannot be written back; leave out --write to print it.`,
    );
  }
  sayDoubts(reading);
  replaceFile(existingPath(file), sorted.bytes);
  say(`Sorted ${count(reading.entries.length, 'word')}, and dropped ${count(sorted.dropped, 'duplicate')}.`);
  if (sorted.repeats > 0) say(`Kept ${count(sorted.repeats, 'line')} on which a word comes again with something else.`);
}

/** Prints a file's entries in order, or with `--write` puts its own lines in order. */
export async function sort(call: Call): Promise<void> {
  const [file = ''] = call.operands;
  const isWriting = 'write' in call.flags;
  if (isWriting && file === '-') throw new UsageError('Standard input cannot be written back; leave out --write.');
  const reading = await readListFile(call, file);
  // A built-in list takes its language from its folder.
  const folder = /wordlists[\\/](\w+)$/.exec(path.dirname(path.resolve(file)))?.[1];
  const language = languageFlag(call) ?? findLanguage(reading.language ?? folder ?? '') ?? settingsFor(call).language;
  if (isWriting) await writeBack(call, file, reading, language);
  else sayDoubts(reading);
  const vocabulary = loadReaderVocabulary();
  if ('json' in call.flags)
    process.stdout.write(await printList(sortEntries(reading.entries, language), 'json', vocabulary));
  else if (!isWriting) process.stdout.write(await printSorted(reading, language, file, vocabulary));
}
