/** The settings as `settings.schema.json` defines them: their keys, defaults, choices and validation. */

import schema from '../../settings.schema.json' with { type: 'json' };
import type { Spelling } from '../engine/letters.ts';
import type { Difficulty, RuleName } from '../engine/rules.ts';
import type { Allowed, Problem } from '../problems.ts';
import { clean } from '../words/entry.ts';
import { builtInLanguages, interfaceLanguages } from './languages.ts';

export interface Settings extends Spelling {
  readonly difficulty: Difficulty;
  readonly rules: RuleName;
  readonly lives: 'auto' | number;
  readonly list: string;
  /** `auto`, or the tag of a catalogue. */
  readonly interface: string;
  readonly picture: 'gallows' | 'snowman' | 'balloons' | 'none';
  readonly theme: 'default' | 'high-contrast' | 'mono';
  readonly animation: 'on' | 'off';
  readonly name: string;
}

export type SettingKey = keyof Settings;
export type SettingValue = string | number;

/** The part of JSON Schema that the settings use. A full validator would double the start-up time. */
interface Definition {
  readonly title: string;
  readonly description: string;
  readonly default: SettingValue;
  readonly enum?: readonly string[];
  readonly anyOf?: readonly { readonly const?: string; readonly minimum?: number; readonly maximum?: number }[];
  readonly maxLength?: number;
}

export const SETTING_DEFINITIONS: Readonly<Record<SettingKey, Definition>> = schema.properties;
export const SETTING_KEYS = Object.keys(SETTING_DEFINITIONS) as readonly SettingKey[];
export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTING_DEFINITIONS[key].default]),
) as unknown as Settings;

/** Every value that a setting may take, or `undefined` for free text. */
export function settingChoices(key: SettingKey): readonly SettingValue[] | undefined {
  if (key === 'language') return [...new Set([DEFAULT_SETTINGS.language, ...builtInLanguages()])];
  if (key === 'interface') return [DEFAULT_SETTINGS.interface, ...interfaceLanguages()];
  const { enum: names, anyOf } = SETTING_DEFINITIONS[key];
  return (
    names ??
    anyOf?.flatMap<SettingValue>(
      ({ const: name, minimum = 0, maximum = 0 }) =>
        name ?? Array.from({ length: maximum - minimum + 1 }, (_, at) => minimum + at),
    )
  );
}

/** The values that a setting may take, for a message to name. */
export function allowedValues(key: SettingKey): Allowed {
  const { anyOf, maxLength } = SETTING_DEFINITIONS[key];
  const { minimum, maximum } = anyOf?.find((choice) => 'minimum' in choice) ?? {};
  const names = settingChoices(key)?.filter((choice) => typeof choice === 'string') ?? [];
  return { names, maxLength, range: minimum && maximum ? [minimum, maximum] : undefined };
}

/** The notice for a stored value that a setting cannot take. */
export function fallbackNotice(key: SettingKey): Problem {
  return { code: 'badStoredSetting', key, allowed: allowedValues(key), fallback: String(DEFAULT_SETTINGS[key]) };
}

/** The value that typed or stored input stands for, or `undefined` if the setting cannot take it. */
export function parseSetting(key: SettingKey, input: unknown): SettingValue | undefined {
  if (typeof input !== 'string' && typeof input !== 'number') return undefined;
  const text = clean(String(input));
  const choices = settingChoices(key);
  if (choices) return choices.find((choice) => String(choice) === text.toLowerCase());
  const fits = text !== '' && Array.from(text).length <= (SETTING_DEFINITIONS[key].maxLength ?? 0);
  return fits && typeof input === 'string' ? text : undefined;
}
