/** Parses and validates the flags that several commands share. An invalid value throws a `UsageError`. */

import type { AnswerRule } from '../engine/answers.ts';
import { english } from '../messages/catalogues.ts';
import { allOf, oneOf, quoted } from '../messages/english.ts';
import { describeAllowed } from '../messages/problem-text.ts';
import { findLanguage } from '../storage/languages.ts';
import {
  allowedValues,
  parseSetting,
  type SettingKey,
  type Settings,
  type SettingValue,
} from '../storage/settings-schema.ts';
import { LAYOUTS, type Layout, type ReadOptions } from '../words/reading.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { printMessage } from './output.ts';

const RULES_BY_FLAG: Readonly<Record<string, AnswerRule>> = {
  whole: 'whole',
  commas: 'commas',
  'without-notes': 'notes',
};

const READER_FLAGS = ['layout', 'separator', 'header', 'columns', 'encoding', 'sheet', 'cut-clues'];

/**
 * Matches one or two columns, each a number or a letter. A space may separate them, as PowerShell sends `2,1` as `2 1`.
 */
const COLUMNS_PATTERN = /^([1-9]\d*|[a-z])([, ] ?([1-9]\d*|[a-z]))?$/i;

/** Matches any text except an empty one, zero and a negative number. */
const SHEET_PATTERN = /^(?!0*$|-\d+$)/;

/** Creates the error for an invalid value of a flag or a setting. */
export function invalidValueError(name: string, value: string, expected: string): UsageError {
  return new UsageError(`${name} cannot be ${quoted(value)}; use ${expected}.`);
}

/** Returns a flag's value, which must be one of `choices` in any case, or `undefined` if the flag is not given. */
export function parseChoiceFlag<Choice extends string>(
  { flags }: CommandContext,
  flag: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = flags[flag];
  const choice = choices.find((candidate) => candidate === text?.toLowerCase());
  if (text !== undefined && !choice) throw invalidValueError(`--${flag}`, text, oneOf(choices));
  return choice;
}

/**
 * Parses text as the value of a setting, and throws if it is invalid. `label` is what the error calls the value, such
 * as `--lives`. A language may be given by its name as well as by its tag.
 */
export function requireSettingValue(label: string, key: SettingKey, text: string): SettingValue {
  let value = parseSetting(key, text);
  if (key === 'language' || key === 'interface') value ??= parseSetting(key, findLanguage(text));
  if (value === undefined) throw invalidValueError(label, text, describeAllowed(english, allowedValues(key)));
  return value;
}

/** Returns the tag of the language that `--language` names, or `undefined` without the flag. */
export function parseLanguageFlag({ flags }: CommandContext): string | undefined {
  if (flags.language === undefined) return undefined;
  const tag = findLanguage(flags.language);
  if (!tag) throw invalidValueError('--language', flags.language, 'a name such as French, or a tag such as fr');
  return tag;
}

/** Returns the value of `--interface`, which overrides the setting for this run, or `undefined` without the flag. */
export function parseInterfaceFlag({ flags }: Pick<CommandContext, 'flags'>): string | undefined {
  if (flags.interface === undefined) return undefined;
  return String(requireSettingValue('--interface', 'interface', flags.interface));
}

/** Switches to the player that `--player` names, for this run only. */
export function applyPlayerFlag({ store, flags: { player } }: CommandContext): void {
  if (player !== undefined) store.players.playAs(String(requireSettingValue('--player', 'name', player)));
}

/** Returns the settings that are given as flags. */
export function parseSettingOverrides(context: CommandContext): Partial<Settings> {
  const overrides = (['rules', 'difficulty', 'lives'] as const).flatMap((key) => {
    const text = context.flags[key];
    return text === undefined ? [] : [[key, requireSettingValue(`--${key}`, key, text)] as const];
  });
  const language = parseLanguageFlag(context);
  return { ...Object.fromEntries(overrides), ...(language && { language }) };
}

/** Returns the stored settings, overridden by the flags. */
export function resolveSettings(context: CommandContext): Settings {
  return { ...context.store.settings.get(), ...parseSettingOverrides(context) };
}

/** Returns the rule that a flag such as `--whole` chooses, or `undefined` without one. */
export function parseAnswerFlags({ flags }: CommandContext): AnswerRule | undefined {
  const [flag, conflictingFlag] = Object.keys(RULES_BY_FLAG).filter((name) => name in flags);
  if (conflictingFlag)
    throw new UsageError(`--${flag} and --${conflictingFlag} both say what is played; leave one out.`);
  return flag === undefined ? undefined : RULES_BY_FLAG[flag];
}

/** Converts a column's number (from 1) or its spreadsheet letter to an index (from 0). */
function parseColumnIndex(column: string): number {
  return /^\d/.test(column) ? Number(column) - 1 : column.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
}

/** Returns the options that override what the list reader would detect in a file. */
export function parseReaderFlags(context: CommandContext): ReadOptions {
  const { flags } = context;
  const getValidated = (flag: string, pattern: RegExp, expected: string): string | undefined => {
    const value = flags[flag];
    if (value !== undefined && !pattern.test(value)) throw invalidValueError(`--${flag}`, value, expected);
    return value;
  };
  const header = getValidated('header', /^(yes|no)$/, 'yes or no');
  if ('layout' in flags && 'separator' in flags)
    throw new UsageError('--layout and --separator both say how to cut the lines; leave one out.');
  const columns = getValidated('columns', COLUMNS_PATTERN, 'one or two columns, such as 2,1 or B,A');
  return {
    layout: getValidated('layout', new RegExp(`^(${LAYOUTS.join('|')})$`), oneOf(LAYOUTS)) as Layout | undefined,
    header: header === undefined ? undefined : header === 'yes',
    separator: getValidated('separator', /^[^\r\n"]+$/, 'text such as :: or \\t')?.replaceAll('\\t', '\t'),
    columns: columns?.split(/[, ]+/).map(parseColumnIndex),
    encoding: flags.encoding,
    sheet: getValidated('sheet', SHEET_PATTERN, 'a name, or a number from 1'),
    cutClues: 'cut-clues' in flags,
    language: parseLanguageFlag(context),
  };
}

/** Prints a warning if any of the reader's flags were given. Call it when the command reads no file. */
export function warnAboutUnusedReaderFlags({ flags }: CommandContext): void {
  const unused = READER_FLAGS.filter((flag) => flag in flags).map((flag) => `--${flag}`);
  if (unused.length === 0) return;
  printMessage(`No file is read, so ${allOf(unused)} ${unused.length > 1 ? 'were' : 'was'} not used.`);
}
