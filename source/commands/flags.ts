/** Checks the values of the flags that several commands share. */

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

const READER_FLAGS = ['layout', 'separator', 'header', 'columns', 'encoding', 'sheet', 'cut-clues'];

/** The error for a value that a flag or setting cannot take. */
export function invalidValueError(name: string, value: string, expected: string): UsageError {
  return new UsageError(`${name} cannot be ${quoted(value)}; use ${expected}.`);
}

/** The value of a setting, typed under the given name. A language may go by its own name. */
export function requireSettingValue(name: string, key: SettingKey, text: string): SettingValue {
  const named = key === 'language' || key === 'interface' ? () => findLanguage(text) : undefined;
  const value = parseSetting(key, text) ?? parseSetting(key, named?.());
  if (value === undefined) throw invalidValueError(name, text, describeAllowed(english, allowedValues(key)));
  return value;
}

/** The language that `--language` names, if it is given. */
export function parseLanguageFlag({ flags: { language } }: CommandContext): string | undefined {
  const tag = language === undefined ? undefined : findLanguage(language);
  if (language !== undefined && !tag)
    throw invalidValueError('--language', language, 'a name such as French, or a tag such as fr');
  return tag;
}

/** The value that `--interface` gives the setting for this run, if it is given. */
export function parseInterfaceFlag({ flags }: Pick<CommandContext, 'flags'>): string | undefined {
  return flags.interface === undefined
    ? undefined
    : String(requireSettingValue('--interface', 'interface', flags.interface));
}

/** Makes the player that `--player` names the current one for this run. */
export function applyPlayerFlag({ store, flags: { player } }: CommandContext): void {
  if (player !== undefined) store.players.playAs(String(requireSettingValue('--player', 'name', player)));
}

/** The settings that the flags overrule. */
export function parseSettingOverrides(context: CommandContext): Partial<Settings> {
  const given = (['rules', 'difficulty', 'lives'] as const).flatMap((key) => {
    const text = context.flags[key];
    return text === undefined ? [] : [[key, requireSettingValue(`--${key}`, key, text)] as const];
  });
  const language = parseLanguageFlag(context);
  return { ...Object.fromEntries(given), ...(language && { language }) };
}

/** The stored settings, overruled by the flags. */
export function resolveSettings(context: CommandContext): Settings {
  return { ...context.store.settings.get(), ...parseSettingOverrides(context) };
}

/** The flags that overrule the reader. */
export function parseReaderFlags(context: CommandContext): ReadOptions {
  const { flags } = context;
  const matching = (flag: string, form: RegExp, expected: string): string | undefined => {
    const value = flags[flag];
    if (value !== undefined && !form.test(value)) throw invalidValueError(`--${flag}`, value, expected);
    return value;
  };
  const header = matching('header', /^(yes|no)$/, 'yes or no');
  if ('layout' in flags && 'separator' in flags)
    throw new UsageError('--layout and --separator both say how to cut the lines; leave one out.');
  // PowerShell sends `2,1` as `2 1`.
  const columns = matching(
    'columns',
    /^([1-9]\d*|[a-z])([, ] ?([1-9]\d*|[a-z]))?$/i,
    'one or two columns, such as 2,1 or B,A',
  );
  return {
    layout: matching('layout', new RegExp(`^(${LAYOUTS.join('|')})$`), oneOf(LAYOUTS)) as Layout | undefined,
    header: header === undefined ? undefined : header === 'yes',
    separator: matching('separator', /^[^\r\n"]+$/, 'text such as :: or \\t')?.replaceAll('\\t', '\t'),
    columns: columns?.split(/[, ]+/).map((at) => (Number(at) || Number.parseInt(at, 36) - 9) - 1),
    encoding: flags.encoding,
    sheet: matching('sheet', /^(?!0*$|-\d+$)/, 'a name, or a number from 1'),
    cutClues: 'cut-clues' in flags,
    language: parseLanguageFlag(context),
  };
}

/** Says so if flags for reading a file were given, but no file. */
export function warnAboutUnusedReaderFlags({ flags }: CommandContext): void {
  const unused = READER_FLAGS.filter((flag) => flag in flags).map((flag) => `--${flag}`);
  if (unused.length > 0)
    printMessage(`No file is read, so ${allOf(unused)} ${unused.length > 1 ? 'were' : 'was'} not used.`);
}
