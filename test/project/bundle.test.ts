import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../scripts/bundle/build.mjs';
import { PATCHES } from '../../scripts/bundle/shortcuts.mjs';
import { environment, LAUNCHER, program, ROOT, scratch } from '../drivers/program.ts';
import { KEYS, openTerminal } from '../drivers/terminal.ts';

test.each(Object.entries(PATCHES))('each shortcut in %s still applies', (file, patches) => {
  const source = fs.readFileSync(path.join(ROOT, 'node_modules', file), 'utf8');
  expect(patches.filter(([from]) => source.search(from) < 0)).toEqual([]);
});

test('the shortcuts change nothing on screen', async () => {
  const folder = scratch();
  await build(ROOT, folder, false);
  const visit = async (file) => {
    const { home, run } = program();
    run(
      'words import -',
      `Straße\t${'a long clue, '.repeat(20)}\n${'猫'.repeat(40)}\t🐈 é 👩‍🚀 हिन्दी ${'♥'.repeat(90)}`,
    );
    const game = openTerminal({ home, command: [process.execPath, file] });
    await game.shows('❯ Play');
    for (const [keys, text] of [
      [`jjj${KEYS.enter}`, '1 of 2 words'],
      ['j', '2 of 2 words'],
      ['e', '❯ Word'],
      [KEYS.escape, '2 of 2 words'],
      [KEYS.escape, '❯ Words'],
      [`kk${KEYS.enter}`, 'Lives'],
      ['e', 'Score -3|e is there'],
      ['?', 'Keys here'],
    ]) {
      game.type(keys);
      await game.shows(new RegExp(text));
    }
    return game.output();
  };
  expect(await visit(LAUNCHER)).toBe(await visit(path.join(folder, 'cli.js')));
});

test('a changed source is bundled again, and in the cache if the package folder cannot hold it', () => {
  const copy = scratch();
  for (const name of ['source', 'scripts', 'package.json', 'settings.schema.json']) {
    fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  }
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
  fs.writeFileSync(path.join(copy, 'dist'), 'A file stands where the folder would.');
  const cache = scratch();
  const env = environment(scratch(), { HOME: cache, XDG_CACHE_HOME: cache, LOCALAPPDATA: cache });
  const runWith = (text) => {
    fs.writeFileSync(path.join(copy, 'source', 'cli.ts'), `console.log('${text}');`);
    return spawnSync(process.execPath, [path.join(copy, 'scripts', 'launch.cjs')], { env, encoding: 'utf8' }).stdout;
  };
  expect([runWith('old'), runWith('newer')]).toEqual(['old\n', 'newer\n']);
  expect(fs.readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('cli.js'))).toHaveLength(2);
});
