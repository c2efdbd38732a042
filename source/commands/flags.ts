/** Checks the values of the flags that several commands share. */

import { oneOf, quoted } from '../messages/en/grammar.ts';
import { allowedValues } from '../messages/en/problems.ts';
import { findLanguage } from '../storage/languages.ts';
import {
  allowedFor,
  parseSetting,
  type SettingKey,
  type Settings,
  type SettingValue,
} from '../storage/settings-schema.ts';
import { LAYOUTS, type Layout, type ReadOptions } from '../words/reading.ts';
import type { Call } from './command.ts';
import { UsageError } from './errors.ts';

/** The error for a value that a flag or setting cannot take. */
export function badValue(name: string, value: string, expected: string): UsageError {
  return new UsageError(`${name} cannot be ${quoted(value)}; use ${expected}.`);
}

/** The value of a setting, typed under the given name. */
export function settingValue(name: string, key: SettingKey, text: string): SettingValue {
  const value = parseSetting(key, text);
  if (value === undefined) throw badValue(name, text, allowedValues(allowedFor(key)));
  return value;
}

/** The language that `--language` names, if it is given. */
export function languageFlag({ flags: { language } }: Call): string | undefined {
  const tag = language === undefined ? undefined : findLanguage(language);
  if (language !== undefined && !tag) throw badValue('--language', language, 'a tag such as en, fr or sv');
  return tag;
}

/** Makes the player that `--player` names the current one for this run. */
export function choosePlayer({ store, flags: { player } }: Call): void {
  if (player !== undefined) store.players.playAs(String(settingValue('--player', 'name', player)));
}

/** The settings that the flags overrule. */
export function settingOverridesOf(call: Call): Partial<Settings> {
  const given = (['rules', 'difficulty', 'lives'] as const).flatMap((key) => {
    const text = call.flags[key];
    return text === undefined ? [] : [[key, settingValue(`--${key}`, key, text)] as const];
  });
  const language = languageFlag(call);
  return { ...Object.fromEntries(given), ...(language && { language }) };
}

/** The stored settings, overruled by the flags. */
export function settingsFor(call: Call): Settings {
  return { ...call.store.settings.get(), ...settingOverridesOf(call) };
}

/** The flags that overrule the reader. */
export function readOptions({ flags }: Call): ReadOptions {
  const matching = (flag: string, form: RegExp, expected: string): string | undefined => {
    const value = flags[flag];
    if (value !== undefined && !form.test(value)) throw badValue(`--${flag}`, value, expected);
    return value;
  };
  const header = matching('header', /^(yes|no)$/, 'yes or no');
  const sheet = matching('sheet', /^[1-9]\d*$/, 'a number from 1');
  return {
    layout: matching('layout', new RegExp(`^(${LAYOUTS.join('|')})$`), oneOf(LAYOUTS)) as Layout | undefined,
    header: header === undefined ? undefined : header === 'yes',
    columns: matching('columns', /^([1-9]\d*|[a-z])(,([1-9]\d*|[a-z]))?$/i, 'one or two columns, such as 2,1 or B,A')
      ?.split(',')
      .map((at) => (Number(at) || Number.parseInt(at, 36) - 9) - 1),
    encoding: flags.encoding,
    sheet: sheet === undefined ? undefined : Number(sheet) - 1,
    cutClues: 'cut-clues' in flags,
  };
}
