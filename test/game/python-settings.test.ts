import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../source/errors.ts';
import { importPythonSettings } from '../../source/game/players/python-settings.ts';
import { english } from '../../source/messages/catalogues.ts';
import { describeProblem } from '../../source/messages/problem-text.ts';
import { CONTROL, mutated } from '../drivers/mutate.ts';
import { fixture } from '../drivers/program.ts';
import { newStore, readStoredLines } from '../drivers/store.ts';

const SAMPLE = fixture('samples', 'python-hangman', 'settings.ini');

function imported(ini) {
  const store = newStore({ 'old/settings.ini': ini, 'old/new lists/animals.txt': 'yak', 'old/week.txt': 'emu' });
  return importPythonSettings(store, store.home.pathOf('old', 'settings.ini'));
}

test('the sample brings its settings and its list', async () => {
  const store = newStore();
  await importPythonSettings(store, SAMPLE);
  expect(store.settings.get()).toMatchObject({ difficulty: 'hard', lives: 7, name: 'guest', list: 'wordlist' });
  expect(readStoredLines(store.home.folder, store.settings.get().list)).toEqual(['lantern', 'meadow', 'quilt']);
});

test.each([
  ['[MAIN]\nDifficulty: 0\n  MAX_TRIES=9 ; nine', { difficulty: 'easy', lives: 9 }],
  [Buffer.from('\ufeff[main]\r\nusername = "Zoë;1"', 'utf16le'), { name: 'Zoë;1' }],
  ['username = Room #4', { name: 'Room #4' }],
  ['wordlist = New Lists\\ANIMALS.TXT', { list: 'my ANIMALS' }],
  ['wordlist = C:\\Users\\Ann\\week.txt', { list: 'week' }],
  ['wordlist = .\\new lists\\animals.txt', { list: 'my animals' }],
])('file %# is read as Python would read it', async (ini, changes) => {
  expect(await imported(ini)).toMatchObject({ changes, warnings: [] });
});

test('what is at fault is named and left out', async () => {
  const { changes, warnings } = await imported('difficulty = 3\nmax_tries = 0\nusername = A\nwordlist = gone.txt');
  expect(changes).toEqual({ name: 'A' });
  expect(warnings.map((problem) => describeProblem(english, problem)).join('\n')).toMatch(
    /^difficulty is "3".*\nmax_tries is "0".*\n.*gone.txt cannot be read/,
  );
  await expect(imported('[other]\ncolour = red')).rejects.toThrow('noPythonSettings');
});

test('a damaged file gives settings or a clear message', async () => {
  await fc.assert(
    fc.asyncProperty(mutated(fs.readFileSync(SAMPLE)), async (bytes) => {
      const outcome = await imported(bytes).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(UserError);
      else
        expect(
          [outcome.warnings.map((problem) => describeProblem(english, problem)), Object.values(outcome.changes)].join(),
        ).not.toMatch(CONTROL);
    }),
  );
});
