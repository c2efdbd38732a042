import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../drivers/program.ts';
import { filesIn } from '../drivers/store.ts';

const SHARED = ['errors.ts', 'game', 'storage', 'words', 'engine'];

/** What each part of `source/` may import besides itself. */
const ALLOWED = {
  'cli.ts': ['commands', 'ui', ...SHARED],
  commands: SHARED,
  ui: ['terminal', ...SHARED],
  terminal: [],
  game: SHARED,
  storage: ['errors.ts', 'words', 'engine'],
  words: ['errors.ts', 'engine'],
  engine: [],
  'errors.ts': [],
};

const files = Object.entries(filesIn(path.join(ROOT, 'source'))).map(([name, text]) => {
  const imports = Array.from(text.matchAll(/(?:from |import\()'([^']+)'/g), ([, target]) => target);
  const partOf = (target) => path.join(name, '..', target).split(path.sep)[0];
  return {
    name,
    text,
    part: name.split(path.sep)[0],
    parts: imports.filter((target) => /^\..*\.tsx?$/.test(target)).map(partOf),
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
