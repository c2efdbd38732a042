/** The `settings` commands. */

import { english } from '../messages/catalogues.ts';
import { oneOf, quoted } from '../messages/english.ts';
import { describeProblem } from '../messages/problem-text.ts';
import { SETTING_KEYS, type SettingKey } from '../storage/settings-schema.ts';
import { columns } from './columns.ts';
import type { Call } from './command.ts';
import { UsageError } from './errors.ts';
import { settingValue } from './flags.ts';
import { print, printJson, say } from './output.ts';

function keyOf(text = ''): SettingKey {
  const key = SETTING_KEYS.find((known) => known === text.toLowerCase());
  if (!key) throw new UsageError(`There is no setting ${quoted(text)}; use ${oneOf(SETTING_KEYS)}.`);
  return key;
}

/** `hangman settings`. */
export function show({ store, flags }: Call): void {
  if ('json' in flags) printJson(store.settings.get());
  else print(columns(Object.entries(store.settings.get())));
}

/** `hangman settings get`. */
export function get({ store, flags, operands }: Call): void {
  const value = store.settings.get()[keyOf(operands[0])];
  if ('json' in flags) printJson(value);
  else print(String(value));
}

/** `hangman settings set`. */
export async function set({ store, operands: [name, text = ''] }: Call): Promise<void> {
  const key = keyOf(name);
  const value = settingValue(key, key, text);
  if (key === 'list' || key === 'language')
    (await import('../game/players/settings.ts')).changeSetting(store, key, value);
  else store.settings.set({ [key]: value });
  say(`${key} is now ${store.settings.get()[key]}.`);
}

/** `hangman settings reset`. The player stays, and the others keep their settings. */
export function reset({ store }: Call): void {
  store.settings.reset();
  say('Every setting is back to its default.');
}

/** `hangman settings import`. */
export async function importIni({ store, operands: [file = ''] }: Call): Promise<void> {
  const [{ importPythonSettings }, { sayReading }] = await Promise.all([
    import('../game/players/python-settings.ts'),
    import('./list-file.ts'),
  ]);
  const { changes, reading, warnings } = await importPythonSettings(store, file);
  if (reading) sayReading(reading);
  warnings.map((problem) => describeProblem(english, problem)).forEach(say);
  say(
    `Imported ${Object.entries(changes)
      .map(([key, value]) => `${key} ${value}`)
      .join(', ')}.`,
  );
}
