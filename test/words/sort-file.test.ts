/** Sorting a file in place changes the order of its lines, drops duplicates, and does nothing else. */
import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortFileLines } from '../../source/words/sort-file.ts';
import { program } from '../drivers/program.ts';
import { read, vocabulary } from '../drivers/reader.ts';

const WORDS = ['pear', 'apple', 'crème', 'fig', 'ice cream', 'Zebra', 'éclair', 'melon'];
const CLUES = ['It is sweet', 'A thing to eat', 'Très bon à manger'];
const row = fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...CLUES), fc.constantFrom('see p. 1', 'unit 2'));

/** Each form's file name, its lines above the entries, an entry's line, and the columns to read. */
const FORMS = [
  { name: 'words.txt', top: [], line: ([word]) => word },
  { name: 'words.txt', top: ['# My list'], line: ([word, clue]) => `${word}\t${clue}`, columns: [0, 1] },
  { name: 'words.csv', top: ['word;clue;note'], line: (cells) => cells.join(';') },
  { name: 'words.csv', top: [], line: ([word, clue, note]) => `"${clue}",${word},${note}`, columns: [1, 0] },
  { name: 'words.md', top: ['| Word | Clue | Note |', '|---|---|---|'], line: (cells) => `| ${cells.join(' | ')} |` },
];

/** Each encoding's name in Node, its name for the reader, and its byte order mark. */
const ENCODINGS = [
  ['utf8', undefined, ''],
  ['utf8', undefined, '\ufeff'],
  ['utf16le', undefined, '\ufeff'],
  ['latin1', 'windows-1252', ''],
];

test.each(FORMS)('form %# keeps its lines, less duplicates', async ({ name, top, line, columns }) => {
  const saved = fc.tuple(fc.constantFrom(...ENCODINGS), fc.constantFrom('\n', '\r\n'), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 3 }), saved, async (rows, [[own, encoding, mark], end, isEnded]) => {
      const before = rows.map(line);
      const last = isEnded ? end : '';
      const options = { columns, encoding };
      const bytes = Buffer.from(mark + [...top, ...before].join(end) + last, own);
      const sorted = await sortFileLines(await read(bytes, name, options), 'en', name, vocabulary, options);
      const text = sorted.bytes.toString(own);
      const head = mark + top.map((each) => each + end).join('');
      const after = text.slice(head.length, text.length - last.length).split(end);
      expect(text).toBe(head + after.join(end) + last);
      expect(after.toSorted()).toEqual([...new Set(before)].toSorted());
      const words = after.map((each) => rows[before.indexOf(each)][0]);
      expect(words).toEqual(words.toSorted(new Intl.Collator('en').compare));
    }),
  );
});

test('Windows-1250 text keeps its bytes, whatever it was taken for', () => {
  const game = program();
  const turtle = '\xbf\xf3\xb3w\tma skorup\xea\r\n';
  const apple = 'jab\xb3ko\towoc\r\n';
  const file = game.file('polish.txt', Buffer.from(turtle + apple, 'latin1'));
  expect(game.run(['words', 'sort', file, '--write']).status).toBe(0);
  expect(
    fs
      .readFileSync(file, 'latin1')
      .split(/(?<=\n)/)
      .toSorted(),
  ).toEqual([apple, turtle]);
});

test('a file with several words on a line is refused, and stays as it was', () => {
  const game = program();
  const file = game.file('words.txt', 'pear, fig, melon, apple, plum\n');
  expect(game.run(['words', 'sort', file, '--write'])).toMatchObject({
    status: 1,
    err: expect.stringContaining('several words'),
  });
  expect(fs.readFileSync(file, 'utf8')).toBe('pear, fig, melon, apple, plum\n');
});

test('a YAML file is refused, and stays as it was', () => {
  const game = program();
  const text = 'pear:\n  hint: green\nfig:\n  hint: sweet\n';
  const file = game.file('words.yaml', text);
  expect(game.run(['words', 'sort', file, '--write']).status).toBe(1);
  expect(fs.readFileSync(file, 'utf8')).toBe(text);
  expect(game.run(['words', 'sort', file]).out).toBe('fig\tsweet\npear\tgreen\n');
});

test("an Obsidian card's schedule stays below it", async () => {
  const [pear, fig] = ['pear::green\n<!--SR:!2026-03-01,3,250-->\n', 'fig::sweet\n<!--SR:!2026-04-02,9,270-->\n'];
  const sorted = await sortFileLines(await read(`#cards\n\n${pear}${fig}`, 'a.md'), 'en', 'a.md', vocabulary, {});
  expect(sorted.bytes.toString()).toBe(`#cards\n\n${fig}${pear}`);
});
