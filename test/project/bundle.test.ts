import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { joinRow } from '../../scripts/bundle/join-row.mjs';
import { applyEdits, PATCHES } from '../../scripts/bundle/patches.mjs';
import { environment, LAUNCHER, program, ROOT, scratch } from '../drivers/program.ts';
import { KEYS, openTerminal } from '../drivers/terminal.ts';

test.each(Object.values(PATCHES).flatMap(({ files }) => Object.entries(files)))(
  'the edits of %s all apply, to a package that is pinned',
  (file, edits) => {
    const text = fs.readFileSync(path.join(ROOT, 'node_modules', file), 'utf8');
    expect(applyEdits(text, edits)).toBeTypeOf('string');
    expect(applyEdits(text, [...edits, [/not in it/, '']])).toBeUndefined();
    expect(manifest.dependencies[/^(@.*?\/)?[^/]*/.exec(file)[0]]).toMatch(/^\d/);
  },
);

/** Returns each row of an emulated screen, with the styles of each cell that shows anything. */
function readStyledRows({ buffer, rows, cols }) {
  const describeCell = (cell) => {
    if (cell.getChars().trim() === '' && !cell.isInverse() && !cell.isUnderline()) return ' ';
    const flags = [cell.isBold(), cell.isDim(), cell.isInverse(), cell.isUnderline(), cell.isStrikethrough()];
    return `${cell.getChars()}(${cell.getFgColor()} ${flags.map((flag) => Number(flag !== 0)).join('')})`;
  };
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (__, column) => describeCell(buffer.active.getLine(row).getCell(column))).join(''),
  );
}

test('a row is joined from its texts in the order of their columns, and an overlap is cut off', () => {
  const pieces = [
    { x: 7, text: 'end  ' },
    { x: 1, text: '猫\x1b[1mb\x1b[22m' },
    { x: 3, text: 'xy' },
  ];
  expect(joinRow(pieces, (text, start) => text.slice(start))).toBe(' 猫\x1b[1mb\x1b[22my  end');
});

test('the bundle draws the same screens as the source', async () => {
  const visit = async (...nodeArgs) => {
    const { home, run } = program();
    run(
      'words import -',
      `Straße\t${'a long clue, '.repeat(20)}\n${'猫'.repeat(40)}\t🐈 é 👩‍🚀 हिन्दी ${'♥'.repeat(90)}`,
    );
    const game = openTerminal({ home, command: [process.execPath, ...nodeArgs] });
    await game.shows('❯ Play');
    const screens = [readStyledRows(game.screen)];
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
      screens.push(readStyledRows(game.screen));
    }
    return screens;
  };
  expect(await visit(LAUNCHER)).toEqual(await visit('--import', 'tsx', path.join(ROOT, 'source', 'cli.ts')));
});

/** Copies the package as npm installs it, with a cache folder of its own. With `main`, that is its whole source. */
function copyPackage(main) {
  const root = scratch();
  const cache = scratch();
  for (const name of ['scripts', 'package.json', ...(main ? [] : ['source', 'wordlists', 'settings.schema.json'])]) {
    fs.cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true });
  }
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
  const setSource = (text, name = 'cli.ts') => {
    fs.mkdirSync(path.join(root, 'source'), { recursive: true });
    fs.writeFileSync(path.join(root, 'source', name), text);
  };
  if (main) setSource(main);
  const launcher = path.join(root, 'scripts', 'launch.cjs');
  const dist = path.join(root, 'dist');
  const env = environment(scratch(), { HOME: cache, XDG_CACHE_HOME: cache, LOCALAPPDATA: cache });
  const run = ({ nodeArgs = [], args = [] } = {}) => {
    const { stdout, stderr } = spawnSync(process.execPath, [...nodeArgs, launcher, ...args], { env, encoding: 'utf8' });
    return stdout + stderr;
  };
  const countCached = () =>
    fs.readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('parts.pack')).length;
  const bundleFile = (name) => path.join(dist, fs.readdirSync(dist)[0], name);
  return { root, dist, cache, launcher, env, setSource, run, countCached, bundleFile };
}

/** Returns Node's arguments for a run in which creating any of these folders fails with an error code. */
function refuseFolders(folders, code) {
  const preload = program().file(
    'refuse.cjs',
    `const fs = require('node:fs');
    const { mkdirSync } = fs;
    fs.mkdirSync = (folder, options) => {
      const isRefused = ${JSON.stringify(folders)}.some((refused) => folder.startsWith(refused));
      if (isRefused) throw Object.assign(new Error(), { code: '${code}' });
      return mkdirSync(folder, options);
    };`,
  );
  return ['-r', preload];
}

/** Returns the modification time of each file under a folder. */
function modificationTimes(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .map((name) => [name, fs.statSync(path.join(folder, name)).mtimeMs]);
}

test('a checkout is bundled again after each edit, and keeps only its newest bundles', () => {
  const { root, dist, run, setSource } = copyPackage('console.log("")');
  fs.writeFileSync(path.join(root, 'package-lock.json'), '{}');
  for (const text of ['a', 'bb', 'ccc', 'dddd', 'eeeee']) {
    setSource(`console.log("${text}")`);
    expect(run()).toBe(`${text}\n`);
  }
  expect(fs.readdirSync(dist)).toHaveLength(4);
});

