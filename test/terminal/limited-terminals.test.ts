/** The built program on a pseudo-terminal that lacks signs, draws characters wide, or is slow to answer. */
import { describe, expect, test } from 'vitest';
import { LAUNCHER, program } from '../drivers/program.ts';
import { KEYS, openTerminal } from '../drivers/terminal.ts';
import { readColumn } from '../drivers/wide-screen.ts';

const { backspace, ctrlC, enter, escape } = KEYS;
const APPLE = ['play', '--word', 'apple'];
const LINUX = { TERM: 'linux' };
const WIDE_ANSWER = '\x1b[1;3R';

function expectWholeBorder({ screen }) {
  for (const column of [0, screen.cols - 1]) expect(readColumn(screen, column)).toMatch(/^ \+\|+\+ +$/);
}

describe.skipIf(process.platform === 'win32')('on the Linux console', () => {
  test('a round has plain signs from its first frame', async () => {
    const game = openTerminal({ args: APPLE, env: LINUX });
    await game.shows('♦ ♦');
    game.type('zaple');
    await game.shows(/You won! +\* /);
    expect(game.output()).not.toMatch(/[▀▄♥♡★☆╭]/);
  });

  test('a text command has plain signs, but not in JSON or when it is piped', async () => {
    const { home, run, file } = program(undefined, LINUX);
    run(['words', 'import', file('signs.txt', 'étoile\t★'), '--list', 'custom']);
    const printed = async (...args) => {
      const command = openTerminal({ home, args, env: LINUX });
      await command.ended;
      return command.output();
    };
    expect(await printed('words', 'show', '--list', 'custom')).toMatch(/étoile +\*/);
    expect(await printed('words', 'show', '--list', 'custom', '--json')).toContain('★');
    expect(run('words show --list custom').out).toMatch(/étoile +★/);
  });
});

describe('where ambiguous-width characters are wide', () => {
  test("after many keys, every letter and blank is in an ordinary terminal's column", async () => {
    // The word is too long for block letters, so both terminals show it as text.
    const args = ['play', '--word', 'counterclockwise'];
    // The picture is left out, because a wide terminal gets another.
    const games = [false, true].map((isWide) => {
      const { home, run } = program();
      run('settings set picture none');
      return openTerminal({ home, args, isWide });
    });
    await Promise.all([games[0].shows('╭─'), games[1].shows('+-')]);
    const steps = [
      ['u', 'u is there'],
      ['z', 'There is no z'],
      ['r', 'r is there'],
      [`${enter}xy`, 'Your answer'],
      [escape, 'a-z guess'],
      ['q', 'There is no q'],
      ['k', 'k is there'],
    ];
    for (const [keys, wanted] of steps) {
      for (const game of games) game.type(keys);
      await Promise.all(games.map((game) => game.shows(wanted)));
      expectWholeBorder(games[1]);
    }
    const [ordinary, wide] = games.map((game) =>
      game
        .text()
        .split('\n')
        .map((line) => line.replace(/[^\w]/g, ' ').trimEnd()),
    );
    expect(wide).toEqual(ordinary);
  });

  test('Cyrillic letters stay, and take two columns each, also in a text field', async () => {
    const game = openTerminal({
      args: ['play', '--word', 'ёжик', '--language', 'ru', '--interface', 'ru'],
      isWide: true,
    });
    await game.shows('+-');
    game.type('жщк');
    await game.shows(/_[ |]+ж[ |]+_[ |]+к/);
    expectWholeBorder(game);
    game.type(`${enter}${'я'.repeat(60)}юю${backspace}`);
    await game.shows(/яю /);
    expectWholeBorder(game);
    const { cursorX, cursorY } = game.screen.buffer.active;
    expect(
      game.screen.buffer.active
        .getLine(cursorY)
        .getCell(cursorX - 2)
        .getChars(),
    ).toBe('ю');
  });

  test('the game does not wait for the answer, and a late one is no key', async () => {
    const game = openTerminal({ args: APPLE, isWide: true, isAnswering: false });
    await game.shows('Chosen word');
    game.type(`${enter}ap`);
    await game.shows(/Your answer +ap/);
    // Until the answer, the wide top border is cut off before its corner.
    expect(game.text()).not.toMatch(/╭─{78}╮/);
    game.type(`${WIDE_ANSWER}ple`);
    await game.shows(/\+-[^]*Your answer +apple /);
    expectWholeBorder(game);
  });
});

describe.skipIf(process.platform === 'win32')('before the terminal has answered', () => {
  test.each(['Ctrl+C', 'SIGTERM'])('%s leaves the answer out of the shell', async (how) => {
    const script = 'sh -c \'echo $$; exec "$@"\' sh "$@"; echo ready; read -r line; echo "got <$line>"';
    const game = openTerminal({ command: ['sh', '-c', script, 'sh', process.execPath, LAUNCHER], isAnswering: false });
    await game.shows('❯ Play');
    if (how === 'Ctrl+C') game.type(ctrlC);
    else process.kill(Number.parseInt(game.output(), 10), how);
    // The frame for a new size shows that the game is still there to read the answer.
    game.resize(70, 24);
    await game.shows(/╭─{68}╮/);
    game.type(WIDE_ANSWER);
    await game.shows('ready');
    game.type(`ls${enter}`);
    expect(await game.shows('got <')).toContain('got <ls>');
  });

  test('the game ends even if no answer comes', async () => {
    const game = openTerminal({ isAnswering: false });
    await game.shows('❯ Play');
    game.type(ctrlC);
    expect(await game.ended).toMatchObject({ exitCode: 0 });
  });
});
