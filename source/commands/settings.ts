/** The `settings` commands. */

import { english } from '../messages/catalogues.ts';
import { oneOf, quoted } from '../messages/english.ts';
import { describeProblem } from '../messages/problem-text.ts';
import { SETTING_KEYS, type SettingKey } from '../storage/settings-schema.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { UsageError } from './errors.ts';
import { requireSettingValue } from './flags.ts';
import { print, printJson, printMessage } from './output.ts';

function parseSettingKey(text = ''): SettingKey {
  const key = SETTING_KEYS.find((known) => known === text.toLowerCase());
  if (!key) throw new UsageError(`There is no setting ${quoted(text)}; use ${oneOf(SETTING_KEYS)}.`);
  return key;
}

/** Runs `hangman settings`. */
export function runSettings({ store, flags }: CommandContext): void {
  if ('json' in flags) printJson(store.settings.get());
  else print(formatColumns(Object.entries(store.settings.get())));
}

/** Runs `hangman settings get`. */
export function runSettingsGet({ store, flags, operands }: CommandContext): void {
  const value = store.settings.get()[parseSettingKey(operands[0])];
  if ('json' in flags) printJson(value);
  else print(String(value));
}

/** Runs `hangman settings set`. */
export async function runSettingsSet({ store, operands }: CommandContext): Promise<void> {
  const [keyText, valueText = ''] = operands;
  const key = parseSettingKey(keyText);
  const value = requireSettingValue(key, key, valueText);
  if (key === 'list' || key === 'language') {
    // These two are checked against the word lists, whose code the other settings need not load.
    const { changeSetting } = await import('../game/players/settings.ts');
    changeSetting(store, key, value);
  } else {
    store.settings.set({ [key]: value });
  }
  printMessage(`${key} is now ${store.settings.get()[key]}.`);
}

/** Runs `hangman settings reset`. It keeps the current player's name, and does not affect other players. */
export function runSettingsReset({ store }: CommandContext): void {
  store.settings.reset();
  printMessage('Every setting is back to its default.');
}

/** Runs `hangman settings import`. */
export async function runSettingsImport({ store, operands: [file = ''] }: CommandContext): Promise<void> {
  const { importPythonSettings } = await import('../game/players/python-settings.ts');
  const { printReadingReport } = await import('./list-file.ts');
  const { changes, reading, warnings } = await importPythonSettings(store, file);
  if (reading) printReadingReport(reading);
  for (const warning of warnings) printMessage(describeProblem(english, warning));
  const imported = Object.entries(changes).map(([key, value]) => `${key} ${value}`);
  printMessage(`Imported ${imported.join(', ')}.`);
}
