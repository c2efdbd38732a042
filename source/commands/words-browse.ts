/** `words`, `words show` and `words stats`: the commands that describe lists. */

import { barChart } from '../art/charts.ts';
import {
  ALL,
  availableLists,
  DICTIONARY,
  entryLevel,
  requireList,
  visibleEntries,
  type WordList,
} from '../game/lists/catalog.ts';
import { english } from '../messages/catalogues.ts';
import { formatNumber, languageName } from '../messages/english.ts';
import { listTitle } from '../messages/names.ts';
import { listCharts, listFacts } from '../messages/tables.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { findDuplicates } from '../words/duplicates.ts';
import { summarizeList } from '../words/summary.ts';
import { columns } from './columns.ts';
import type { Call } from './command.ts';
import { UsageError } from './errors.ts';
import { languageFlag, sayIfNoFileIsRead, settingsFor } from './flags.ts';
import { print, printJson, say } from './output.ts';

/** The list that `--list` names. */
export function listOf(call: Call, fallback = ALL): WordList {
  return requireList(call.store, call.flags.list ?? fallback, settingsFor(call).language);
}

/** Says so if `--language` names another language than that of the list that was added to. */
export function sayIfLanguageStays(call: Call): void {
  const asked = languageFlag(call);
  const list = asked && requireList(call.store, call.flags.list ?? CUSTOM, call.store.settings.get().language);
  if (!list || list.language === asked) return;
  const remedy = list.name === CUSTOM ? 'name a new list with --list' : '"hangman words rename" changes that';
  say(`${list.name} stays in ${languageName(list.language)}; ${remedy}.`);
}

/** `hangman words`. */
export function lists(call: Call): void {
  const rows = availableLists(call.store, settingsFor(call).language).map((list) => ({
    name: list.name,
    title: list.kind === 'user' ? list.title : listTitle(english, list),
    language: list.language,
    builtIn: list.kind !== 'user',
    count: list.size(),
  }));
  if ('json' in call.flags) return printJson(rows);
  const kindOf = (name: string, builtIn: boolean): string =>
    ({ [ALL]: 'the categories and custom', [DICTIONARY]: "the solver's words" })[builtIn ? name : ''] ??
    (builtIn ? '' : 'yours');
  print(
    columns(
      rows.map((row) => [
        row.name,
        formatNumber(row.count).padStart(7),
        languageName(row.language),
        kindOf(row.name, row.builtIn),
      ]),
    ),
  );
}

/** `hangman words show`. */
export function show(call: Call): void {
  const list = listOf(call);
  const entries = visibleEntries(list).map((entry) => ({ ...entry, level: entryLevel(entry) }));
  if ('json' in call.flags)
    return printJson(entries.map(({ word, clue, list, level }) => ({ word, clue, list, level })));
  if (entries.length === 0) say('The list is empty; add words with "hangman words add" or "hangman words import".');
  print(
    columns(entries.map(({ word, clue, level }) => [word, ...(list.kind === 'user' ? [] : [level ?? '']), clue ?? ''])),
  );
}

/** `hangman words stats`. */
export async function stats(call: Call): Promise<void> {
  const [file] = call.operands;
  if (file !== undefined && 'list' in call.flags)
    throw new UsageError('A file and --list both say what to describe; leave one out.');
  const files = file === undefined ? undefined : await import('./list-file.ts');
  const reading = await files?.readListFile(call, file ?? '');
  if (reading) files?.sayDoubts(reading);
  else sayIfNoFileIsRead(call);
  const summary = summarizeList(reading?.entries ?? visibleEntries(listOf(call)));
  const duplicates = reading ? findDuplicates(reading).length : 0;
  if ('json' in call.flags) return printJson({ ...summary, duplicates });
  print(columns(listFacts(english, summary).toSpliced(1, 0, ['Duplicates', formatNumber(duplicates)])));
  for (const [title, bars] of listCharts(english, summary))
    print(['', title, ...barChart(bars, 60, formatNumber).map((row) => row.join(''))]);
}
