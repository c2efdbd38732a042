import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../drivers/program.ts';
import { filesIn } from '../drivers/store.ts';

const BASE = ['errors.ts', 'package-files.ts', 'problems.ts', 'engine'];
const SHARED = [...BASE, 'messages', 'art', 'game', 'storage', 'homework', 'words'];

/** What each part of `source/` may import besides itself. */
const ALLOWED = {
  'cli.ts': ['commands', 'ui', ...SHARED],
  commands: ['page-export', ...SHARED],
  ui: ['terminal', 'page-export', ...SHARED],
  page: ['messages', 'art', 'homework', 'words', 'engine'],
  'page-export': ['messages', 'storage', 'homework', 'engine'],
  terminal: ['art'],
  messages: SHARED,
  art: ['storage', 'homework', 'engine'],
  game: ['storage', 'homework', 'words', ...BASE],
  storage: ['homework', 'words', ...BASE],
  homework: ['words', ...BASE],
  words: BASE,
  engine: [],
  'errors.ts': ['problems.ts'],
  'package-files.ts': [],
  'problems.ts': [],
};

/** Every way to load a module by a literal name. Only a call can take the name in backticks. */
const IMPORT = /\b(?:(?:from|import) (?=')|(?:import|require|getBuiltinModule|loadDependency)\(\s*)['`]([^'`]+)['`]/g;

/** A source file with what it imports. */
function parseModule([name, text]) {
  const imports = Array.from(text.matchAll(IMPORT), ([, target]) => target);
  const modules = imports
    .filter((target) => /^\..*\.tsx?$/.test(target))
    .map((target) => path.join(name, '..', target));
  return {
    name,
    text,
    part: name.split(path.sep)[0],
    modules,
    parts: modules.map((module) => module.split(path.sep)[0]),
    packages: imports.filter((target) => !target.startsWith('.')),
  };
}

const files = Object.entries(filesIn(path.join(ROOT, 'source'))).map(parseModule);

/** The source files, with a line added to one of them. */
const withLine = (name, line) =>
  files.map((file) => (file.name === path.normalize(name) ? parseModule([file.name, `${line}\n${file.text}`]) : file));

const partsUsing = (pattern) =>
  [
    ...new Set(files.filter(({ packages }) => packages.some((name) => pattern.test(name))).map(({ part }) => part)),
  ].sort();

test('imports run down the layers, never up or across', () => {
  const wrong = files.flatMap(({ name, part, parts }) =>
    parts.filter((other) => other !== part && !ALLOWED[part].includes(other)).map((other) => `${name}: ${other}`),
  );
  expect(wrong).toEqual([]);
});

/** The modules that are left once each has gone that imports none of the others: those in or above a circle. */
function inCircles(modules) {
  const left = modules.filter((module) => modules.some(({ name }) => module.modules.includes(name)));
  return left.length === modules.length ? left.map(({ name }) => name) : inCircles(left);
}

test('no imports go round in a circle, not even those of types or those that wait', () => {
  const circle = [
    { name: 'a', modules: ['b'] },
    { name: 'b', modules: ['a', 'cli.ts'] },
  ];
  expect(inCircles([...files, ...circle])).toEqual(['a', 'b']);
});

test('the screens and plain mode have no text of their own', () => {
  const texts = files
    .filter(({ name }) => /^(ui|commands.plain|game)\b/.test(name))
    .flatMap(
      ({ text }) =>
        text.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').match(/(?<=['"`>])(?:[A-Z][a-z]+|[a-z]+ [a-z]+)[ .!?<'"`].*/g) ?? [],
    );
  expect(texts).toEqual([expect.stringContaining('a screen was drawn outside the app')]);
});

test('only the full-screen front end knows Ink, only the page the DOM, and only storage conf', () => {
  expect([/^ink/, /^react$/, /^react-dom/, /^conf$/].map(partsUsing)).toEqual([
    ['terminal', 'ui'],
    ['page', 'terminal', 'ui'],
    ['page'],
    ['storage'],
  ]);
});

test('the screens measure and wrap text only through the module that knows the display', () => {
  const direct = files.filter(
    ({ part, packages }) =>
      ['ui', 'terminal', 'art'].includes(part) && packages.some((name) => /^(string-width|wrap-ansi)$/.test(name)),
  );
  expect(direct.map(({ name }) => name)).toEqual([path.join('art', 'text-width.ts')]);
});

test('the engine has no package, clock or chance', () => {
  expect(partsUsing(/./)).not.toContain('engine');
  const impure = files.filter(
    ({ part, text }) => part === 'engine' && /Math\.random|Date\.now|Date\(\)|process\./.test(text),
  );
  expect(impure.map(({ name }) => name)).toEqual([]);
});

/** A use of `fs` other than its import, writing to the terminal's descriptor or closing one. */
const FS_USE_WITHOUT_DESCRIPTOR = /\bfs\b(?! from|'|\.writeSync\(process\.stdout\.fd,|\.closeSync\()/;

/** The modules that load Node's file system and may not. */
function fileSystemUsers(modules) {
  const mayUseFiles = ({ part, name, text }) =>
    ['storage', 'commands', 'cli.ts'].includes(part) ||
    (name === path.join('terminal', 'tty.ts') && !FS_USE_WITHOUT_DESCRIPTOR.test(text));
  return modules
    .filter((module) => module.packages.some((name) => /^(node:)?fs\b/.test(name)) && !mayUseFiles(module))
    .map(({ name }) => name);
}

test('below the commands, only storage touches files', () => {
  expect(fileSystemUsers(files)).toEqual([]);
});

test.each([
  ['ui/app.tsx', "import fs from 'node:fs';"],
  ['game/upkeep.ts', "const { readFile } = await import('fs/promises');"],
  ['words/entry.ts', "process.getBuiltinModule('node:fs');"],
  ['terminal/tty.ts', "fs.readFileSync('settings.json');"],
])('the check on files finds, in %s, %s', (name, line) => {
  expect(fileSystemUsers(withLine(name, line))).toEqual([path.normalize(name)]);
});

/** The modules in `homework/`, and all that they import, directly or not. */
function reachedFromHomework(modules) {
  const reached = new Set(modules.filter(({ part }) => part === 'homework'));
  for (const module of reached) {
    for (const imported of modules.filter(({ name }) => module.modules.includes(name))) reached.add(imported);
  }
  return [...reached];
}

/** Those of them that a browser could not run. */
function needingNode(modules) {
  const browserPackages = ['valibot', 'fflate/browser', 'diff'];
  const usesNodeGlobal = (text) =>
    /\b(Buffer|process|require|global)\b/.test(text.replace(/\/\*[^]*?\*\/|\/\/ .*/g, ''));
  return reachedFromHomework(modules)
    .filter(
      ({ part, packages, text }) =>
        part === 'storage' || packages.some((name) => !browserPackages.includes(name)) || usesNodeGlobal(text),
    )
    .map(({ name }) => name);
}

test('homework needs nothing from Node or the store, through any chain of imports', () => {
  expect(needingNode(files)).toEqual([]);
});

test.each([
  ['homework/packed.ts', "import zlib from 'node:zlib';", 'homework/packed.ts'],
  ['homework/files.ts', "Buffer.from('');", 'homework/files.ts'],
  ['homework/marking.ts', "import type { Store } from '../storage/store.ts';", 'storage/store.ts'],
  ['engine/jamo.ts', 'process.cwd();', 'engine/jamo.ts'],
  ['words/entry.ts', "import '../package-files.ts';", 'package-files.ts'],
])('the check on homework finds, in %s, %s', (name, line, culprit) => {
  expect(needingNode(withLine(name, line))).toContain(path.normalize(culprit));
});
