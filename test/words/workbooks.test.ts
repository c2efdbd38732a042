import fs from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ods, xlsx } from '../drivers/office.ts';
import { fixture } from '../drivers/program.ts';
import { read, readEntries, readNotes, refusal } from '../drivers/reader.ts';

const sample = (name) => fs.readFileSync(fixture('samples', 'misread', name));
const PETS = [
  ['cat', 'purrs'],
  ['dog', 'barks'],
];

describe('a workbook', () => {
  const book = xlsx(
    { name: 'Old', rows: [['emu'], ['fox'], ['gnu']], isHidden: true },
    { name: 'Week 2', rows: PETS },
    { name: '2026', rows: [['hen']] },
    [],
  );

  test('names the sheets with text that it leaves out', async () => {
    expect(await readNotes(book)).toContain('Sheet 2 of 4, "Week 2", was read, and "Old" and "2026" left out.');
  });

  test.each([
    [book, 'week 2', 'cat=purrs|dog=barks'],
    [book, '1', 'emu|fox|gnu'],
    [book, '2026', 'hen'],
    [sample('two-sheets.ods'), 'Seating', 'Table one=by the window|Table two=by the door'],
  ])('%# gives the sheet %s', async (bytes, sheet, words) => {
    expect(await readEntries(bytes, '', { sheet })).toBe(words);
  });

  test('says which sheets it has', async () => {
    expect(await refusal(book, '', { sheet: 'May' })).toMatch(
      'no sheet "May"; give --sheet a number up to 4, or "Old", "Week 2"',
    );
  });

  test('gives one column of a grid', async () => {
    expect(await readEntries(sample('weeks.xlsx'), '', { columns: [1] })).toBe('anvil|ladle|tongs');
  });

  test('with one far cell is read, and the cell reported', async () => {
    expect(await readEntries(sample('stray-cell.xlsx'))).toBe('otter|heron|newt');
    expect(await readNotes(sample('stray-cell.xlsx'))).toContain('Line 1048576: "x" has no word.');
  });

  test('is read no further than a long run of formatted empty rows, and says so', async () => {
    const bytes = xlsx({ rows: PETS, xml: '<row ht="12"/>'.repeat(60_000) });
    expect([await readEntries(bytes), (await readNotes(bytes))[0]]).toEqual([
      'cat=purrs|dog=barks',
      expect.stringContaining('row 50,003'),
    ]);
  });

  test('in OpenDocument keeps the lines of a cell apart, shows numbers as they look, and has rows in groups', async () => {
    const cell = (words, type = '') => `<table:table-cell${type}><text:p>${words}</text:p></table:table-cell>`;
    const half = cell('half') + cell('50%', ' office:value-type="percentage" office:value="0.5"');
    const group = `<table:table-row-group><table:table-row>${half}</table:table-row></table:table-row-group>`;
    expect(await readEntries(ods([['cat', 'purrs\nand naps'], group]))).toBe('cat=purrs and naps|half=50%');
  });

  test('in OpenDocument is refused if one word fills a whole sheet', async () => {
    const cell = '<table:table-cell table:number-columns-repeated="16384"><text:p>a</text:p></table:table-cell>';
    const row = `<table:table-row table:number-rows-repeated="1048576">${cell}</table:table-row>`;
    expect(await refusal(ods([row]))).toMatch('too large when unpacked');
  });
});

const officeSample = (name) => fs.readFileSync(fixture('samples', 'office', name));

test.each(Object.entries(JSON.parse(officeSample('expected.json'))).filter(([name]) => name.endsWith('.xlsx')))(
  'the sample %s reads as Excel shows it',
  async (name, expected) => {
    expect((await read(officeSample(name))).entries).toMatchObject(expected);
  },
);