test('an installed package is bundled again only when it is reinstalled, even with the same version and file times', () => {
  const { root, dist, run, setSource } = copyPackage('console.log("old")');
  const nodeArgs = refuseFolders([dist], 'EACCES');
  const installManifest = () => {
    fs.copyFileSync(path.join(ROOT, 'package.json'), path.join(root, 'package.json'));
    fs.utimesSync(path.join(root, 'package.json'), 1, 1);
  };
  installManifest();
  expect(run({ nodeArgs })).toBe('old\n');
  setSource('console.log("new")');
  expect(run({ nodeArgs })).toBe('old\n');
  installManifest();
  expect(run({ nodeArgs })).toBe('new\n');
});

test.each(['EROFS', 'EACCES', 'ENOSPC'])('where the package gives %s, the bundle goes to the cache', (code) => {
  const { run, dist, cache, countCached } = copyPackage('console.log("up")');
  const nodeArgs = refuseFolders([dist], code);
  expect([run({ nodeArgs }), countCached()]).toEqual(['up\n', 1]);
  const times = modificationTimes(cache);
  expect([run({ nodeArgs }), modificationTimes(cache)]).toEqual(['up\n', times]);
});

test('where nothing can be written, the bundle runs from memory', () => {
  const { run, dist, cache, countCached } = copyPackage('console.log("up")');
  const nodeArgs = refuseFolders([dist, cache], 'EROFS');
  expect([run({ nodeArgs }), fs.existsSync(dist), countCached()]).toEqual(['up\n', false, 0]);
});

test('several first starts at once all run, and leave one bundle', async () => {
  const { run, launcher, env, dist, countCached } = copyPackage('console.log("up")');
  const starts = [1, 2, 3].map(() => promisify(execFile)(process.execPath, [launcher], { env }));
  expect(await Promise.all(starts)).toEqual(Array(3).fill({ stdout: 'up\n', stderr: '' }));
  expect([run(), fs.readdirSync(dist).length, countCached()]).toEqual(['up\n', 1, 0]);
});

/** Damages a file and keeps its size. */
function overwrite(file, text, damage) {
  const bytes = fs.readFileSync(file);
  bytes.write(damage, bytes.indexOf(text));
  fs.writeFileSync(file, bytes);
}

test.each([
  ['no pack', 'parts.pack', fs.rmSync],
  ['an empty pack', 'parts.pack', fs.truncateSync],
  ['a pack that is cut short', 'parts.pack', (file) => fs.truncateSync(file, fs.statSync(file).size - 5)],
  ['other text in its parts', 'parts.pack', (file) => overwrite(file, '"hello"', '"howdy"')],
  ['other text in its table of parts', 'parts.pack', (file) => overwrite(file, 'main.js', 'mein.js')],
  ['no compiled code', 'main.js.code', fs.rmSync],
  ['other text in its compiled code', 'main.js.code', (file) => overwrite(file, 'hello', 'howdy')],
])('a bundle with %s is repaired', (_, name, damage) => {
  const { run, dist, countCached, bundleFile } = copyPackage('console.log("hello")');
  run();
  damage(bundleFile(name));
  expect([run(), fs.readdirSync(dist).length, countCached()]).toEqual(['hello\n', 1, 0]);
  expect(fs.readFileSync(bundleFile(name), 'latin1')).toContain('hello');
});

test('a bundle that can be neither read nor replaced is made again in the cache', () => {
  const { run, countCached, bundleFile } = copyPackage('console.log("up")');
  run();
  fs.rmSync(bundleFile('parts.pack'));
  fs.mkdirSync(bundleFile('parts.pack'));
  expect([run(), countCached()]).toEqual(['up\n', 1]);
});

test('the compiled code of another source of the same length is not used', () => {
  const first = copyPackage('console.log("hello")');
  const second = copyPackage('console.log("howdy")');
  first.run();
  second.run();
  fs.copyFileSync(first.bundleFile('main.js.code'), second.bundleFile('main.js.code'));
  expect(second.run()).toBe('howdy\n');
});

test('the first command compiles the code of all commands, and later ones change nothing', () => {
  const { run, dist, setSource, bundleFile } = copyPackage(
    `if (process.argv[2] === 'menu') import('./menu.ts').then(({ showMenu }) => showMenu());`,
  );
  setSource('export function showMenu() { console.log("the whole menu"); }', 'menu.ts');
  expect(run({ args: ['other'] })).toBe('');
  // A function's string constants are in the code only if that function has been compiled.
  const menuCode = fs.readdirSync(bundleFile('.')).find((name) => name.startsWith('menu-'));
  expect(fs.readFileSync(bundleFile(menuCode), 'latin1')).toContain('the whole menu');
  const times = modificationTimes(dist);
  expect([run({ args: ['menu'] }), modificationTimes(dist)]).toEqual(['the whole menu\n', times]);
});

test('code that a first run compiled under other V8 flags is replaced once', () => {
  const { run, dist } = copyPackage('console.log("up")');
  run({ nodeArgs: ['--no-opt'] });
  const first = modificationTimes(dist);
  expect(run()).toBe('up\n');
  const second = modificationTimes(dist);
  expect(second).not.toEqual(first);
  expect([run(), modificationTimes(dist)]).toEqual(['up\n', second]);
});

test('a new language takes a folder, and no code', () => {
  const { launcher } = copyPackage();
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
  const { launcher, dist } = copyPackage();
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
