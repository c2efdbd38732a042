/** Real processes that race, are killed or paused, or cannot write. */
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../source/engine/random.ts';
import { openStore } from '../../source/game/open-store.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { ageLock } from '../drivers/disk.ts';
import { program } from '../drivers/program.ts';
import { SEED, scaled } from '../drivers/seed.ts';
import { readStoredLines, unwritableFolder } from '../drivers/store.ts';

const onWindows = process.platform === 'win32';
const names = (count) => Array.from({ length: count }, (_, at) => `word ${at}`);

test('twenty writers at once lose nothing', async () => {
  const game = program();
  const writes = [...names(18).map((word) => ['words', 'add', word]), 'settings set lives 9', 'settings set name A'];
  const ends = await Promise.all(writes.map((args) => game.start(args).ended));
  expect(ends.filter(({ status }) => status !== 0)).toEqual([]);
  expect(readStoredLines(game.home).toSorted()).toEqual(names(18).sort());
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
  let left = Math.floor(changes * seededRandom(`${SEED} ${trial}`));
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
  const lists = path.join(game.home, 'lists');
  let before = readStoredLines(game.home);
  let kills = 0;
  for (const word of names(scaled(10))) {
    const { status, err } = await killedWhileWriting(game.start(['words', 'add', word]), lists, word, 5);
    const after = readStoredLines(game.home);
    expect(after).toEqual(err.includes('Added') || after.length > before.length ? [...before, word] : before);
    [before, kills] = [after, kills + Number(status !== 0)];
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
    expect(buildReport(openStore(game.home))).toMatchObject({ played: trial + 1, won: trial + 1 });
  }
});

test.skipIf(onWindows)('a writer that is stopped with the lock spares what others save meanwhile', async () => {
  const game = program();
  game.run('words add old');
  const stopper = game.file(
    'stopper.cjs',
    `const fs = require('node:fs'), rename = fs.renameSync;
    fs.renameSync = (from, to) => {
      if (!to.includes('saving.lock')) return rename(from, to);
      fs.renameSync = rename;
      fs.writeSync(1, 'stopping');
      process.kill(process.pid, 'SIGSTOP');
      return rename(from, to);
    };`,
  );
  const slow = program(game.home, { NODE_OPTIONS: `--require "${stopper}"` }).start('words add slow');
  await once(slow.child.stdout, 'data');
  ageLock(openStore(game.home));
  game.run('words add quick');
  slow.child.kill('SIGCONT');
  expect([(await slow.ended).status, readStoredLines(game.home)]).toEqual([0, ['old', 'quick', 'slow']]);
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

test.each([
  ['solve -', '_a__'],
  ['play --word fig', '12'],
])('%s ends with its reader, though its input never does', async (args, line) => {
  const { child, ended } = program().start(args);
  const feed = () => child.stdin.write(`${line}\n`.repeat(1000), (error) => error || feed());
  feed();
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, err: '' });
});
