/** The built program, end to end on a real pseudo-terminal. */
import { describe, expect, test } from 'vitest';
import { LAUNCHER, program } from '../drivers/program.ts';
import { unwritableFolder } from '../drivers/store.ts';
import { KEYS, openTerminal, pasted } from '../drivers/terminal.ts';

const { end, enter, escape, right, up } = KEYS;
const APPLE = ['play', '--word', 'apple'];
const COLOUR = /\[(?:[34][0-8]|9[0-7])[;m]/;

function expectRestored({ screen, output }) {
  expect(screen.buffer.active.type).toBe('normal');
  expect(screen.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
  expect(output().lastIndexOf('[?25h')).toBeGreaterThan(output().lastIndexOf('[?25l'));
}

test('a newcomer adds a word, changes the difficulty, quits, and finds it all next time', async () => {
  const first = openTerminal();
  await first.shows('❯ Play');
  first.type(`jjjjjj${enter}aquokka${enter}Smiles a lot${enter}${escape}`);
  await first.shows('1 of 1 word');
  first.type(enter);
  await first.shows('_ _ _ _ _ _');
  first.type(escape);
  await first.shows('1 of 1 word');
  first.type(escape);
  await first.shows('❯ Continue');
  first.type(`${end}${up}${up}${enter}${right}${escape}`);
  await first.shows('All words · Hard');
  first.type(end + enter);
  expect(await first.ended).toMatchObject({ exitCode: 0 });
  expectRestored(first);

  const second = openTerminal({ home: first.home });
  await second.shows('All words · Hard');
  second.type(`jj${enter}`);
  await second.shows('❯ Custom words');
  second.type(`${enter}quoka`);
  await second.shows(/q u o k k a[^]*Smiles a lot[^]*You won!/);
});

test("the terminal's cursor stands at a field's caret, and is hidden elsewhere", async () => {
  const game = openTerminal({ args: APPLE });
  const beforeCursor = () => {
    const { cursorX, cursorY } = game.screen.buffer.active;
    return game.screen.buffer.active.getLine(cursorY).translateToString(false, 0, cursorX);
  };
  const isShown = () => game.output().lastIndexOf('[?25h') > game.output().lastIndexOf('[?25l');
  await game.shows('♥ ♥');
  game.type(`${enter}猫ab${KEYS.left}`);
  await game.shows(() => beforeCursor().endsWith('Your answer  猫a'));
  expect(isShown()).toBe(true);
  game.type(escape);
  await game.shows('♥ ♥');
  expect(isShown()).toBe(false);
});

test('keys in one burst keep their order, and the screen is never cleared', async () => {
  const game = openTerminal({ args: APPLE });
  await game.shows('_ _ _ _ _');
  game.type(`z${up}${pasted('xy')}p\x1b[1;5Ic${enter}apx${KEYS.backspace}ple${enter}`);
  await game.shows(/You won! +★ ★ ★ +Score 15/);
  expect(game.output()).not.toMatch(/\[[23]J/);
});

test('flags hold for the words after a chosen one', async () => {
  const game = openTerminal({ args: [...APPLE, '--difficulty', 'hard', '--rules', 'budget'] });
  await game.shows('Guesses');
  game.type(`aple${enter}`);
  await game.shows((frame) => /Hard · Budget[^]*Guesses/.test(frame) && !frame.includes('Chosen word'));
});

test("a class's seeded order outlasts the menu, and a setting overrules only its own flag", async () => {
  const list = program().file('week.txt', 'alpha\nbravo\ncharlie\ndelta\necho');
  const args = ['play', '--list', list, '--seed', 'friday', '--difficulty', 'hard'];
  const giveUp = `${KEYS.tab}${end}${enter}`;
  const wordsOf = async (game, ...steps) => {
    const words = [];
    for (const keys of steps) {
      await game.shows(/♥ ♥|You gave up/);
      game.type(keys + giveUp);
      const wordIn = (frame) => /^(?:[a-z] ){3,}[a-z]$/m.exec(frame)?.[0];
      words.push(wordIn(await game.shows((frame) => frame.includes('You gave up') && !words.includes(wordIn(frame)))));
    }
    return words;
  };
  const straight = await wordsOf(openTerminal({ args }), '', enter, enter);
  const game = openTerminal({ args });
  expect(await wordsOf(game, `z${escape}${enter}`, enter, `${escape}${enter}`)).toEqual(straight);
  game.type(escape);
  await game.shows(/week.txt · Hard[^]*❯ Play/);
  game.type(`${end}${up}${up}${enter}${KEYS.left}${escape}`);
  await game.shows('week.txt · Easy');
});

test('a chosen word starts at once, even if another was left unfinished', async () => {
  const first = openTerminal({ args: APPLE });
  await first.shows('♥ ♥');
  first.type(`p${KEYS.ctrlC}`);
  await first.ended;
  const second = openTerminal({ home: first.home, args: ['play', '--word', 'fig'] });
  expect(await second.shows('Chosen word')).not.toContain('_ p p');
});

test('a resize is drawn at once, and too small a window keeps the round', async () => {
  const game = openTerminal({ args: APPLE });
  await game.shows('♥ ♥');
  game.type('p');
  await game.shows('_ p p _ _');
  game.resize(30, 8);
  await game.shows('too small');
  game.resize(160, 50);
  await game.shows(new RegExp(`╭─{158}╮[^]*_ p p _ _[^]*╰─{158}╯\n.*Tab hints.*$`));
});

test.each([
  [{ CI: 'true' }, true],
  [{ NO_COLOR: '1' }, false],
])('with %j it draws, and colour is %s', async (env, hasColour) => {
  const game = openTerminal({ args: APPLE, env });
  await game.shows('♥ ♥');
  expect(COLOUR.test(game.output())).toBe(hasColour);
});

test('a screen reader gets a whole round and no art', async () => {
  const game = openTerminal({ env: { INK_SCREEN_READER: 'true' }, args: APPLE });
  await game.shows('Word: blank blank');
  game.type('pz');
  await game.shows(/Word: blank p p blank blank[^]*Lives: 5 of 6/);
  game.type('ale');
  await game.shows('You won!');
  game.type(KEYS.tab);
  await game.shows('Skill');
  game.type(`${enter}${enter}${KEYS.tab}${end}${enter}`);
  expect(await game.shows('You gave up')).not.toMatch(/^Word:.*blank/m);
  game.type(escape);
  await game.shows('Daily word');
  game.type(`${end}kkk${enter}`);
  await game.shows('Played');
  // The question about widths comes before the first frame, which covers its sign.
  expect(game.output().split('[6n')[1]).not.toMatch(/[█▀▄│╭♥■★]/);
});

test('a screen reader gets a long page whole, a window at a time', async () => {
  const game = openTerminal({ env: { INK_SCREEN_READER: 'true' }, columns: 40, rows: 10 });
  await game.shows('❯ Play');
  game.type('?');
  await game.shows(/Keys here[^]*↓ more/);
  game.type(KEYS.pagedown.repeat(9));
  await game.shows(/never lies\.[^]*Esc back/);
});

test('TERM=dumb plays line by line', async () => {
  const game = openTerminal({ args: ['play', '--word', 'a'], env: { TERM: 'dumb' } });
  await game.shows('Enter a letter:');
  game.type(`a${enter}`);
  await game.shows(/Enter a letter: a\nGood guess![^]*You won!/);
  expect(game.output()).not.toContain(escape);
});

test('it says when it is not saving, and after the exit that a change is lost', async () => {
  const game = openTerminal({ home: unwritableFolder() });
  expect(await game.shows('❯ Play')).toContain('not saving');
  game.type(`${end}${up}${up}${enter}${right}`);
  await game.shows(/Difficulty.*Hard/);
  game.type(KEYS.ctrlC);
  await game.ended;
  expect(game.text()).toContain('could not be saved');
});

test("the daily word's line is shared, and printed after the exit", async () => {
  const game = openTerminal({ args: ['daily', '--date', '2026-12-25'] });
  await game.shows('Daily #1090');
  game.type(`z${enter}rumpelstiltskin${enter}s${KEYS.ctrlC}`);
  await game.ended;
  const line = 'Hangman Daily #1090 (en) ⬛🟩 won with 1 miss';
  expect(game.output()).toContain(`]52;c;${Buffer.from(line).toString('base64')}`);
  expect(game.output().split('[?1049l').at(-1).trim()).toBe(line);
});

describe.skipIf(process.platform === 'win32')('with signals', () => {
  test.each([
    ['Ctrl+C', 0],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['a crash', 1],
  ])('the terminal is restored after %s', async (how, status) => {
    const crash = program().file('crash.cjs', 'process.on("SIGUSR2", () => { throw new Error("boom"); })');
    const script =
      'was=$(stty -g); sh -c \'echo $$; exec "$@"\' sh "$@"; echo "status $?"; [ "$was" = "$(stty -g)" ] && echo same';
    const game = openTerminal({ command: ['sh', '-c', script, 'sh', process.execPath, '-r', crash, LAUNCHER] });
    await game.shows('❯ Play');
    if (how === 'Ctrl+C') game.type(KEYS.ctrlC);
    else process.kill(Number.parseInt(game.output(), 10), how === 'a crash' ? 'SIGUSR2' : how);
    await game.ended;
    expect(game.text().trim()).toMatch(
      new RegExp(`^\\d+\n${how === 'a crash' ? '.*boom.*\n' : ''}status ${status}\nsame$`),
    );
    expectRestored(game);
  });

  test('Ctrl+Z gives the shell back, and fg the round', async () => {
    const shell = openTerminal({ command: ['bash', '--norc', '-i'], env: { PS1: 'ready> ', HISTFILE: '' } });
    shell.type(`'${process.execPath}' '${LAUNCHER}' play --word apple${enter}`);
    await shell.shows('♥ ♥');
    shell.type(`p${KEYS.ctrlZ}`);
    await shell.shows(/Stopped[^]*ready>/);
    expect(shell.screen.buffer.active.type).toBe('normal');
    shell.type(`fg${enter}`);
    await shell.shows('_ p p _ _');
    shell.type('a');
    await shell.shows('a p p _ _');
  });

  test.each(['SIGKILL', 'SIGHUP'])('a round survives %s', async (signal) => {
    const { home, run } = program();
    run('words add apple');
    const first = openTerminal({ home, args: ['play', '--list', 'custom'] });
    await first.shows('♥ ♥');
    first.type('pz');
    const before = await first.shows(/There is no z[^]*♥ ♡/);
    first.child.kill(signal);
    await first.ended;
    const second = openTerminal({ home });
    await second.shows('❯ Continue');
    second.type(enter);
    expect(await second.shows('There is no z')).toBe(before);
  });

  test('in plain mode, /resign asks before it ends a quest', async () => {
    const game = openTerminal({ args: ['quest', '--seed', 'abc', '--plain'] });
    await game.shows('Choose:');
    game.type('1\r/resign\r');
    await game.shows('This ends the whole quest');
    game.type('n\rq\r');
    await game.shows("['q']");
    game.type('/resign\ry\r');
    await game.shows('Quest over: 0 of 10 words');
  });

  test('a quest survives SIGKILL', async () => {
    const first = openTerminal({ args: ['quest', '--seed', 'abc'] });
    await first.shows('Which way?');
    first.type(`${enter}xj`);
    const before = await first.shows('Missed  x j');
    first.child.kill('SIGKILL');
    await first.ended;
    expect(await openTerminal({ home: first.home, args: ['quest', '--continue'] }).shows('Missed  x j')).toBe(before);
  });

  test('a terminal that goes away ends the process, even with no signal', async () => {
    const deaf = program().file(
      'deaf.cjs',
      'const on = process.on.bind(process); on("SIGHUP", () => {}); process.on = (name, act) => name === "SIGHUP" ? process : on(name, act);',
    );
    const game = openTerminal({ command: [process.execPath, '-r', deaf, LAUNCHER] });
    await game.shows('❯ Play');
    game.child.destroy();
    expect(await game.ended).toMatchObject({ exitCode: 1 });
  });
});
