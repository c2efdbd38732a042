/** The `words export` command. */

import { visibleEntries } from '../game/lists/catalog.ts';
import { count } from '../messages/english.ts';
import { writeUserFile } from '../storage/files.ts';
import { loadReaderVocabulary } from '../storage/languages.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { printable } from '../words/entry.ts';
import { chooseExportFormat, printList } from '../words/print.ts';
import type { CommandContext } from './command.ts';
import { invalidValueError } from './flags.ts';
import { confirmOverwrite } from './input.ts';
import { printMessage } from './output.ts';
import { requireListFlag } from './words-browse.ts';

/** Runs `hangman words export`. */
export async function runWordsExport(context: CommandContext): Promise<void> {
  const { output, format: formatFlag } = context.flags;
  const isJson = 'json' in context.flags;
  if (formatFlag !== undefined && formatFlag !== 'txt' && formatFlag !== 'csv')
    throw invalidValueError('--format', formatFlag, 'txt or csv');
  const entries = visibleEntries(requireListFlag(context, CUSTOM));
  if (isJson && formatFlag) printMessage('--json was given, so --format was not used.');
  // This throws for a file name whose format cannot be written, so it runs even if a flag gives the format.
  const formatFromName = chooseExportFormat(output ?? '');
  const format = isJson ? 'json' : (formatFlag ?? formatFromName);
  const text = await printList(entries, format, loadReaderVocabulary());
  if (output === undefined) {
    process.stdout.write(text);
  } else if (await confirmOverwrite(context, output)) {
    writeUserFile(output, text);
    printMessage(`Wrote ${count(entries.length, 'word')} to ${printable(output)}.`);
  }
}
