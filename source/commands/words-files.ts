/** `words import`, `words export` and `words sort`: lists to and from files. */

import path from 'node:path';
import { visibleEntries } from '../game/lists/catalog.ts';
import { addEntries, type Difference, replaceEntries } from '../game/lists/editing.ts';
import { allOf, capitalised, count, formatNumber, quoted } from '../messages/en/grammar.ts';
import { few, reader, skipReason } from '../messages/en/reader.ts';
import { replaceFile, writeOwnFile } from '../storage/files.ts';
import { findLanguage } from '../storage/languages.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { existingPath } from '../storage/typed-paths.ts';
import { clean, printable } from '../words/entry.ts';
import { formatOfName, printList } from '../words/print.ts';
import { duplicatesIn } from '../words/settle.ts';
import { sortedEntries, sortedText } from '../words/sort.ts';
import type { Call } from './command.ts';
import { CommandError, UsageError } from './errors.ts';
import { badValue, languageFlag, settingsFor } from './flags.ts';
import { confirmWriting } from './input.ts';
import { readListFile, sayDoubts, sayReading } from './list-file.ts';
import { printJson, say } from './output.ts';
import { listOf, sayIfLanguageStays } from './words-browse.ts';

/** Names the first few of each kind, but all that were removed, since they are kept nowhere else. */
function sayDifference(list: string, size: number, { added, changed, removed }: Difference): void {
  const parts = Object.entries({ added, changed, removed });
  const counts = parts.map(([done, { length }]) => `${formatNumber(length)} ${done}`);
  say(`${list} now has the file's ${count(size, 'word')}: ${counts.join(', ')}.`);
  for (const [done, entries] of parts.filter(([, { length }]) => length > 0)) {
    const words = entries.map(({ word }) => word);
    say(`${capitalised(done)} ${allOf(entries === removed ? words.map(quoted) : few(words.map(quoted)))}.`);
  }
}

/** `hangman words import`. */
export async function importFile(call: Call): Promise<void> {
  const settings = settingsFor(call);
  const reading = await readListFile(call, call.operands[0] ?? '');
  const [list, { entries }] = [clean(call.flags.list ?? CUSTOM), reading];
  const language = languageFlag(call) ?? findLanguage(reading.language ?? '') ?? settings.language;
  const difference = 'replace' in call.flags ? replaceEntries(call.store, list, language, entries) : undefined;
  const added = difference?.added ?? addEntries(call.store, list, language, entries);
  sayIfLanguageStays(call);
  const alreadyThere = entries.length - added.length;
  if ('json' in call.flags) {
    const notes = reading.notes.map((note) => ({ text: reader.note(note), flag: note.flag }));
    const skipped = reading.skipped.map((skip) => ({ line: skip.line, text: skip.text, reason: skipReason(skip) }));
    return printJson({
      list,
      added: added.length,
      alreadyThere,
      ...(difference && { changed: difference.changed.length, removed: difference.removed.length }),
      readAs: reader.formats[reading.format],
      notes,
      skipped,
    });
  }
  sayReading(reading);
  if (difference) return sayDifference(list, entries.length, difference);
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
  const byName = formatOfName(output ?? '');
  const text = await printList(entries, 'json' in call.flags ? 'json' : (format ?? byName));
  if (output === undefined) return void process.stdout.write(text);
  if (!(await confirmWriting(call, output))) return;
  writeOwnFile(output, text);
  say(`Wrote ${count(entries.length, 'word')} to ${printable(output)}.`);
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
  if ('json' in call.flags) process.stdout.write(await printList(sortedEntries(reading.entries, language), 'json'));
  const text = await sortedText(reading, language, file);
  if (isWriting) {
    const { start = '', lineEnd = '\n' } = reading.source ?? {};
    replaceFile(existingPath(file), start + text.replaceAll('\n', lineEnd));
    say(
      `Sorted ${count(reading.entries.length, 'word')}, and dropped ${count(duplicatesIn(reading).length, 'duplicate')}.`,
    );
  } else if (!('json' in call.flags)) process.stdout.write(text);
}
