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

/** `hangman settings`. */
export function runSettings({ store, flags }: CommandContext): void {
  if ('json' in flags) printJson(store.settings.get());
  else print(formatColumns(Object.entries(store.settings.get())));
}

/** `hangman settings get`. */
export function runSettingsGet({ store, flags, operands }: CommandContext): void {
  const value = store.settings.get()[parseSettingKey(operands[0])];
  if ('json' in flags) printJson(value);
  else print(String(value));
}

/** `hangman settings set`. */
export async function runSettingsSet({ store, operands: [name, text = ''] }: CommandContext): Promise<void> {
  const key = parseSettingKey(name);
  const value = requireSettingValue(key, key, text);
  if (key === 'list' || key === 'language')
    (await import('../game/players/settings.ts')).changeSetting(store, key, value);
  else store.settings.set({ [key]: value });
  printMessage(`${key} is now ${store.settings.get()[key]}.`);
}

/** `hangman settings reset`. The player stays, and the others keep their settings. */
export function runSettingsReset({ store }: CommandContext): void {
  store.settings.reset();
  printMessage('Every setting is back to its default.');
}

/** `hangman settings import`. */
export async function runSettingsImport({ store, operands: [file = ''] }: CommandContext): Promise<void> {
  const [{ importPythonSettings }, { printReadingReport }] = await Promise.all([
    import('../game/players/python-settings.ts'),
    import('./list-file.ts'),
  ]);
  const { changes, reading, warnings } = await importPythonSettings(store, file);
  if (reading) printReadingReport(reading);
  warnings.map((problem) => describeProblem(english, problem)).forEach(printMessage);
  printMessage(
    `Imported ${Object.entries(changes)
      .map(([key, value]) => `${key} ${value}`)
      .join(', ')}.`,
  );
}
