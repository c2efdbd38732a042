import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ods, xlsx } from '../drivers/office.ts';
import { fixture } from '../drivers/program.ts';
import { readEntries, readNotes, refusal } from '../drivers/reader.ts';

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
