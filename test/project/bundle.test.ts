import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { build, SHORTCUTS } from '../../scripts/bundle/build.mjs';
import { PATCHES, patchPackage } from '../../scripts/bundle/patches.mjs';
import { environment, LAUNCHER, program, ROOT, scratch } from '../drivers/program.ts';
import { KEYS, openTerminal } from '../drivers/terminal.ts';

describe.each([...new Set(Object.values(PATCHES).map((patch) => patch.package))])('the patches of %s', (name) => {
  const folder = path.join(ROOT, 'node_modules', name);
  const patches = Object.values(PATCHES).filter((patch) => patch.package === name);
  const files = new Set(patches.flatMap((patch) => Object.keys(patch.files)));

  test('all apply to the version that is pinned', () => {
    expect(patchPackage(folder, manifest.dependencies[name], patches).size).toBe(files.size);
  });

  test('are all left out for another version, or if one does not fit', () => {
    const unfit = { files: { 'package.json': [[/not in it/, '']] } };
    expect(patchPackage(folder, '0.0.0', patches).size).toBe(0);
    expect(patchPackage(folder, manifest.dependencies[name], [...patches, unfit]).size).toBe(0);
  });
});

test('the shortcuts change nothing on screen', async () => {
  const folder = scratch();
  await build(ROOT, folder, SHORTCUTS);
  const visit = async (file) => {
    const { home, run } = program();
    run(
      'words import -',
      `Straße\t${'a long clue, '.repeat(20)}\n${'猫'.repeat(40)}\t🐈 é 👩‍🚀 हिन्दी ${'♥'.repeat(90)}`,
    );
    const game = openTerminal({ home, command: [process.execPath, file] });
    await game.shows('❯ Play');
    for (const [keys, text] of [
      [`jjjjjj${KEYS.enter}`, '1 of 2 words'],
      ['j', '2 of 2 words'],
      ['e', '❯ Word'],
      [KEYS.escape, '2 of 2 words'],
      [KEYS.escape, '❯ Words'],
      [`kkk${KEYS.enter}`, '♥ ♥'],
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

/** A copy of the package, with a cache of its own. With `main`, that is all its source. */
function packageCopy(main) {
  const root = scratch();
  const cache = scratch();
  for (const name of ['scripts', 'package.json', ...(main ? [] : ['source', 'wordlists', 'settings.schema.json'])]) {
    fs.cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
  }
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
  const setMain = (text) => {
    fs.mkdirSync(path.join(root, 'source'), { recursive: true });
    fs.writeFileSync(path.join(root, 'source', 'cli.ts'), text);
  };
  if (main) setMain(main);
  const launcher = path.join(root, 'scripts', 'launch.cjs');
  const env = environment(scratch(), { HOME: cache, XDG_CACHE_HOME: cache, LOCALAPPDATA: cache });
  const run = (...options) => {
    const { stdout, stderr } = spawnSync(process.execPath, [...options, launcher], { env, encoding: 'utf8' });
    return stdout + stderr;
  };
  const cached = () => fs.readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('cli.js'));
  return { dist: path.join(root, 'dist'), launcher, setMain, run, cached };
}

test('a changed source is bundled again', () => {
  const { run, setMain } = packageCopy('console.log("old")');
  expect(run()).toBe('old\n');
  setMain('console.log("newer")');
  expect(run()).toBe('newer\n');
});

test.each(['EROFS', 'EACCES', 'ENOSPC'])('where the package gives %s, the bundle goes to the cache', (code) => {
  const { run, dist, cached } = packageCopy('console.log("up")');
  const refuser = program().file(
    'refuser.cjs',
    `const fs = require('node:fs'), make = fs.mkdirSync;
    fs.mkdirSync = (folder, options) => {
      if (folder.startsWith(${JSON.stringify(dist)})) throw Object.assign(new Error(), { code: '${code}' });
      return make(folder, options);
    };`,
  );
  expect([run('-r', refuser), run('-r', refuser), cached().length]).toEqual(['up\n', 'up\n', 1]);
});

/** Damages a file and keeps its size. */
function overwrite(file, text, damage) {
  const bytes = fs.readFileSync(file);
  bytes.write(damage, bytes.indexOf(text));
  fs.writeFileSync(file, bytes);
}

test.each([
  ['no cli.js', 'cli.js', fs.rmSync],
  ['an empty cli.js', 'cli.js', fs.truncateSync],
  ['a cli.js that cannot be read', 'cli.js', (file) => [fs.rmSync(file), fs.mkdirSync(file)]],
  ['its parts cut short', 'parts.pack', (file) => fs.truncateSync(file, fs.statSync(file).size - 5)],
  ['other text in its parts', 'parts.pack', (file) => overwrite(file, '"up"', '"no"')],
  ['other text in its table of parts', 'parts.pack', (file) => overwrite(file, 'main.js', 'mein.js')],
  ['other text in its cli.js', 'cli.js', (file) => overwrite(file, 'load(name)', 'lead(name)')],
  [
    'other text in its code cache',
    'code-cache.cjs',
    (file) => overwrite(file, 'exports.writeCode', 'exports.whiteCode'),
  ],
])('a bundle with %s is made again', (_, name, spoil) => {
  const { run, dist, cached } = packageCopy('console.log("up")');
  run();
  spoil(path.join(dist, fs.readdirSync(dist)[0], name));
  expect([run(), fs.readdirSync(dist).length, cached()]).toEqual(['up\n', 1, []]);
});

test('compiled code is kept for the next run, and made again if it is damaged', () => {
  const { run, dist } = packageCopy('console.log("up")');
  run();
  const file = path.join(dist, fs.readdirSync(dist)[0], `code-${process.version}.cache`);
  const bytes = fs.readFileSync(file);
  const { mtimeMs } = fs.statSync(file);
  expect([run(), fs.statSync(file).mtimeMs]).toEqual(['up\n', mtimeMs]);
  fs.writeFileSync(file, bytes.fill(255, bytes.length - 300));
  expect([run(), fs.readFileSync(file).equals(bytes)]).toEqual(['up\n', false]);
});

test('a new language takes a folder, and no code', () => {
  const { launcher } = packageCopy();
  const folder = path.join(launcher, '..', '..', 'wordlists', 'eo');
  fs.mkdirSync(folder);
  const facts = { name: 'Esperanto', englishName: 'Esperanto', moreLetters: 'ĉĝĥĵŝŭ' };
  const files = {
    'language.json': JSON.stringify(facts),
    'bestoj.txt': '# Title: Bestoj\nĉevalo\tOni rajdas ĝin',
    'daily.schedule': 'ĉevalo',
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  const env = environment(scratch());
  const run = (...args) =>
    spawnSync(process.execPath, [launcher, ...args], { env, input: '/special\n/resign\n', encoding: 'utf8' }).stdout;
  run('settings', 'set', 'language', 'eo');
  for (const command of ['play', 'daily']) expect(run(command)).toMatch(/1 ĉ, 2 ĝ[^]*The word was: ĉevalo/);
});

test('a game runs on when its bundle is deleted', async () => {
  const { launcher, dist } = packageCopy();
  const game = openTerminal({ command: [process.execPath, launcher] });
  await game.shows('❯ Play');
  fs.rmSync(dist, { recursive: true });
  game.type('?');
  await game.shows('Keys here');
  game.type(KEYS.escape);
  await game.shows('❯ Play');
  game.type(`jjjjjj${KEYS.enter}`);
  expect(await game.shows('[Custom words]')).toContain('Press a to add');
});

test.each([
  ['semver', 'migrations: { "1.0.0"() {} }, projectVersion: "1.0.0"'],
  ['ajv', 'schema: { a: { type: "string" } }'],
])('a feature of conf that needs %s fails loudly', (name, options) => {
  const { run } = packageCopy(`import Conf from 'conf'; new Conf({ cwd: process.env.HANGMAN_HOME, ${options} });`);
  expect(run()).toMatch(new RegExp(`${name}.* is left out of the bundle`));
});
