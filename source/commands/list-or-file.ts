/** Resolves `--list` for the commands that accept either a list's name or a file's path. */
import fs from 'node:fs';
import path from 'node:path';
import { DEFAULT_ANSWER_RULE } from '../engine/answers.ts';
import { findList, requireList, type WordList, withAnswerRule } from '../game/lists/catalog.ts';
import { findLanguage } from '../storage/languages.ts';
import type { Settings } from '../storage/settings-schema.ts';
import { joinMeanings } from '../words/duplicates.ts';
import { clean } from '../words/entry.ts';
import type { CommandContext } from './command.ts';
import { parseAnswerFlags, parseLanguageFlag, warnAboutUnusedReaderFlags } from './flags.ts';

/**
 * Returns a stored or built-in list. `--language` overrides the language of a player's list, but not of a built-in one.
 */
function loadNamedList(context: CommandContext, name: string, settings: Settings): WordList {
  const list = requireList(context.store, name, settings.language);
  warnAboutUnusedReaderFlags(context);
  const language = parseLanguageFlag(context) ?? list.language;
  if (list.kind === 'user') return { ...list, language };
  if (language !== list.language)
    context.store.home.addNotice({ code: 'ownLanguage', name: list.name, language: list.language });
  return list;
}

/** Reads a file as a temporary list, without importing it. */
async function loadFileAsList(context: CommandContext, file: string, settings: Settings): Promise<WordList> {
  const { readListFile, printCommaAdvice, printJoinedCount, printReadingWarnings } = await import('./list-file.ts');
  const reading = await readListFile(context, file, settings.language);
  const meanings = joinMeanings(reading);
  printReadingWarnings(reading);
  printJoinedCount(meanings);
  if (!parseAnswerFlags(context)) printCommaAdvice(meanings.entries);
  const title = clean(path.basename(file));
  return {
    id: clean(path.resolve(file)),
    name: title,
    title,
    kind: 'file',
    size: () => reading.entries.length,
    language: parseLanguageFlag(context) ?? findLanguage(reading.language ?? '') ?? settings.language,
    entries: () =>
      meanings.entries.map(({ word, clue }) => ({
        word,
        clue,
        answerRule: DEFAULT_ANSWER_RULE,
        listId: title,
        list: title,
      })),
  };
}

/**
 * Loads the list or the file with a name, with `--whole` or `--commas` applied. If both exist, the list is used, and
 * `./NAME` selects the file.
 */
export async function loadListOrFile(context: CommandContext, name: string, settings: Settings): Promise<WordList> {
  const isList = findList(context.store, name, settings.language) !== undefined;
  const looksLikePath = /[./\\]/.test(name);
  const isFile = !isList && (looksLikePath || fs.existsSync(name));
  const rule = parseAnswerFlags(context);
  const list = isFile ? await loadFileAsList(context, name, settings) : loadNamedList(context, name, settings);
  return rule ? withAnswerRule(list, rule) : list;
}
