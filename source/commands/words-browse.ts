/** The commands that describe word lists: `words`, `words show` and `words stats`. */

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
import { findEntryAnswer } from '../words/played-entry.ts';
import type { Reading } from '../words/reading.ts';
import { summarizeList } from '../words/summary.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { parseLanguageFlag, resolveSettings, warnAboutUnusedReaderFlags } from './flags.ts';
import { print, printJson, printMessage } from './output.ts';

const CHART_WIDTH = 60;
const COUNT_COLUMN_WIDTH = 7;

/** Returns the list that `--list` names, or the default one without the flag. Throws if there is no such list. */
export function requireListFlag(context: CommandContext, defaultName = ALL): WordList {
  return requireList(context.store, context.flags.list ?? defaultName, resolveSettings(context).language);
}

/** Prints a warning if words were added to a list whose language is not the one that `--language` names. */
export function warnIfListLanguageDiffers(context: CommandContext): void {
  const { store, flags } = context;
  const requestedLanguage = parseLanguageFlag(context);
  if (!requestedLanguage) return;
  const list = requireList(store, flags.list ?? CUSTOM, store.settings.get().language);
  if (list.language === requestedLanguage) return;
  const remedy = list.name === CUSTOM ? 'name a new list with --list' : '"hangman words rename" changes that';
  printMessage(`${list.name} stays in ${languageName(list.language)}; ${remedy}.`);
}

/** Returns the remark in the last column of `hangman words`. */
function describeListKind(name: string, isBuiltIn: boolean): string {
  if (!isBuiltIn) return 'yours';
  if (name === ALL) return 'the categories and custom';
  return name === DICTIONARY ? "the solver's words" : '';
}

/** Runs `hangman words`. */
export function runWords(context: CommandContext): void {
  const lists = availableLists(context.store, resolveSettings(context).language).map((list) => ({
    name: list.name,
    title: list.kind === 'user' ? list.title : listTitle(english, list),
    language: list.language,
    builtIn: list.kind !== 'user',
    count: list.size(),
  }));
  if ('json' in context.flags) return printJson(lists);
  const rows = lists.map((list) => [
    list.name,
    formatNumber(list.count).padStart(COUNT_COLUMN_WIDTH),
    languageName(list.language),
    describeListKind(list.name, list.builtIn),
  ]);
  print(formatColumns(rows));
}

/** Runs `hangman words show`. */
export function runWordsShow(context: CommandContext): void {
  const list = requireListFlag(context);
  const entries = visibleEntries(list).map((entry) => ({
    word: entry.word,
    answer: findEntryAnswer(entry).answer,
    clue: entry.clue,
    list: entry.list,
    level: entryLevel(entry),
  }));
  if ('json' in context.flags) return printJson(entries);
  if (entries.length === 0)
    printMessage('The list is empty; add words with "hangman words add" or "hangman words import".');
  const hasLevels = list.kind !== 'user';
  const rows = entries.map(({ word, clue, level }) =>
    hasLevels ? [word, level ?? '', clue ?? ''] : [word, clue ?? ''],
  );
  print(formatColumns(rows));
}

/** Reads a list file and prints any warnings. The reader is imported here, because only a file needs it. */
async function readFileWithWarnings(context: CommandContext, file: string): Promise<Reading> {
  const { readListFile, printReadingWarnings } = await import('./list-file.ts');
  const reading = await readListFile(context, file, resolveSettings(context).language);
  printReadingWarnings(reading);
  return reading;
}

/** Runs `hangman words stats`, on a file if one is given and otherwise on a list. */
export async function runWordsStats(context: CommandContext): Promise<void> {
  const [file] = context.operands;
  if (file !== undefined && 'list' in context.flags)
    throw new UsageError('A file and --list both say what to describe; leave one out.');
  const reading = file === undefined ? undefined : await readFileWithWarnings(context, file);
  if (!reading) warnAboutUnusedReaderFlags(context);
  const summary = summarizeList(reading?.entries ?? visibleEntries(requireListFlag(context)));
  const duplicates = reading ? findDuplicates(reading).length : 0;
  if ('json' in context.flags) return printJson({ ...summary, duplicates });
  const facts = listFacts(english, summary).toSpliced(1, 0, ['Duplicates', formatNumber(duplicates)]);
  print(formatColumns(facts));
  for (const [title, bars] of listCharts(english, summary)) {
    const chart = barChart(bars, CHART_WIDTH, formatNumber);
    print(['', title, ...chart.map((row) => row.join(''))]);
  }
}
