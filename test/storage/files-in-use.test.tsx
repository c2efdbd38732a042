/** Files that another program, such as Excel, holds open on Windows. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { collectResults } from '../../source/game/classroom/collecting.ts';
import { english } from '../../source/messages/catalogues.ts';
import { describeHomeworkFault, describeProblem } from '../../source/messages/problem-text.ts';
import { readSource, replaceFile, writeUserFile } from '../../source/storage/files.ts';
import { openApp } from '../drivers/app.tsx';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { intercepted, systemError } from '../drivers/disk.ts';
import { pretendPlatform, refuseFile } from '../drivers/platform.ts';
import { refusalOf } from '../drivers/problems.ts';
import { scratch } from '../drivers/program.ts';
import { filesIn } from '../drivers/store.ts';

const ADVICE = 'is open in another program; close it there, and try again';
const DENIED = 'was not written, because permission is denied; choose another place.';

function createFile(name = 'marks.csv') {
  const file = path.join(fs.realpathSync(scratch()), name);
  fs.writeFileSync(file, 'old');
  return file;
}

test.each([
  ['alone', writeUserFile, 'EBUSY'],
  ['alone, when it is sorted,', replaceFile, 'EBUSY'],
  ['and shares', writeUserFile, undefined],
])('a file that a program holds %s stays whole, with the advice to close it', (_, write, openCode) => {
  const file = createFile();
  const close = refuseFile(file, openCode);
  const save = () => write(file, Buffer.from('new'));
  expect(refusalOf(save)).toBe(`The file ${ADVICE}. ${file} was not written.`);
  close();
  expect(filesIn(path.dirname(file))).toEqual({ 'marks.csv': 'old' });
  save();
  expect(filesIn(path.dirname(file))).toEqual({ 'marks.csv': 'new' });
});

test('a file that the user may not change keeps its own error', () => {
  const file = createFile();
  refuseFile(file, 'EPERM');
  expect(refusalOf(() => writeUserFile(file, 'new'))).toBe(`${file} ${DENIED}`);
});

test.each([
  ['a read-only folder', 'win32', 'writeFileSync'],
  ["another user's file in a sticky folder", 'linux', 'renameSync'],
])('%s keeps its own error', (_, platform, refusedCall) => {
  const file = createFile();
  pretendPlatform(platform);
  const refuse = (call) => {
    if (call === refusedCall) throw systemError('EPERM');
  };
  expect(refusalOf(() => intercepted(refuse, () => writeUserFile(file, 'new')))).toBe(`${file} ${DENIED}`);
});

test('a list or a responses file that is held open cannot be read, with the same advice', async () => {
  const file = createFile();
  refuseFile(file, 'EBUSY');
  const { problem } = await readSource(file).catch((error) => error);
  expect(describeProblem(english, problem)).toBe(`The file ${ADVICE}. ${file} was not read.`);
  const [{ fault }] = await collectResults([file]);
  expect(describeHomeworkFault(english, fault)).toBe(ADVICE);
});

test('the file that Excel keeps beside an open workbook is not taken for a hand-in', async () => {
  expect(await collectResults([path.dirname(createFile('~$responses.xlsx'))])).toEqual([]);
});

test('the screen gives the advice, and saves once the workbook is closed', async () => {
  const app = openApp({ columns: 200 });
  const folder = app.store.places.current;
  writeResult(folder, setHomework(folder, ['fig']), 'Ann', ['f i g']);
  await app.choose('Classroom', 'Homework results', path.basename(folder));
  await app.press('v');
  const close = refuseFile(fs.realpathSync(path.join(folder, 'Week-3-results.csv')), 'EBUSY');
  await app.press('v');
  expect(await app.choose('Replace')).toContain(ADVICE);
  close();
  await app.press('v');
  expect(await app.choose('Replace')).toContain('Saved as');
});
