/** Real processes that race, are killed, or cannot write. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { chanceOf } from '../../source/engine/random.ts';
import { reportOf } from '../../source/game/report.ts';
import { openStore } from '../../source/storage/store.ts';
import { environment, LAUNCHER, program } from '../drivers/program.ts';
import { SEED, scaled } from '../drivers/seed.ts';
import { filesIn, unwritableFolder } from '../drivers/store.ts';

const onWindows = process.platform === 'win32';
const names = (count) => Array.from({ length: count }, (_, at) => `word ${at}`);
const customWords = (home) => openStore(home).words.get().lists[0].entries;

test('twenty writers at once lose nothing', async () => {
  const game = program();
  const writes = [...names(18).map((word) => ['words', 'add', word]), 'settings set lives 9', 'settings set name A'];
  const ends = await Promise.all(writes.map((args) => game.start(args).ended));
  expect(ends.filter(({ status }) => status !== 0)).toEqual([]);
  expect(customWords(game.home).toSorted()).toEqual(names(18).sort());
  expect(game.json('settings')).toMatchObject({ lives: 9, name: 'A' });
});

test('ten copies that finish a round at once record ten rounds', async () => {
  const game = program();
  const list = game.file('list.txt', 'fig');
  const copies = names(10).map(() => game.start(['play', '--list', list]));
  await Promise.all(copies.map(({ child }) => once(child.stdout, 'data')));
  for (const { child } of copies) child.stdin.end('f\ni\ng\n');
  await Promise.all(copies.map(({ ended }) => ended));
  expect(game.json('stats')).toMatchObject({ played: 10, won: 10 });
});

/** Kills a process at a seeded one of the first changes that it makes to a folder. */
async function killedWhileWriting({ child, ended }, folder, trial, changes) {
  let left = Math.floor(changes * chanceOf(`${SEED} ${trial}`));
  const watcher = fs.watch(folder, { recursive: process.platform !== 'linux' }, () => {
    if (left-- === 0) child.kill('SIGKILL');
  });
  return ended.finally(() => watcher.close());
}

test('a kill during a write leaves the old words or the new ones', async () => {
  const game = program();
  game.run(
    'words import -',
    names(5000)
      .map((word) => `old ${word}`)
      .join('\n'),
  );
  let [before, kills] = [customWords(game.home), 0];
  for (const word of names(scaled(10))) {
    const { status, err } = await killedWhileWriting(game.start(['words', 'add', word]), game.home, word, 5);
    const after = customWords(game.home);
    expect(after).toEqual(err.includes('Added') || after.length > before.length ? [...before, word] : before);
    [before, kills] = [after, kills + Number(status !== 0)];
    // The lock that it left would hold the next writer up for some seconds.
    fs.rmSync(path.join(game.home, 'words.json.lock'), { recursive: true, force: true });
  }
  expect(kills).toBeGreaterThan(0);
});

test('a kill during a round never counts it twice, or loses it once it has moves', async () => {
  const game = program();
  const list = game.file('list.txt', 'fig');
  const rounds = path.join(game.home, 'rounds');
  fs.mkdirSync(rounds);
  for (const [trial, name] of names(scaled(5)).entries()) {
    const running = game.start(['play', '--list', list]);
    await once(running.child.stdout, 'data');
    running.child.stdin.end('f\ni\ng\n');
    await killedWhileWriting(running, rounds, name, 12);
    game.run('play --continue', 'f\ni\ng\n');
    expect(reportOf(openStore(game.home))).toMatchObject({ played: trial + 1, won: trial + 1 });
  }
});

test.skipIf(onWindows)('on a full disk a command fails, a round plays on, and what was stored stays', () => {
  const game = program();
  game.run('words add fig');
  const list = game.file('list.txt', 'pear\nfig\n');
  const before = filesIn(game.home);
  const run = (args, input) =>
    spawnSync('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, LAUNCHER, ...args], {
      env: environment(game.home),
      encoding: 'utf8',
      input,
    });
  expect(run(['words', 'add', 'pear'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Nothing was saved.*\n$/),
  });
  expect(run(['words', 'sort', list, '--write'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('left as it is'),
  });
  expect(run(['play', '--list', 'custom'], 'f\ni\ng\n')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('You won!'),
    stderr: expect.stringContaining('not saving'),
  });
  expect(filesIn(game.home)).toMatchObject(before);
  expect(filesIn(path.dirname(list))).toEqual({ 'list.txt': 'pear\nfig\n' });
});

test('with no folder to write to, the game plays and says that it is not saving', () => {
  const game = program(unwritableFolder());
  expect(game.run('play', '/resign\n')).toMatchObject({
    status: 0,
    err: expect.stringMatching(/^The game is not saving.*\n$/),
  });
  expect(game.run('settings set lives 3').status).toBe(1);
});

test('a reader that closes the pipe ends the program quietly', async () => {
  const { child, ended } = program().start('words show --list dictionary');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, err: '' });
});
