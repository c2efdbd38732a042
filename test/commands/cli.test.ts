import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { parseCommandLine } from '../../source/commands/parse.ts';
import { COMMANDS } from '../../source/commands/table.ts';
import { today } from '../../source/game/today.ts';
import { fixture, program } from '../drivers/program.ts';

test('--version and --help go to standard output', () => {
  const { run } = program();
  expect(run('--version')).toEqual({ status: 0, out: `${manifest.version}\n`, err: '' });
  expect(run('--help')).toMatchObject({ status: 0, out: expect.stringContaining('words import FILE|-') });
});

test.each(Object.entries(COMMANDS))('%s has help, with examples that parse', (name, command) => {
  expect(parseCommandLine([...name.split(' '), '--help']).text).toContain(`Examples:\n  hangman ${name}`);
  for (const example of command.examples) {
    expect(parseCommandLine(example.replace(/ > .*/, '').match(/"[^"]*"|\S+/g)).command).toBe(command);
  }
});

test.each([
  ['dance', 2, 'no command "dance"'],
  ['play --colour', 2, 'no flag "--colour"'],
  ['play --word', 2, 'needs a value'],
  ['play --word 123', 2, 'no letter'],
  ['play --lives 0', 2, 'from 1 to 100'],
  ['play --list nowhere', 1, 'no list called'],
  ['play --list custom', 1, 'no words to play'],
  ['daily --date 2026-02-30', 2, '--date cannot be'],
  ['words add', 2, 'needs WORD'],
  ['words add 123', 1, 'no letter'],
  ['words remove zzzz', 1, 'not in any list'],
  ['words create animals', 1, 'built-in list'],
  ['settings get colour', 2, 'no setting'],
  ['settings set theme \x1b[2Jpink', 2, 'cannot be "pink"'],
  ['solve _a_ --missed a', 2, 'both'],
])('%j ends with status %i and one sentence', (args, status, cause) => {
  const run = program().run(args);
  expect(run).toMatchObject({ status, out: '', err: expect.stringMatching(/^[^\n]+; [^\n]+\.\n$/) });
  expect(run.err).toContain(cause);
});

test('settings are set, imported and reset', () => {
  const game = program();
  game.run('settings set picture Snowman');
  game.run(['settings', 'import', fixture('samples', 'python-hangman', 'settings.ini')]);
  expect(game.run('settings get picture')).toEqual({ status: 0, out: 'snowman\n', err: '' });
  expect(game.json('settings get lives')).toBe(7);
  const name = game.json('settings get name');
  game.run('settings reset');
  expect(game.json('settings')).toEqual({ ...program().json('settings'), name });
});

test('a reset is for the current player alone, who stays', () => {
  const game = program();
  for (const change of ['set lives 3', 'set name Kid', 'set picture snowman', 'reset']) game.run(`settings ${change}`);
  expect(game.json('settings')).toMatchObject({ name: 'Kid', lives: 'auto', picture: 'gallows' });
  game.run('settings set name Player');
  expect(game.json('settings get lives')).toBe(3);
});

test("daily --date gives away neither today's word nor a later one", () => {
  const game = program();
  game.run(`daily --date ${today()}`, '/resign\n');
  expect(game.json('stats')).toMatchObject({ played: 1, won: 0 });
  expect(game.run('daily --date 2999-01-01', '/resign\n')).toMatchObject({ status: 2, out: '' });
});

describe('solve', () => {
  const game = program();
  const dictionary = ['--dictionary', game.file('words.txt', 'cat\ncab\nbat\nrat\ndog\nice cream')];

  test('names the best letter and the words that fit', () => {
    const { out } = game.run(['solve', '_at', '--missed', 'r', ...dictionary]);
    expect(out).toBe('Best letter: b (49% likely)\n2 words fit: cat, bat\n');
    expect(game.json('solve pu__le')).toMatchObject({ words: expect.arrayContaining(['puzzle', 'puddle']) });
  });

  test('answers a line for each line', () => {
    expect(game.run(['solve', '-', ...dictionary], 'ca_ b\nd_g\nice cre_m xy\n').out).toBe('t\no\na\n');
  });

  test('keeps its lines in step past one that it cannot answer, and then fails', () => {
    const run = game.run(['solve', '-', ...dictionary], 'd_g\n\ncat\nd_g\n');
    expect(run).toMatchObject({ status: 1, out: 'o\n\n\no\n', err: expect.stringMatching(/^Line 3: /) });
  });

  test('says what it knows in another language', () => {
    const run = game.run('solve g_to --language es');
    expect(run).toMatchObject({ out: expect.stringContaining('gato'), err: expect.stringContaining('In Spanish') });
  });
});

test('solve - takes a spaced pattern as the argument does', () => {
  const { run, json } = program();
  expect(JSON.parse(run('solve - --json --missed s', '_ a _ t\n').out).count).toBe(json('solve _a_t --missed s').count);
});

test.each([
  ['play --continue --lives 50', 2, 'leave out --lives'],
  ['words stats week.txt --list animals', 2, 'leave one out'],
  ['words add año --language es', 0, 'custom stays in English'],
  ['play --language da', 1, 'no built-in words in Danish'],
  ['play --list dictionary --language de', 1, 'is played in English'],
])('%s says why a flag can have no effect', (args, status, message) => {
  expect(program().run(args)).toMatchObject({ status, err: expect.stringContaining(message) });
});
