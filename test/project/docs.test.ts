import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../source/commands/table.ts';
import { allowedValues, SETTING_DEFINITIONS } from '../../source/storage/settings-schema.ts';
import { ROOT } from '../drivers/program.ts';

const page = (name) => fs.readFileSync(path.join(ROOT, 'docs', `${name}.md`), 'utf8');

// Languages are found by their folders, so the manual need not change with them.
const LANGUAGE_KEYS = ['language', 'interface'];

test.each(Object.entries(SETTING_DEFINITIONS))(
  'the manual gives the values of %s, the default first',
  (key, definition) => {
    const values = new RegExp(`^\\| \`${key}\` \\| (.*?) \\|`, 'm').exec(page('settings'))[1];
    const others = LANGUAGE_KEYS.includes(key) ? [] : allowedValues(key).names;
    const named = [...new Set([definition.default, ...others])];
    expect(values.match(/`.*?`/g)).toEqual(named.map((value) => `\`${value}\``));
  },
);

test('the manual names every command and flag', () => {
  const manual = page('commands') + page('word-lists');
  const names = Object.entries(COMMANDS).flatMap(([name, { flags = {} }]) => [
    `hangman ${name}`,
    ...Object.keys(flags).map((flag) => `--${flag}`),
  ]);
  expect(names.filter((name) => !manual.includes(name))).toEqual([]);
});
