import fs from 'node:fs';
import path from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../../source/commands/table.ts';
import { allowedValues, SETTING_DEFINITIONS } from '../../source/storage/settings-schema.ts';
import { ROOT } from '../drivers/program.ts';

const page = (name) => fs.readFileSync(path.join(ROOT, 'docs', `${name}.md`), 'utf8');

// Languages are found by their folders, so the manual need not change with them.
const LANGUAGE_KEYS = ['language', 'interface'];

test.each(Object.entries(SETTING_DEFINITIONS))(
  'the manual gives the values of %s, the default first',
  (key, definition) => {
    const values = new RegExp(`^\\| \`${key}\` \\| (.*?) \\|`, 'm').exec(page('settings'))[1];
    const others = LANGUAGE_KEYS.includes(key) ? [] : allowedValues(key).names;
    const named = [...new Set([definition.default, ...others])];
    expect(values.match(/`.*?`/g)).toEqual(named.map((value) => `\`${value}\``));
  },
);

test('the manual names every command and flag', () => {
  const manual = page('commands') + page('word-lists');
  const names = Object.entries(COMMANDS).flatMap(([name, { flags = {} }]) => [
    `hangman ${name}`,
    ...Object.keys(flags).map((flag) => `--${flag}`),
  ]);
  expect(names.filter((name) => !manual.includes(name))).toEqual([]);
});

/** Returns the tokens of these types in a Markdown file, at any depth. */
function findTokens(file, ...types) {
  const found = [];
  void marked.walkTokens(marked.lexer(fs.readFileSync(file, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** Returns the anchor that GitHub gives a heading. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** The files and folders that an installed package has. npm adds the README and the licence itself. */
const PACKED_PATHS = [...manifest.files, 'README.md', 'LICENSE'].map((name) => path.join(ROOT, name));

const isPacked = (file) => PACKED_PATHS.some((packed) => file === packed || file.startsWith(packed + path.sep));

function leadsSomewhere(file, link) {
  const [relativePath, anchor] = link.split('#');
  const target = relativePath ? path.resolve(path.dirname(file), relativePath) : file;
  if (!fs.existsSync(target) || !isPacked(target)) return false;
  return anchor === undefined || findTokens(target, 'heading').map(anchorOf).includes(anchor);
}

const MARKDOWN_FILES = [
  'README.md',
  'CHANGELOG.md',
  ...fs.readdirSync(path.join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

test.each(MARKDOWN_FILES)('every relative link in %s leads to a packed file, and to its heading', (name) => {
  const file = path.join(ROOT, name);
  const links = findTokens(file, 'link', 'image').map(({ href }) => href);
  expect(links.filter((link) => !URL.canParse(link) && !leadsSomewhere(file, link))).toEqual([]);
});
