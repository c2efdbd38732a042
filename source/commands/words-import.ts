/** The `words import` command. */

import { type AnswerRule, findAnswer } from '../engine/answers.ts';
import { findList, storedAnswerRule, type WordList } from '../game/lists/catalog.ts';
import { addEntries } from '../game/lists/editing.ts';
import { findLanguageMismatch } from '../game/lists/list-language.ts';
import { setAnswerRule } from '../game/lists/own-lists.ts';
import { type Difference, replaceEntries } from '../game/lists/replacing.ts';
import { english } from '../messages/catalogues.ts';
import { allOf, capitalise, count, formatNumber, quoted } from '../messages/english.ts';
import { excerpt } from '../messages/excerpt.ts';
import { firstFew } from '../messages/fluent-functions.ts';
import { describeLanguageMismatch, describeNote, describeSkipReason } from '../messages/reader-text.ts';
import { findLanguage } from '../storage/languages.ts';
import { CUSTOM } from '../storage/list-files.ts';
import { joinMeanings } from '../words/duplicates.ts';
import { clean, type Entry } from '../words/entry.ts';
import { findAffectedEntries } from '../words/played-entry.ts';
import type { Reading } from '../words/reading.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { parseAnswerFlags, parseLanguageFlag, resolveSettings } from './flags.ts';
import { printCommaAdvice, printJoinedCount, printReadingReport, readListFile } from './list-file.ts';
import { printJson, printMessage } from './output.ts';
import { requireListFlag, warnIfListLanguageDiffers } from './words-browse.ts';

/** How many entries are shown, so that a wrong guess at the layout is plain to see. */
const SHOWN_ENTRIES = 3;

const RULE_TEXTS = {
  commas: 'takes a comma to part alternatives, in all its entries',
  whole: 'plays all its entries as they are written',
};

/** Returns the first entries, each with what is played of it. */
function listFirstEntries(entries: readonly Entry[], rule: AnswerRule): (Entry & { readonly answer: string })[] {
  return entries
    .slice(0, SHOWN_ENTRIES)
    .map(({ word, clue }) => ({ word, answer: findAnswer(word, rule).answer, clue }));
}

/** Prints the first entries as a table. It has a column for the answers only if one differs from its word. */
function printFirstEntries(entries: readonly Entry[], rule: AnswerRule): void {
  const first = listFirstEntries(entries, rule);
  const hasAnswers = first.some(({ word, answer }) => answer !== word);
  const rows = [
    ['Word', 'Played as', 'Clue'],
    ...first.map(({ word, answer, clue }) => [word, answer, excerpt(clue ?? '(none)')]),
  ];
  const lines = formatColumns(hasAnswers ? rows : rows.map((row) => row.toSpliced(1, 1)));
  printMessage(lines.map((line) => `  ${line}`).join('\n'));
}

/** Gives a list the rule that a flag chose, and warns of the entries from before the import that this changes. */
function applyRuleFlag({ store }: CommandContext, list: WordList, rule: AnswerRule, imported: readonly Entry[]): void {
  const before = setAnswerRule(store, list.id, rule);
  const importedWords = new Set(imported.map(({ word }) => word));
  const affected = findAffectedEntries(list.entries(), before, rule).filter(({ word }) => !importedWords.has(word));
  if (!affected[0]) return;
  const entries = count(affected.length, 'earlier entry', 'earlier entries');
  printMessage(`The list's new rule changes what is played of ${entries}, such as ${quoted(affected[0].word)}.`);
}

/** Warns if the words do not seem to be in the list's language. With `--language`, the user has said what they are. */
function warnAboutLanguage(context: CommandContext, reading: Reading, list: WordList): void {
  if ('language' in context.flags) return warnIfListLanguageDiffers(context);
  const mismatch = findLanguageMismatch(reading, list.language);
  if (!mismatch) return;
  const flag = `--language ${mismatch.found ?? 'TAG'}`;
  const remedy =
    list.id === CUSTOM ? `import them with --list NAME ${flag}` : `run "hangman words rename" on it with ${flag}`;
  printMessage(`${describeLanguageMismatch(english, mismatch)} To change that, ${remedy}.`);
}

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
  const chosenRule = parseAnswerFlags(context);
  const listName = clean(flags.list ?? CUSTOM);
  const expectedLanguage = findList(store, listName, settings.language)?.language ?? settings.language;
  const reading = await readListFile(context, operands[0] ?? '', expectedLanguage);
  const meanings = joinMeanings(reading);
  const { entries } = meanings;
  const language = parseLanguageFlag(context) ?? findLanguage(reading.language ?? '') ?? settings.language;
  const replacement = 'replace' in flags ? replaceEntries(store, listName, language, entries) : undefined;
  const added = replacement?.added ?? addEntries(store, listName, language, entries);
  const alreadyThere = entries.length - added.length;
  const list = requireListFlag(context, CUSTOM);
  if (chosenRule) applyRuleFlag(context, list, chosenRule, entries);
  const rule = chosenRule ?? storedAnswerRule(store, list.id);

  const isJson = 'json' in flags;
  if (!isJson) {
    printReadingReport(reading);
    printJoinedCount(meanings);
    printFirstEntries(entries, rule);
    if (replacement) printDifference(listName, entries.length, replacement);
    else printAdded(listName, added.length, alreadyThere);
    if (rule !== 'notes') printMessage(`The list ${listName} ${RULE_TEXTS[rule]}; --without-notes changes that.`);
    else if (!chosenRule) printCommaAdvice(entries);
  }
  warnAboutLanguage(context, reading, list);
  if (replacement?.backup) printMessage('"hangman words undo" puts the list back as it was.');
  if (isJson) {
    printJson({
      list: listName,
      added: added.length,
      alreadyThere,
      ...(replacement && { changed: replacement.changed.length, removed: replacement.removed.length }),
      ...readingToJson(reading),
      first: listFirstEntries(entries, rule),
    });
  }
}
