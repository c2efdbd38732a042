/** `words import`, `words export` and `words sort`: lists to and from files. */

import path from 'node:path';
import { visibleEntries } from '../game/lists/catalog.ts';
import { addEntries } from '../game/lists/editing.ts';
import { count, formatNumber } from '../messages/en/grammar.ts';
import { noteText, reader, skipReason } from '../messages/en/reader.ts';
import { replaceFile } from '../storage/files.ts';
import { findLanguage } from '../storage/languages.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { clean, type Entry } from '../words/entry.ts';
import { printCsv, printNative } from '../words/print.ts';
import { sortedEntries, sortedText } from '../words/sort.ts';
import type { Call } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { badValue, languageFlag, settingsFor } from './flags.ts';
import { readListFile, sayDoubts, sayReading } from './list-file.ts';
import { printJson, say } from './output.ts';
import { listOf, sayIfLanguageStays } from './words-browse.ts';

function printEntries(entries: readonly Entry[]): void {
  printJson(entries.map(({ word, clue }) => ({ word, clue })));
}

/** `hangman words import`. */
export async function importFile(call: Call): Promise<void> {
  const { language } = settingsFor(call);
  const reading = await readListFile(call, call.operands[0] ?? '');
  const list = clean(call.flags.list ?? CUSTOM);
  const added = addEntries(
    call.store,
    list,
    languageFlag(call) ?? findLanguage(reading.language ?? '') ?? language,
    reading.entries,
  );
  sayIfLanguageStays(call);
  const alreadyThere = reading.entries.length - added.length;
  if ('json' in call.flags) {
    const notes = reading.notes.map((note) => ({ text: noteText(note), flag: note.flag }));
    const skipped = reading.skipped.map((skip) => ({ line: skip.line, text: skip.text, reason: skipReason(skip) }));
    return printJson({
      list,
      added: added.length,
      alreadyThere,
      readAs: reader.formats[reading.format],
      notes,
      skipped,
    });
  }
  sayReading(reading);
  say(
    `Added ${count(added.length, 'word')} to ${list}${alreadyThere > 0 ? `; it already had ${formatNumber(alreadyThere)}, and keeps its own clues for them` : ''}.`,
  );
}

/** `hangman words export`. */
export async function exportList(call: Call): Promise<void> {
  const { format = 'txt' } = call.flags;
  if (format !== 'txt' && format !== 'csv') throw badValue('--format', format, 'txt or csv');
  const entries = visibleEntries(listOf(call, CUSTOM));
  if ('json' in call.flags) return printEntries(entries);
  process.stdout.write(format === 'csv' ? printCsv(entries) : await printNative(entries));
}

/** `hangman words sort`. */
export async function sort(call: Call): Promise<void> {
  const [file = ''] = call.operands;
  const isWriting = 'write' in call.flags;
  if (isWriting && file === '-') throw new UsageError('Standard input cannot be written back; leave out --write.');
  const reading = await readListFile(call, file);
  // A built-in list takes its language from its folder.
  const folder = /wordlists[\\/](\w+)$/.exec(path.dirname(path.resolve(file)))?.[1];
  const language = languageFlag(call) ?? findLanguage(reading.language ?? folder ?? '') ?? settingsFor(call).language;
  if (isWriting && !reading.source) {
    throw new CommandError(
      `${clean(file)} is not a text list, so it cannot be written back; leave out --write to print it.`,
    );
  }
  sayDoubts(reading);
  if ('json' in call.flags) printEntries(sortedEntries(reading.entries, language));
  const text = await sortedText(reading, language, file);
  if (isWriting) {
    const { start = '', lineEnd = '\n' } = reading.source ?? {};
    replaceFile(file, start + text.replaceAll('\n', lineEnd));
    say(
      `Sorted ${count(reading.entries.length, 'word')}, and dropped ${count(reading.duplicates.length, 'duplicate')}.`,
    );
  } else if (!('json' in call.flags)) process.stdout.write(text);
}
