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
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { parseLanguageFlag, resolveSettings, warnAboutUnusedReaderFlags } from './flags.ts';
import { print, printJson, printMessage } from './output.ts';

/** The list that `--list` names. */
export function requireListFlag(context: CommandContext, fallback = ALL): WordList {
  return requireList(context.store, context.flags.list ?? fallback, resolveSettings(context).language);
}

/** Says so if `--language` names another language than that of the list that was added to. */
export function warnIfListLanguageDiffers(context: CommandContext): void {
  const asked = parseLanguageFlag(context);
  const list = asked && requireList(context.store, context.flags.list ?? CUSTOM, context.store.settings.get().language);
  if (!list || list.language === asked) return;
  const remedy = list.name === CUSTOM ? 'name a new list with --list' : '"hangman words rename" changes that';
  printMessage(`${list.name} stays in ${languageName(list.language)}; ${remedy}.`);
}

/** `hangman words`. */
export function runWords(context: CommandContext): void {
  const rows = availableLists(context.store, resolveSettings(context).language).map((list) => ({
    name: list.name,
    title: list.kind === 'user' ? list.title : listTitle(english, list),
    language: list.language,
    builtIn: list.kind !== 'user',
    count: list.size(),
  }));
  if ('json' in context.flags) return printJson(rows);
  const kindOf = (name: string, builtIn: boolean): string =>
    ({ [ALL]: 'the categories and custom', [DICTIONARY]: "the solver's words" })[builtIn ? name : ''] ??
    (builtIn ? '' : 'yours');
  print(
    formatColumns(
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
export function runWordsShow(context: CommandContext): void {
  const list = requireListFlag(context);
  const entries = visibleEntries(list).map((entry) => ({ ...entry, level: entryLevel(entry) }));
  if ('json' in context.flags)
    return printJson(entries.map(({ word, clue, list, level }) => ({ word, clue, list, level })));
  if (entries.length === 0)
    printMessage('The list is empty; add words with "hangman words add" or "hangman words import".');
  print(
    formatColumns(
      entries.map(({ word, clue, level }) => [word, ...(list.kind === 'user' ? [] : [level ?? '']), clue ?? '']),
    ),
  );
}

/** `hangman words stats`. */
export async function runWordsStats(context: CommandContext): Promise<void> {
  const [file] = context.operands;
  if (file !== undefined && 'list' in context.flags)
    throw new UsageError('A file and --list both say what to describe; leave one out.');
  const files = file === undefined ? undefined : await import('./list-file.ts');
  const reading = await files?.readListFile(context, file ?? '');
  if (reading) files?.printReadingWarnings(reading);
  else warnAboutUnusedReaderFlags(context);
  const summary = summarizeList(reading?.entries ?? visibleEntries(requireListFlag(context)));
  const duplicates = reading ? findDuplicates(reading).length : 0;
  if ('json' in context.flags) return printJson({ ...summary, duplicates });
  print(formatColumns(listFacts(english, summary).toSpliced(1, 0, ['Duplicates', formatNumber(duplicates)])));
  for (const [title, bars] of listCharts(english, summary))
    print(['', title, ...barChart(bars, 60, formatNumber).map((row) => row.join(''))]);
}
