/** Real processes under `ulimit -f`, which cuts a write short as a nearly full disk does. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../source/engine/random.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { environment, LAUNCHER } from '../drivers/program.ts';
import { result } from '../drivers/rounds.ts';
import { SEED, scaled } from '../drivers/seed.ts';
import { filesIn, newStore, readHistoryLines, readStoredLines, reopened, storeWith } from '../drivers/store.ts';

const BLOCK = 512;
const WORDS = Array.from({ length: 2000 }, (_, at) => `word ${9999 - at}`);

/** Limits in blocks, all too small for these words: none at all, and some seeded ones. */
const LIMITS = [0, ...Array.from({ length: scaled(2) }, (_, at) => 1 + Math.floor(30 * seededRandom(`${SEED} ${at}`)))];

function runLimited({ home }, blocks, args, { input = '', env = {} } = {}) {
  const command = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, LAUNCHER, ...args];
  return spawnSync('sh', command, { env: environment(home.folder, env), encoding: 'utf8', input });
}

function expectRefused(store, blocks, args, options) {
  const before = filesIn(store.home.folder);
  const { status, stderr } = runLimited(store, blocks, args, options);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^(Nothing was saved|.* was left as it is), because.*\n$/),
  ]);
  expect(filesIn(store.home.folder)).toEqual(before);
}

describe.skipIf(process.platform === 'win32')('on a nearly full disk', () => {
  // With `SNAP` set, conf writes in place.
  describe.each(
    LIMITS.flatMap((blocks) => [
      [blocks, {}],
      [blocks, { SNAP: 'x' }],
    ]),
  )('of %i blocks, with %j,', (blocks, env) => {
    test('a list stays as it was', () => {
      expectRefused(storeWith(WORDS, 'one'), blocks, ['words', 'add', 'kiwi', '--list', 'one'], { env });
    });

    test('the settings and the hidden words stay as they were', () => {
      const store = newStore({
        'settings.json': JSON.stringify({ version: 2, players: [], deleted: WORDS }),
        'words.json': JSON.stringify({ version: 2, hidden: WORDS }),
      });
      expectRefused(store, blocks, ['settings', 'set', 'lives', '3'], { env });
      expectRefused(store, blocks, ['words', 'remove', 'spider'], { env });
    });
  });

  describe.each(LIMITS)('of %i blocks', (blocks) => {
    test('a file to sort stays as it was', () => {
      const store = newStore({ 'own.txt': WORDS.join('\n') });
      expectRefused(store, blocks, ['words', 'sort', store.home.pathOf('own.txt'), '--write']);
    });

    test('old files are read, and migrated once there is room', () => {
      const lists = [['fig'], WORDS].map((entries, at) => ({ id: `l${at}`, name: `list ${at}`, entries }));
      const store = newStore({ 'words.json': JSON.stringify({ version: 1, lists }) });
      const { stdout } = runLimited(store, blocks, ['words', 'export', '--list', 'list 1']);
      expect(stdout).toBe(`${WORDS.join('\n')}\n`);
      expect(runLimited(store, blocks, ['words', 'add', 'kiwi', '--list', 'list 0']).status).toBe(1);
      expect(lists.map(({ name }) => readStoredLines(store.home.folder, name))).toEqual([['fig'], WORDS]);
    });

    test('a round plays on, and leaves no part of a line in the history', () => {
      const store = storeWith(['fig']);
      const line = JSON.stringify({ v: 2, ...result() });
      const history = `${line.padEnd((blocks + 2) * BLOCK - 10 - 5 * blocks)}\n`;
      fs.writeFileSync(store.home.pathOf('history.jsonl'), history);
      expect(runLimited(store, blocks + 2, ['play', '--list', 'custom'], { input: 'f\ni\ng\n' })).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('You won!'),
        stderr: expect.stringContaining('not saving'),
      });
      expect(filesIn(store.home.folder)['history.jsonl']).toBe(history);
      runLimited(store, 'unlimited', ['play', '--continue']);
      expect([buildReport(reopened(store)).played, readHistoryLines(store).length]).toEqual([2, 2]);
    });
  });
});
