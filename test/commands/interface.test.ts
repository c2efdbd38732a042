/** Which language each front end speaks. */
import { expect, test } from 'vitest';
import { loadTranslate } from '../../source/messages/catalogues.ts';
import { describeProblem } from '../../source/messages/problem-text.ts';
import { program } from '../drivers/program.ts';
import { KEYS, openTerminal } from '../drivers/terminal.ts';

const de = loadTranslate('de');
const ru = loadTranslate('ru');
const GERMAN = { LC_ALL: 'de_AT.UTF-8' };
const FIG = ['play', '--word', 'fig'];

test.each([
  [GERMAN, de('menu-play-about')],
  [{ LC_ALL: '', LC_MESSAGES: 'ru_RU.UTF-8', LANG: 'de_DE.UTF-8' }, ru('menu-play-about')],
  [{ LC_ALL: 'ja_JP.UTF-8' }, 'Guess a new word'],
  [{ ...GERMAN, LANGUAGE: 'gl:ru:en' }, ru('menu-play-about')],
  [{ LC_ALL: 'C' }, 'Guess a new word'],
])('with %j, the menu says %s', async (env, text) => {
  expect(await openTerminal({ env }).shows('❯')).toContain(text);
});

test('--interface holds for one run', async () => {
  const game = openTerminal({ args: ['--interface', 'Russian'], env: GERMAN });
  await game.shows(`❯ ${ru('menu-play-label')}`);
  expect(program(game.home).json('settings')).toMatchObject({ interface: 'auto', language: 'en' });
});

test('a script gets English, whatever the system and the setting, unless it asks', () => {
  const game = program(undefined, GERMAN);
  expect(game.run('settings set interface Deutsch').status).toBe(0);
  expect(game.run(FIG, 'f\ni\ng\n').out).toContain('You won! The word was: fig');
  expect(game.run('play --list nothing').err).toContain('There is no list');
  expect(game.run('stats').out).toContain('has not');
  expect(game.run('--help').out).toContain('the language of the menus');
  expect(game.run([...FIG, '--interface', 'ru'], 'f\ni\ng\n').out).toContain(ru('plain-won', { word: 'fig' }));
});

test('on a terminal, plain mode follows the setting and not the system', async () => {
  const args = [...FIG, '--plain'];
  const first = openTerminal({ args, env: GERMAN });
  await first.shows('Enter a letter');
  const { home, run } = program();
  run('settings set interface ru');
  expect(await openTerminal({ args, home, env: GERMAN }).shows('[]')).toContain(ru('plain-word', { board: '_ _ _' }));
});

test('a game that cannot start says why in the language of the screen', async () => {
  const game = openTerminal({ args: ['play', '--list', 'x'], columns: 200, env: GERMAN });
  expect(await game.ended).toMatchObject({ exitCode: 1 });
  expect(game.text()).toContain(describeProblem(de, { code: 'noSuchList', name: 'x' }));
});

test.each([
  ['play --interface ja', '--interface cannot be "ja"'],
  ['play --word fig --language xx', '--language cannot be "xx"'],
  ['words create x --language Elvish', '--language cannot be "Elvish"'],
])('%s is refused', (args, message) => {
  expect(program().run(args)).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});

test.each([[[]], [['play']], [['daily']], [['quest']]])(
  'on a Russian system, the full screen of %j has Russian words, and the commands keep English',
  async (args) => {
    const env = { LC_ALL: 'ru_RU.UTF-8' };
    const game = openTerminal({ args, env });
    await game.shows('HANGMAN');
    // The menu, and the quest's first choice of a word.
    if (args.length === 0 || args[0] === 'quest') game.type(KEYS.enter);
    await game.shows(/й +ц +у +к/);
    expect(program(game.home, env).json('settings').language).toBe('en');
  },
);

test('after the languages are chosen, the menu does not stand on Quit', async () => {
  const game = openTerminal({ env: { LC_ALL: 'ru_RU.UTF-8' } });
  await game.shows(ru('menu-play-label'));
  game.type(KEYS.end + KEYS.up + KEYS.enter.repeat(2));
  await game.shows(ru('languages-words'));
  game.type(KEYS.enter);
  expect(await game.shows(ru('menu-quit-label'))).not.toContain(`❯ ${ru('menu-quit-label')}`);
});

test('a child who reads no English finds Russian, and gets Russian words', async () => {
  const game = openTerminal({ columns: 40, rows: 10 });
  await game.shows('❯ Play');
  game.type(KEYS.end + KEYS.up);
  await game.shows(/❯ .*Русский/);
  game.type(KEYS.enter + KEYS.end + KEYS.up + KEYS.up);
  await game.shows('❯ Русский');
  game.type(KEYS.enter);
  await game.shows(ru('languages-words'));
  game.type(KEYS.enter + KEYS.home);
  await game.shows(`❯ ${ru('menu-play-label')}`);
  expect(program(game.home).json('settings')).toMatchObject({ interface: 'ru', language: 'ru' });
});
