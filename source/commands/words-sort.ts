/** The `words sort` command. */
import path from 'node:path';
import { count } from '../messages/english.ts';
import { replaceFile } from '../storage/files.ts';
import { findLanguage, loadReaderVocabulary } from '../storage/languages.ts';
import { findExistingPath } from '../storage/typed-paths.ts';
import { clean } from '../words/entry.ts';
import { printList } from '../words/print.ts';
import type { Reading } from '../words/reading.ts';
import { printSorted, sortEntries } from '../words/sort.ts';
import { type SortRefusal, sortFileLines } from '../words/sort-file.ts';
import type { CommandContext } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { parseLanguageFlag, parseReaderFlags, resolveSettings } from './flags.ts';
import { printReadingWarnings, readListFile } from './list-file.ts';
import { printMessage } from './output.ts';

const REFUSAL_TEXTS: Readonly<Record<SortRefusal, string>> = {
  notText: 'is not a text list',
  sharedLines: 'has several words on a line',
  readsOtherwise: 'would not read the same with its lines in order',
};

/** Reorders a file's lines and overwrites it. Throws if that cannot be done without changing how the file reads. */
async function sortFileInPlace(
  context: CommandContext,
  file: string,
  reading: Reading,
  language: string,
): Promise<void> {
  const sorted = await sortFileLines(reading, language, file, loadReaderVocabulary(), parseReaderFlags(context));
  if (typeof sorted === 'string') {
    throw new CommandError(
      `${clean(file)} ${REFUSAL_TEXTS[sorted]}, so it cannot be written back; leave out --write to print it.`,
    );
  }
  printReadingWarnings(reading);
  replaceFile(findExistingPath(file), sorted.bytes);
  printMessage(`Sorted ${count(reading.entries.length, 'word')}, and dropped ${count(sorted.dropped, 'duplicate')}.`);
  if (sorted.repeats > 0)
    printMessage(`Kept ${count(sorted.repeats, 'line')} on which a word comes again with something else.`);
}

/** Runs `hangman words sort`, which prints a file's entries in order. With `--write`, it sorts the file in place. */
export async function runWordsSort(context: CommandContext): Promise<void> {
  const [file = ''] = context.operands;
  const isInPlace = 'write' in context.flags;
  if (isInPlace && file === '-') throw new UsageError('Standard input cannot be written back; leave out --write.');
  const reading = await readListFile(context, file, resolveSettings(context).language);
  // The language of a built-in list is the name of its folder in `wordlists/`.
  const folderLanguage = /wordlists[\\/](\w+)$/.exec(path.dirname(path.resolve(file)))?.[1];
  const fileLanguage = reading.language ?? folderLanguage ?? '';
  const language = parseLanguageFlag(context) ?? findLanguage(fileLanguage) ?? resolveSettings(context).language;
  if (isInPlace) await sortFileInPlace(context, file, reading, language);
  else printReadingWarnings(reading);
  const vocabulary = loadReaderVocabulary();
  if ('json' in context.flags)
    process.stdout.write(await printList(sortEntries(reading.entries, language), 'json', vocabulary));
  else if (!isInPlace) process.stdout.write(await printSorted(reading, language, file, vocabulary));
}
