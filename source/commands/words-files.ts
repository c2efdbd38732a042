/** The `words import` and `words export` commands. */

import { visibleEntries } from '../game/lists/catalog.ts';
import { addEntries } from '../game/lists/editing.ts';
import { type Difference, replaceEntries } from '../game/lists/replacing.ts';
import { english } from '../messages/catalogues.ts';
import { allOf, capitalise, count, formatNumber, quoted } from '../messages/english.ts';
import { firstFew } from '../messages/fluent-functions.ts';
import { describeNote, describeSkipReason } from '../messages/reader-text.ts';
import { writeUserFile } from '../storage/files.ts';
import { findLanguage, loadReaderVocabulary } from '../storage/languages.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { clean, printable } from '../words/entry.ts';
import { chooseExportFormat, printList } from '../words/print.ts';
import type { Reading } from '../words/reading.ts';
import type { CommandContext } from './command.ts';
import { invalidValueError, parseLanguageFlag, resolveSettings } from './flags.ts';
import { confirmOverwrite } from './input.ts';
import { printReadingReport, readListFile } from './list-file.ts';
import { printJson, printMessage } from './output.ts';
import { requireListFlag, warnIfListLanguageDiffers } from './words-browse.ts';

/** Prints what `--replace` changed: the counts, the first few added and changed words, and all removed words. */
function printDifference(listName: string, wordCount: number, { added, changed, removed }: Difference): void {
  const groups = Object.entries({ added, changed, removed });
  const counts = groups.map(([verb, entries]) => `${formatNumber(entries.length)} ${verb}`);
  printMessage(`${listName} now has the file's ${count(wordCount, 'word')}: ${counts.join(', ')}.`);
  for (const [verb, entries] of groups) {
    if (entries.length === 0) continue;
    const words = entries.map(({ word }) => quoted(word));
    const shown = verb === 'removed' ? words : firstFew(english, words);
    printMessage(`${capitalise(verb)} ${allOf(shown)}.`);
  }
}

/** Prints how many words were added, and how many the list already had. */
function printAdded(listName: string, addedCount: number, alreadyThere: number): void {
  const note =
    alreadyThere > 0 ? `; it already had ${formatNumber(alreadyThere)}, and keeps its own clues for them` : '';
  printMessage(`Added ${count(addedCount, 'word')} to ${listName}${note}.`);
}

/** Returns the part of the `--json` report that says how the file was read. */
function readingToJson({ format, notes, skipped }: Reading): object {
  return {
    readAs: english(`reader-formats-${format}`),
    notes: notes.map((note) => ({ text: describeNote(english, note), flag: note.flag })),
    skipped: skipped.map((skip) => ({ line: skip.line, text: skip.text, reason: describeSkipReason(english, skip) })),
  };
}

/** Runs `hangman words import`. */
export async function runWordsImport(context: CommandContext): Promise<void> {
  const { store, flags, operands } = context;
  const settings = resolveSettings(context);
  const reading = await readListFile(context, operands[0] ?? '');
  const { entries } = reading;
  const listName = clean(flags.list ?? CUSTOM);
  const language = parseLanguageFlag(context) ?? findLanguage(reading.language ?? '') ?? settings.language;
  const replacement = 'replace' in flags ? replaceEntries(store, listName, language, entries) : undefined;
  const added = replacement?.added ?? addEntries(store, listName, language, entries);
  const alreadyThere = entries.length - added.length;
  warnIfListLanguageDiffers(context);

  const isJson = 'json' in flags;
  if (!isJson) {
    printReadingReport(reading);
    if (replacement) printDifference(listName, entries.length, replacement);
    else printAdded(listName, added.length, alreadyThere);
  }
  if (replacement?.backup) printMessage('"hangman words undo" puts the list back as it was.');
  if (isJson) {
    printJson({
      list: listName,
      added: added.length,
      alreadyThere,
      ...(replacement && { changed: replacement.changed.length, removed: replacement.removed.length }),
      ...readingToJson(reading),
    });
  }
}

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
