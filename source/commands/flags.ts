/** Checks the values of the flags that several commands share. */

import { UsageError } from '../errors.ts';
import { oneOf, quoted } from '../messages/en/grammar.ts';
import { findLanguage } from '../storage/languages.ts';
import {
  describeChoices,
  parseSetting,
  type SettingKey,
  type Settings,
  type SettingValue,
} from '../storage/settings-schema.ts';
import { LAYOUTS, type Layout, type ReadOptions } from '../words/reading.ts';
import type { Call } from './command.ts';

/** The error for a value that a flag or setting cannot take. */
export function badValue(name: string, value: string, expected: string): UsageError {
  return new UsageError(`${name} cannot be ${quoted(value)}; use ${expected}.`);
}

/** The value of a setting, typed under the given name. */
export function settingValue(name: string, key: SettingKey, text: string): SettingValue {
  const value = parseSetting(key, text);
  if (value === undefined) throw badValue(name, text, describeChoices(key));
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

/** The stored settings, overruled by the flags. */
export function settingsFor(call: Call): Settings {
  const given = (['rules', 'difficulty', 'lives'] as const).flatMap((key) => {
    const text = call.flags[key];
    return text === undefined ? [] : [[key, settingValue(`--${key}`, key, text)] as const];
  });
  const language = languageFlag(call);
  return { ...call.store.settings.get(), ...Object.fromEntries(given), ...(language && { language }) };
}

/** The flags that overrule the reader. */
export function readOptions({ flags }: Call): ReadOptions {
  const matching = (flag: string, form: RegExp, expected: string): string | undefined => {
    const value = flags[flag];
    if (value !== undefined && !form.test(value)) throw badValue(`--${flag}`, value, expected);
    return value;
  };
  const layouts = Object.keys(LAYOUTS);
  const header = matching('header', /^(yes|no)$/, 'yes or no');
  const sheet = matching('sheet', /^[1-9]\d*$/, 'a number from 1');
  return {
    layout: matching('layout', new RegExp(`^(${layouts.join('|')})$`), oneOf(layouts)) as Layout | undefined,
    header: header === undefined ? undefined : header === 'yes',
    columns: matching('columns', /^([1-9]\d*|[a-z])(,([1-9]\d*|[a-z]))?$/i, 'one or two columns, such as 2,1 or B,A')
      ?.split(',')
      .map((at) => (Number(at) || Number.parseInt(at, 36) - 9) - 1),
    encoding: flags.encoding,
    sheet: sheet === undefined ? undefined : Number(sheet) - 1,
    cutClues: 'cut-clues' in flags,
  };
}
