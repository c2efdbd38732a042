import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { barChart, sparkline } from '../../source/art/charts.ts';
import { createEntry, findEntryFault, wordKey } from '../../source/words/entry.ts';
import { printCsv, printNative } from '../../source/words/print.ts';
import { printSorted } from '../../source/words/sort.ts';
import { summarizeList } from '../../source/words/summary.ts';
import { read, vocabulary } from '../drivers/reader.ts';

const withoutRepeats = (entries) => [...new Map(entries.map((entry) => [wordKey(entry.word), entry])).values()];

const AWKWARD = [
  'cat',
  'é',
  'Word',
  'clue',
  'Week 1',
  '1. ',
  '# ',
  ' - ',
  ': ',
  ',',
  ';',
  '"',
  "'",
  '=',
  '@',
  '<b>',
  '|',
  '[',
  '```',
  ' (f)',
  '**',
  '::',
  'Q:',
  '3. Hafta',
  'Słowo',
  ' (сущ.)',
];
const text = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 4 }).map((parts) => parts.join(''));
const lists = fc
  .array(fc.tuple(text, text), { maxLength: 6 })
  .map((pairs) => withoutRepeats(pairs.map((pair) => createEntry(...pair)).filter((entry) => !findEntryFault(entry))))
  .filter((entries) => entries.length > 0);

describe('an export', () => {
  test.each([
    ['txt', printNative],
    ['csv', printCsv],
  ])('as %s reads back unchanged', async (_, print) => {
    await fc.assert(
      fc.asyncProperty(lists, fc.constantFrom('', 'a.txt'), async (entries, name) => {
        expect((await read(await print(entries, vocabulary), name)).entries).toMatchObject(entries);
      }),
    );
  });

  test.each([[['clue', ';Word']], [['1. a 2. b 3. c']]])(
    'of %j as CSV leaves the reader nothing to guess',
    async (pair) => {
      const entries = [createEntry(...pair), createEntry('4. d 5. e')];
      expect((await read(printCsv(entries, vocabulary))).entries).toMatchObject(entries);
    },
  );

  test('of ordinary words is the bare native form', async () => {
    expect(await printNative([createEntry('cat', 'a pet'), createEntry('dog')], vocabulary)).toBe('cat\ta pet\ndog\n');
  });

  test('as CSV has no cell that runs as a formula', () => {
    const cells = Papa.parse(
      printCsv([createEntry('=cmd', '+1'), createEntry('-ing', '@x, y')], vocabulary).trim(),
    ).data.flat();
    expect(cells.slice(2)).toEqual(["'=cmd", "'+1", "'-ing", "'@x, y"]);
  });
});

describe('sorting', () => {
  const sorted = async (content, language = 'en') => printSorted(await read(content), language, '', vocabulary);

  test.each([
    ['de', 'Zug\nÖl\nOhr\n', 'Ohr\nÖl\nZug\n'],
    ['sv', 'öl\nzon\nost\n', 'ost\nzon\nöl\n'],
    ['es', 'ñu\noso\nnube\n', 'nube\nñu\noso\n'],
  ])('follows the alphabet of %s', async (language, before, after) => {
    expect(await sorted(before, language)).toBe(after);
  });

  test.each([
    ['comments', '# top\npear\tgreen\n# about fig\nfig\n# end\n', '# top\n# about fig\nfig\npear\tgreen\n# end\n'],
    ['a line that it cannot read', 'pear\n12345\nfig\n', '12345\nfig\npear\n'],
    ["a duplicate's other clue", 'fig\tsweet\nFIG\tsoft\nfig\tsweet\n', '# Also: soft\nfig\tsweet\n'],
    [
      "a duplicate's other columns",
      'Word,Clue,Use\nbat,club,Hit\nbat,club,Swing\n',
      'Word,Clue,Use\n# Also: club,Swing\nbat,club,Hit\n',
    ],
    [
      'words under their headings',
      'Pets:\ndog\ncat\n\nFruit:\npear\napple\n',
      'Pets:\ncat\ndog\n\nFruit:\napple\npear\n',
    ],
    [
      'a definition with its term',
      'zebra\ta horse\nof Africa\napple\tfruit\n',
      'apple\tfruit\nzebra\ta horse\nof Africa\n',
    ],
    [
      'Markdown',
      '# Fruit\n\n|Word|Clue|\n|-|-|\n|**pear**|x|\n|fig|y|\n',
      '# Fruit\n\n|Word|Clue|\n|-|-|\n|fig|y|\n|**pear**|x|\n',
    ],
    ['numbers', '1. pear\n2. fig\n', '1. fig\n2. pear\n'],
    ['a header and further columns', 'Word,Clue,Week\npear,x,1\nfig,y,2\n', 'Word,Clue,Week\nfig,y,2\npear,x,1\n'],
  ])('keeps %s', async (_, before, after) => {
    expect(await sorted(before)).toBe(after);
  });

  test('never loses or changes an entry', async () => {
    await fc.assert(
      fc.asyncProperty(lists, async (entries) => {
        const after = await read(await sorted(await printNative(entries, vocabulary)));
        expect(new Set(after.entries.map(({ word, clue }) => ({ word, clue })))).toEqual(new Set(entries));
      }),
    );
  });
});

test('a summary counts characters as a reader does', () => {
  expect(summarizeList([createEntry('e\u0301te\u0301', 'hot'), createEntry('Tee-off')])).toEqual({
    count: 2,
    withClues: 1,
    shortest: 'été',
    longest: 'Tee-off',
    averageLength: 5,
    lengths: { 3: 1, 7: 1 },
    letters: { é: 2, t: 2, e: 2, f: 2, o: 1 },
  });
});

test('charts are to scale', () => {
  const rows = barChart(Object.entries({ a: 4, b: 1, c: 0 }), 12, String);
  expect(rows.map((row) => row.join(''))).toEqual(['a ■■■■■■■■ 4', 'b ■■ 1', 'c 0']);
  expect(sparkline([-7, 0, -3])).toBe('▁█▅');
});
