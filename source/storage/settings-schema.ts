/** The settings as `settings.schema.json` defines them: their keys, defaults, choices and validation. */

import schema from '../../settings.schema.json' with { type: 'json' };
import type { Spelling } from '../engine/letters.ts';
import type { Difficulty, RuleName } from '../engine/rules.ts';
import type { Allowed, Problem } from '../problems.ts';
import { clean } from '../words/entry.ts';
import { builtInLanguages, interfaceLanguages } from './languages.ts';

/** One player's validated settings. */
export interface Settings extends Spelling {
  readonly difficulty: Difficulty;
  readonly rules: RuleName;
  readonly lives: 'auto' | number;
  readonly list: string;
  /** `auto`, or the tag of an interface language. */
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

/** Each setting's JSON Schema. */
export const SETTING_DEFINITIONS: Readonly<Record<SettingKey, Definition>> = schema.properties;
export const SETTING_KEYS = Object.keys(SETTING_DEFINITIONS) as readonly SettingKey[];
export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTING_DEFINITIONS[key].default]),
) as unknown as Settings;

/** Returns every value that a setting may take, or `undefined` if it is free text. */
export function settingChoices(key: SettingKey): readonly SettingValue[] | undefined {
  if (key === 'language') return [...new Set([DEFAULT_SETTINGS.language, ...builtInLanguages()])];
  if (key === 'interface') return [DEFAULT_SETTINGS.interface, ...interfaceLanguages()];
  const { enum: names, anyOf } = SETTING_DEFINITIONS[key];
  return (
    names ??
    anyOf?.flatMap<SettingValue>(
      ({ const: name, minimum = 0, maximum = 0 }) =>
        name ?? Array.from({ length: maximum - minimum + 1 }, (_, offset) => minimum + offset),
    )
  );
}

/** Returns a description of a setting's valid values, for use in a message. */
export function allowedValues(key: SettingKey): Allowed {
  const { anyOf, maxLength } = SETTING_DEFINITIONS[key];
  const { minimum, maximum } = anyOf?.find((choice) => 'minimum' in choice) ?? {};
  const names = settingChoices(key)?.filter((choice) => typeof choice === 'string') ?? [];
  return { names, maxLength, range: minimum && maximum ? [minimum, maximum] : undefined };
}

/** Returns the notice that a stored value is invalid and the default is used. */
export function fallbackNotice(key: SettingKey): Problem {
  return { code: 'badStoredSetting', key, allowed: allowedValues(key), fallback: String(DEFAULT_SETTINGS[key]) };
}

/** Parses typed or stored input as a setting's value. Returns `undefined` if it is invalid. */
export function parseSetting(key: SettingKey, input: unknown): SettingValue | undefined {
  if (typeof input !== 'string' && typeof input !== 'number') return undefined;
  const text = clean(String(input));
  const choices = settingChoices(key);
  if (choices) return choices.find((choice) => String(choice) === text.toLowerCase());
  const hasValidLength = text !== '' && Array.from(text).length <= (SETTING_DEFINITIONS[key].maxLength ?? 0);
  return hasValidLength && typeof input === 'string' ? text : undefined;
}
