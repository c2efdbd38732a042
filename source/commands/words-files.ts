/** `words import` and `words export`: lists to and from files. */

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
import type { CommandContext } from './command.ts';
import { invalidValueError, parseLanguageFlag, resolveSettings } from './flags.ts';
import { confirmOverwrite } from './input.ts';
import { printReadingReport, readListFile } from './list-file.ts';
import { printJson, printMessage } from './output.ts';
import { requireListFlag, warnIfListLanguageDiffers } from './words-browse.ts';

/** Names the first few of each kind, and all that were removed. */
function printDifference(list: string, size: number, { added, changed, removed }: Difference): void {
  const parts = Object.entries({ added, changed, removed });
  const counts = parts.map(([done, { length }]) => `${formatNumber(length)} ${done}`);
  printMessage(`${list} now has the file's ${count(size, 'word')}: ${counts.join(', ')}.`);
  for (const [done, entries] of parts.filter(([, { length }]) => length > 0)) {
    const words = entries.map(({ word }) => word);
    printMessage(
      `${capitalise(done)} ${allOf(entries === removed ? words.map(quoted) : firstFew(english, words.map(quoted)))}.`,
    );
  }
}

/** `hangman words import`. */
export async function runWordsImport(context: CommandContext): Promise<void> {
  const settings = resolveSettings(context);
  const reading = await readListFile(context, context.operands[0] ?? '');
  const list = clean(context.flags.list ?? CUSTOM);
  const { entries } = reading;
  const language = parseLanguageFlag(context) ?? findLanguage(reading.language ?? '') ?? settings.language;
  const difference = 'replace' in context.flags ? replaceEntries(context.store, list, language, entries) : undefined;
  const added = difference?.added ?? addEntries(context.store, list, language, entries);
  warnIfListLanguageDiffers(context);
  const alreadyThere = entries.length - added.length;
  const sayUndo = (): void => {
    if (difference?.backup) printMessage('"hangman words undo" puts the list back as it was.');
  };
  if ('json' in context.flags) {
    sayUndo();
    const notes = reading.notes.map((note) => ({ text: describeNote(english, note), flag: note.flag }));
    const skipped = reading.skipped.map((skip) => ({
      line: skip.line,
      text: skip.text,
      reason: describeSkipReason(english, skip),
    }));
    return printJson({
      list,
      added: added.length,
      alreadyThere,
      ...(difference && { changed: difference.changed.length, removed: difference.removed.length }),
      readAs: english(`reader-formats-${reading.format}`),
      notes,
      skipped,
    });
  }
  printReadingReport(reading);
  if (difference) {
    printDifference(list, entries.length, difference);
    return sayUndo();
  }
  printMessage(
    `Added ${count(added.length, 'word')} to ${list}${alreadyThere > 0 ? `; it already had ${formatNumber(alreadyThere)}, and keeps its own clues for them` : ''}.`,
  );
}

/** `hangman words export`. */
export async function runWordsExport(context: CommandContext): Promise<void> {
  const { output, format } = context.flags;
  if (format !== undefined && format !== 'txt' && format !== 'csv')
    throw invalidValueError('--format', format, 'txt or csv');
  const entries = visibleEntries(requireListFlag(context, CUSTOM));
  if ('json' in context.flags && format) printMessage('--json was given, so --format was not used.');
  const byName = chooseExportFormat(output ?? '');
  const text = await printList(entries, 'json' in context.flags ? 'json' : (format ?? byName), loadReaderVocabulary());
  if (output === undefined) return void process.stdout.write(text);
  if (!(await confirmOverwrite(context, output))) return;
  writeUserFile(output, text);
  printMessage(`Wrote ${count(entries.length, 'word')} to ${printable(output)}.`);
}