describe('an Excel workbook', () => {
  const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (text, attributes = '') => `<row ${attributes}>${inline(text)}</row>`;
  const readClue = async (sheet) => (await read(xlsx(sheet), '', { columns: [0, 1] })).entries[0].clue;

  test.each([
    [46_023, 14, '2026-01-01'],
    [46_023.75, 22, '2026-01-01 18:00'],
    [46_023, 'DD.MM.YYYY', '01.01.2026'],
    [0.75, 18, '6:00 PM'],
    [1.5, '[h]:mm', '36:00'],
    [1234.5, 4, '1,234.50'],
    [3, '"Week "0', 'Week 3'],
    [9_780_141_036_144, 'General', '9780141036144'],
    ['run', '"to "@', 'to run'],
    ['007', '0.00', '007'],
    [46_023, '[$-407]mmmm', 'Januar'],
    [46_023, '[$-fr-FR]dddd', 'jeudi'],
    [46_023, 'mmmmm', 'J'],
    [4.5, '0.00 [$€-407]', '4,50 €'],
    [3, 'General" kg"', '3 kg'],
    ['secret', ';;;', null],
    [3, 'BOOLEAN', '3'],
  ])('shows %s in the format %s as %s', async (value, format, shown) => {
    expect(await readClue([['cat', { value, format }]])).toBe(shown);
  });

  test.each([
    ["a formula's text", '<c t="str"><f>A1</f><v>purrs</v></c>', 'purrs'],
    ['a boolean', '<c t="b"><v>0</v></c>', 'FALSE'],
    ['a date in ISO form', '<c t="d"><v>2026-01-01T00:00:00</v></c>', '2026-01-01'],
    ['a phonetic run', '<c t="inlineStr"><is><t>猫</t><rPh><t>ネコ</t></rPh></is></c>', '猫'],
    [
      'a break in a run of its own',
      '<c t="inlineStr"><is><r><t>a</t></r><r><t>\n</t></r><r><t>b</t></r></is></c>',
      'a b',
    ],
    ['an escaped character', inline('a_x000D_b'), 'a b'],
    ['an error', '<c t="e"><v>#REF!</v></c>', null],
  ])('shows a cell with %s', async (_, cell, shown) => {
    expect(await readClue({ rows: [], xml: `<row>${inline('cat')}${cell}</row>` })).toBe(shown);
  });

  test('counts dates from 1904 if it says so', async () => {
    const parts = unzipSync(xlsx([['cat', { value: 44_561, format: 14 }]]));
    const workbook = strFromU8(parts['xl/workbook.xml']).replace('<sheets>', '<workbookPr date1904="1"/><sheets>');
    expect(await readEntries(zipSync({ ...parts, 'xl/workbook.xml': strToU8(workbook) }))).toBe('cat=2026-01-01');
  });

  test('reports its hidden rows, and keeps the numbers of the others', async () => {
    expect(await readNotes(officeSample('filtered.xlsx'))).toContain('3 rows are hidden, and were left out.');
    expect((await read(officeSample('filtered.xlsx'))).entries).toMatchObject([{ line: 4 }, { line: 5 }]);
  });

  test('reports a hidden column, and keeps the numbers of the others', async () => {
    expect(await readNotes(officeSample('hidden-col.xlsx'))).toEqual([
      'Column 1 is hidden, and was left out.',
      'The words came from column 2 and the clues from column 3.',
    ]);
    expect(await readEntries(officeSample('hidden-col.xlsx'), '', { columns: [1] })).toBe('tiger|zebra|comet');
  });

  test('does not report hidden rows and columns that are empty', async () => {
    const columns = '<col min="2" max="16384" hidden="1"/>';
    expect(await readNotes(xlsx({ rows: [['cat'], ['dog']], columns, xml: '<row hidden="1"/>' }))).toEqual([]);
  });

  test('does not take a word between hidden rows for a heading', async () => {
    const xml = [row('fox', 'hidden="1"'), row('Paris'), row('gnu', 'ht="0"'), row('emu'), row('hen')].join('');
    expect(await readEntries(xlsx({ rows: [['cat'], ['dog']], xml }))).toBe('cat|dog|Paris|emu|hen');
  });

  test('passes over a chart sheet, which keeps its number', async () => {
    const bytes = xlsx({ name: 'Chart', rows: [['emu'], ['fox']], isChart: true }, PETS);
    expect(await read(bytes)).toMatchObject({ entries: [{ word: 'cat' }, { word: 'dog' }], chosen: { sheet: 1 } });
  });
});

describe('an OpenDocument spreadsheet', () => {
  const cell = (xml, attributes = '') => `<table:table-cell ${attributes}><text:p>${xml}</text:p></table:table-cell>`;
  const row = (cells, attributes = '') => `<table:table-row ${attributes}>${cells}</table:table-row>`;

  test('leaves out and reports its hidden rows and columns', async () => {
    const bytes = ods([
      '<table:table-column/><table:table-column table:visibility="collapse" table:number-columns-repeated="2"/>',
      ['cat', '', 'old', 'purrs'],
      row(cell('emu'), 'table:visibility="filter" table:number-rows-repeated="2"'),
      row('<table:table-cell/>', 'table:visibility="collapse"'),
      ['dog', '', 'old', 'barks'],
    ]);
    expect((await read(bytes)).entries).toMatchObject([
      { word: 'cat', clue: 'purrs', line: 1 },
      { word: 'dog', clue: 'barks', line: 5 },
    ]);
    expect(await readNotes(bytes)).toEqual([
      '2 rows are hidden, and were left out.',
      'Column 3 is hidden, and was left out.',
      'The words came from column 1 and the clues from column 4.',
    ]);
  });

  test.each([
    ['an error', cell('#NV', 'calcext:value-type="error"'), 'dog'],
    ['an error that only its text shows', cell('#DIV/0!', 'table:formula="of:=1/0"'), 'dog'],
    ['text that looks like an error', cell('#N/A'), 'dog=#N/A'],
    ['a comment', cell('barks<office:annotation><text:p>aside</text:p></office:annotation>'), 'dog=barks'],
  ])('shows a cell with %s', async (_, xml, entry) => {
    expect(await readEntries(ods([PETS[0], row(cell('dog') + xml)]))).toBe(`cat=purrs|${entry}`);
  });
});
