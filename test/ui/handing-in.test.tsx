/** Zips, responses files and pasted codes on the teacher's screens. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { collectResults } from '../../source/game/classroom/collecting.ts';
import { openApp } from '../drivers/app.tsx';
import { createCode, printResult, setHomework, writeResult } from '../drivers/classroom.ts';
import { xlsx, zipped } from '../drivers/office.ts';
import { scratch } from '../drivers/program.ts';
import { pasted } from '../drivers/terminal.ts';

const RIGHT = ['f i g', 'o x'];
const CLEAR_FIELD = '\x15';

/** A teacher with an assignment in the current folder. `download` writes a file into Downloads. */
function aTeacher() {
  const app = openApp({ columns: 200 });
  const { current, user } = app.store.places;
  const week = setHomework(current, ['fig', 'ox']);
  const downloads = path.join(user, 'Downloads');
  fs.mkdirSync(downloads);
  const download = (name, content) => fs.writeFileSync(path.join(downloads, name), content);
  const code = (pupil, words = RIGHT, options = {}) => createCode(week, pupil, words, options);
  return { ...app, week, current, downloads, download, code };
}

test('zips and responses with results are offered, and their report is saved beside them', async () => {
  const { week, downloads, download, code, choose, press } = aTeacher();
  download('class.zip', zipped({ 'Ann/a.hangman-result': printResult(week, 'Ann', RIGHT) }));
  download(
    'form.xlsx',
    xlsx([
      ['Ben', code('Ben')],
      ['Cleo', code('Cleo')],
      ['Dan', code('Dan').toLowerCase()],
    ]),
  );
  download('other.zip', zipped({ 'a.txt': 'x' }));
  download('large.csv', code('Eve') + ' '.repeat(3e6));
  const offered = await choose('Classroom', 'Homework results');
  for (const row of ['Downloads 2 files', 'class.zip 1 result', 'form.xlsx 2 results']) expect(offered).toContain(row);
  expect(offered).not.toMatch(/other\.zip|large\.csv/);

  expect(await choose('form.xlsx')).toContain('2 pupils handed in');
  expect(await press('v')).toContain(`Saved as ${path.join(downloads, 'Week-3-results.csv')}`);
  expect(await press('tab', 'tab', 'tab')).toContain('form.xlsx, row 3, has a damaged code, beside "Dan"');
  await press('escape', 'escape');
  await choose('Markbook', 'class.zip');
  expect(await press('v')).toContain(`Saved as ${path.join(downloads, 'class-markbook.csv')}`);
});

test("a typed file is opened alone, has its folder's class, and is named if it cannot be used", async () => {
  const { week, code, store, choose, press } = aTeacher();
  const folder = scratch();
  writeResult(folder, week, 'Ann', RIGHT);
  fs.writeFileSync(path.join(folder, 'form.csv'), `${code('Ann')}\n${code('Ben')}`);
  fs.writeFileSync(path.join(folder, 'cut.zip'), 'PK\x03\x04');
  fs.writeFileSync(path.join(folder, 'notes.txt'), 'x');
  const type = (name) => press(CLEAR_FIELD, pasted(path.join(folder, name)), 'enter');
  await choose('Classroom', 'Homework results');
  expect(await type('cut.zip')).toContain('cut.zip is a damaged or incomplete zip file');
  expect(await type('notes.txt')).toContain('There is no result or code in');
  await type('');
  await press('c', 'Ann, Cleo', 'enter', CLEAR_FIELD, '4b', 'enter', 'escape');
  await choose('Another folder');
  expect(await type('form.csv')).toMatch(/Week 3 · 4b .*2 pupils handed in/);
  expect(store.classes.folders()[0]).toBe(path.join(folder, 'form.csv'));
});

test('pasted codes are kept at once with the results of their class, and the damaged ones are named', async () => {
  const { week, current, code, choose, press } = aTeacher();
  writeResult(path.join(current, '4a'), week, 'Ann', RIGHT);
  writeResult(path.join(current, '4b'), week, 'Ben', ['f i g'], { attempt: 'ben' });
  const [ben, cleo] = [code('Ben', RIGHT, { attempt: 'ben' }), code('Cleo', ['f i g'])];
  await choose('Classroom', 'Homework results', 'Paste codes');
  expect(await press(pasted('Hello'))).toContain('The pasted text has no code');
  const first = await press(pasted(`Hello\n> ${ben.replace(/.{40}/g, '$&\n> ')}\n${cleo.slice(0, -9)}`));
  expect(first).toMatch(/1 kept, 1 not kept.*✗ The paste, line \d, has a damaged code, probably from Cleo/);
  expect(first).toContain(`${path.join(current, '4b')} ✓ Ben: Week 3, 2 of 2 played`);
  expect(await press(pasted(`${cleo} ${ben}`))).not.toContain('damaged');
  expect(fs.readdirSync(path.join(current, '4b')).sort()).toEqual(
    ['Ben-2', 'Ben', 'Cleo'].map((name) => `Week-3-${name}.hangman-result`),
  );
  expect(await press('enter')).toMatch(/Ben 2\/2.*Cleo 1\/2/);
});

test('a code that fits no results starts a folder, which is then offered', async () => {
  const { current, code, choose, press } = aTeacher();
  await choose('Classroom', 'Markbook');
  expect(await press(pasted(code('Ann')))).toContain(path.join(current, 'hangman-results'));
  expect(await press('escape')).toContain('❯ hangman-results 1 file');
  expect(await press('enter', pasted(code('Ben')), 'enter')).toMatch(/Markbook.*Ann 2\/2.*Ben 2\/2/);
});

test('a code that is pasted into the results of a zip counts with it and its later downloads, and with no other', async () => {
  const { downloads, download, code, choose, press } = aTeacher();
  const first = { 'Ann/onlinetext.html': code('Ann') };
  download('class.zip', zipped(first));
  await choose('Classroom', 'Homework results', 'class.zip');
  expect(await press('p', pasted(code('Ben')))).toContain(path.join(downloads, 'class-pasted'));
  expect(await press('escape')).toContain('2 pupils handed in');
  await press('escape', 'escape');
  expect(await choose('Markbook')).toMatch(/❯ class.zip 2 results Paste codes/);
  expect(await press('enter')).toMatch(/Ann 2\/2.*Ben 2\/2/);

  download('later.zip', zipped({ ...first, 'Cleo/onlinetext.html': code('Cleo') }));
  download('class (1).zip', zipped({ 'Dan/onlinetext.html': code('Dan') }));
  const readNames = async (name) =>
    (await collectResults([path.join(downloads, name)])).map(({ content }) => content.pupil);
  expect([await readNames('later.zip'), await readNames('class (1).zip')]).toEqual([['Ann', 'Cleo', 'Ben'], ['Dan']]);
});
