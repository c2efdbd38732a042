/** Takes over the `settings.ini` of the Python hangman that this game succeeds. */

import path from 'node:path';
import { parse } from 'ini';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { UserError } from '../../errors.ts';
import type { Problem } from '../../problems.ts';
import { naming, readListFrom, readSource } from '../../storage/files.ts';
import { allowedFor, parseSetting, type SettingKey, type Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { findFile } from '../../storage/typed-paths.ts';
import { decode } from '../../words/decode.ts';
import type { Reading } from '../../words/reading.ts';
import { findList } from '../lists/catalog.ts';
import { addEntries } from '../lists/editing.ts';

const KEYS: Readonly<Record<string, SettingKey>> = { difficulty: 'difficulty', max_tries: 'lives', username: 'name' };

/** The keys of every section, in lower case, read as Python reads them. */
function valuesOf(text: string): Map<string, string> {
  // Python also allows `key: value`, and takes backslashes, # and ; in a value as they stand.
  const quotedValues = text.replace(
    /^[ \t]*(\w+)[ \t]*[=:](.*)$/gm,
    (_, key: string, value: string) =>
      `${key.toLowerCase()}=${JSON.stringify(
        value
          .replace(/(?<=^\s*\d+)\s+[#;].*/, '')
          .trim()
          .replace(/^(["'])(.*)\1$/, '$2'),
      )}`,
  );
  const flatten = (section: object): [string, string][] =>
    Object.entries(section).flatMap(([key, value]: [string, unknown]): [string, string][] =>
      typeof value === 'object' ? flatten(value ?? {}) : [[key, `${value as string | boolean}`]],
    );
  return new Map(flatten(parse(quotedValues.replace(/^[ \t]+/gm, ''))).filter(([, value]) => value !== ''));
}

export interface PythonImport {
  readonly changes: Partial<Settings>;
  readonly reading?: Reading;
  /** What could not be taken over. */
  readonly warnings: readonly Problem[];
}

/** Imports the settings and the word list that they name. What is at fault is left out, with a warning. */
export async function importPythonSettings(store: Store, file: string): Promise<PythonImport> {
  const source = await readSource(file);
  const values = await naming(source, () => valuesOf(decode(source.bytes).text));
  const changes: Record<string, unknown> = {};
  const warnings: Problem[] = [];
  for (const [from, key] of Object.entries(KEYS)) {
    const text = values.get(from);
    if (text === undefined) continue;
    const value = parseSetting(key, key === 'difficulty' ? (DIFFICULTIES[Number(text)] ?? text) : text);
    const allowed = key === 'difficulty' ? { names: ['0', '1', '2'] } : allowedFor(key);
    if (value === undefined) warnings.push({ code: 'badPythonSetting', key: from, text, allowed });
    else changes[key] = value;
  }
  const wordlist = values.get('wordlist')?.replaceAll('\\', '/');
  let reading: Reading | undefined;
  try {
    if (wordlist) {
      reading = await readListFrom(await readSource(findFile(path.dirname(file), wordlist)));
      const { language } = store.settings.get();
      const stem = path.parse(wordlist).name.slice(0, 30);
      const name = (findList(store, stem, language)?.kind ?? 'user') === 'user' ? stem : `my ${stem}`;
      addEntries(store, name, language, reading.entries);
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
