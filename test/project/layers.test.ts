import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../drivers/program.ts';
import { filesIn } from '../drivers/store.ts';

const BASE = ['errors.ts', 'package-files.ts', 'problems.ts', 'engine'];
const SHARED = [...BASE, 'messages', 'art', 'game', 'storage', 'words'];

/** What each part of `source/` may import besides itself. */
const ALLOWED = {
  'cli.ts': ['commands', 'ui', ...SHARED],
  commands: SHARED,
  ui: ['terminal', ...SHARED],
  terminal: [],
  messages: SHARED,
  art: ['storage', 'engine'],
  game: ['storage', 'words', ...BASE],
  storage: ['words', ...BASE],
  words: BASE,
  engine: [],
  'errors.ts': ['problems.ts'],
  'package-files.ts': [],
  'problems.ts': [],
};

const files = Object.entries(filesIn(path.join(ROOT, 'source'))).map(([name, text]) => {
  const imports = Array.from(text.matchAll(/(?:from |import\()'([^']+)'/g), ([, target]) => target);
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
});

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

test('only the full-screen front end knows Ink, and only storage knows conf', () => {
  expect([partsUsing(/^(ink|react)/), partsUsing(/^conf$/)]).toEqual([['terminal', 'ui'], ['storage']]);
});

test('the engine has no package, clock or chance', () => {
  expect(partsUsing(/./)).not.toContain('engine');
  const impure = files.filter(
    ({ part, text }) => part === 'engine' && /Math\.random|Date\.now|Date\(\)|process\./.test(text),
  );
  expect(impure.map(({ name }) => name)).toEqual([]);
});
