/** Imports the `settings.ini` of the Python hangman that this game replaces. */

import path from 'node:path';
import { parse } from 'ini';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { UserError } from '../../errors.ts';
import type { Problem } from '../../problems.ts';
import { readListFrom, readSource, withSourceInErrors } from '../../storage/files.ts';
import { allowedValues, parseSetting, type SettingKey, type Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { findFile } from '../../storage/typed-paths.ts';
import { decode } from '../../words/decode.ts';
import { joinMeanings } from '../../words/duplicates.ts';
import type { Reading } from '../../words/reading.ts';
import { findList } from '../lists/catalog.ts';
import { addEntries } from '../lists/editing.ts';

const SETTING_BY_PYTHON_KEY: Readonly<Record<string, SettingKey>> = {
  difficulty: 'difficulty',
  max_tries: 'lives',
  username: 'name',
};

const MAX_IMPORTED_NAME_LENGTH = 30;

/** Removes a comment after a number, and the spaces and quotes around a value. */
function cleanValue(value: string): string {
  const withoutComment = value.replace(/(?<=^\s*\d+)\s+[#;].*/, '');
  return withoutComment.trim().replace(/^(["'])(.*)\1$/, '$2');
}

/** Parses an INI file as Python does. Returns the non-empty values of all sections, with their keys in lower case. */
function parsePythonIni(text: string): Map<string, string> {
  // Python also allows `key: value`, and treats backslashes, # and ; in a value literally. So quote each value for `ini`.
  const quotedValues = text.replace(
    /^[ \t]*(\w+)[ \t]*[=:](.*)$/gm,
    (_, key: string, value: string) => `${key.toLowerCase()}=${JSON.stringify(cleanValue(value))}`,
  );
  const flatten = (section: object): [string, string][] =>
    Object.entries(section).flatMap(([key, value]: [string, unknown]): [string, string][] =>
      typeof value === 'object' ? flatten(value ?? {}) : [[key, `${value as string | boolean}`]],
    );
  return new Map(flatten(parse(quotedValues.replace(/^[ \t]+/gm, ''))).filter(([, value]) => value !== ''));
}

/** The result of an import: the settings that were changed, and the word list that was read. */
export interface PythonImport {
  readonly changes: Partial<Settings>;
  readonly reading?: Reading;
  /** Why some values could not be imported. */
  readonly warnings: readonly Problem[];
}

/** Imports the settings and the word list that they name. An invalid value is skipped with a warning. */
export async function importPythonSettings(store: Store, file: string): Promise<PythonImport> {
  const source = await readSource(file);
  const values = await withSourceInErrors(source, () => parsePythonIni(decode(source.bytes).text));
  const changes: Record<string, unknown> = {};
  const warnings: Problem[] = [];
  for (const [pythonKey, key] of Object.entries(SETTING_BY_PYTHON_KEY)) {
    const text = values.get(pythonKey);
    if (text === undefined) continue;
    const value = parseSetting(key, key === 'difficulty' ? (DIFFICULTIES[Number(text)] ?? text) : text);
    const allowed = key === 'difficulty' ? { names: ['0', '1', '2'] } : allowedValues(key);
    if (value === undefined) warnings.push({ code: 'badPythonSetting', key: pythonKey, text, allowed });
    else changes[key] = value;
  }
  const wordlist = values.get('wordlist')?.replaceAll('\\', '/');
  let reading: Reading | undefined;
  try {
    if (wordlist) {
      const { language } = store.settings.get();
      reading = await readListFrom(await readSource(findFile(path.dirname(file), wordlist)), {
        cutClues: true,
        language,
      });
      const stem = path.parse(wordlist).name.slice(0, MAX_IMPORTED_NAME_LENGTH);
      const existing = findList(store, stem, language);
      const name = existing && existing.kind !== 'user' ? `my ${stem}` : stem;
      addEntries(store, name, language, joinMeanings(reading).entries);
      changes.list = name;
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warnings.push(error.problem);
  }
  if (Object.keys(changes).length === 0) {
    throw new UserError(warnings[0] ?? { code: 'noPythonSettings', source });
  }
  store.settings.set(changes);
  return { changes, reading, warnings };
}
