/** `words import` and `words export`: lists to and from files. */

import { visibleEntries } from '../game/lists/catalog.ts';
import { addEntries } from '../game/lists/editing.ts';
import { type Difference, replaceEntries } from '../game/lists/replacing.ts';
import { english } from '../messages/catalogues.ts';
import { allOf, capitalise, count, formatNumber, quoted } from '../messages/english.ts';
import { firstFew } from '../messages/fluent-functions.ts';
import { describeNote, describeSkipReason } from '../messages/reader-text.ts';
import { writeOwnFile } from '../storage/files.ts';
import { findLanguage, loadReaderVocabulary } from '../storage/languages.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { clean, printable } from '../words/entry.ts';
import { chooseExportFormat, printList } from '../words/print.ts';
import type { Call } from './command.ts';
import { badValue, languageFlag, settingsFor } from './flags.ts';
import { confirmWriting } from './input.ts';
import { readListFile, sayReading } from './list-file.ts';
import { printJson, say } from './output.ts';
import { listOf, sayIfLanguageStays } from './words-browse.ts';

/** Names the first few of each kind, and all that were removed. */
function sayDifference(list: string, size: number, { added, changed, removed }: Difference): void {
  const parts = Object.entries({ added, changed, removed });
  const counts = parts.map(([done, { length }]) => `${formatNumber(length)} ${done}`);
  say(`${list} now has the file's ${count(size, 'word')}: ${counts.join(', ')}.`);
  for (const [done, entries] of parts.filter(([, { length }]) => length > 0)) {
    const words = entries.map(({ word }) => word);
    say(
      `${capitalise(done)} ${allOf(entries === removed ? words.map(quoted) : firstFew(english, words.map(quoted)))}.`,
    );
  }
}

/** `hangman words import`. */
export async function importFile(call: Call): Promise<void> {
  const settings = settingsFor(call);
  const reading = await readListFile(call, call.operands[0] ?? '');
  const list = clean(call.flags.list ?? CUSTOM);
  const { entries } = reading;
  const language = languageFlag(call) ?? findLanguage(reading.language ?? '') ?? settings.language;
  const difference = 'replace' in call.flags ? replaceEntries(call.store, list, language, entries) : undefined;
  const added = difference?.added ?? addEntries(call.store, list, language, entries);
  sayIfLanguageStays(call);
  const alreadyThere = entries.length - added.length;
  const sayUndo = (): void => {
    if (difference?.backup) say('"hangman words undo" puts the list back as it was.');
  };
  if ('json' in call.flags) {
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
  sayReading(reading);
  if (difference) {
    sayDifference(list, entries.length, difference);
    return sayUndo();
  }
  say(
    `Added ${count(added.length, 'word')} to ${list}${alreadyThere > 0 ? `; it already had ${formatNumber(alreadyThere)}, and keeps its own clues for them` : ''}.`,
  );
}

/** `hangman words export`. */
export async function exportList(call: Call): Promise<void> {
  const { output, format } = call.flags;
  if (format !== undefined && format !== 'txt' && format !== 'csv') throw badValue('--format', format, 'txt or csv');
  const entries = visibleEntries(listOf(call, CUSTOM));
  if ('json' in call.flags && format) say('--json was given, so --format was not used.');
  const byName = chooseExportFormat(output ?? '');
  const text = await printList(entries, 'json' in call.flags ? 'json' : (format ?? byName), loadReaderVocabulary());
  if (output === undefined) return void process.stdout.write(text);
  if (!(await confirmWriting(call, output))) return;
  writeOwnFile(output, text);
  say(`Wrote ${count(entries.length, 'word')} to ${printable(output)}.`);
}
