/** One file under two paths. A link stands in for the other case of a name, which Windows and macOS ignore. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findAssignmentFiles } from '../../source/game/classroom/assignments.ts';
import { collectResults } from '../../source/game/classroom/collecting.ts';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { program, scratch } from '../drivers/program.ts';
import { newStore } from '../drivers/store.ts';

function linkTo(folder, link = path.join(scratch(), 'link')) {
  fs.symlinkSync(folder, link, 'junction');
  return link;
}

test('homework is offered once when the game is started in Downloads', () => {
  const store = newStore();
  const { file } = setHomework(store.places.current, ['fig']);
  linkTo(store.places.current, path.join(store.places.user, 'Downloads'));
  expect(findAssignmentFiles(store).map((found) => found.file)).toEqual([file]);
});

test('a result is read once, and the class list is not taken for one', async () => {
  const folder = scratch();
  const result = writeResult(folder, setHomework(scratch(), ['fig']), 'Ann', ['f i g']);
  fs.writeFileSync(path.join(folder, 'class.txt'), 'Ann');
  const link = linkTo(folder);
  const files = await collectResults([folder, link], [path.join(link, 'class.txt')]);
  expect(files.map(({ file }) => file)).toEqual([result]);
});

test('a result never replaces its assignment', () => {
  const folder = scratch();
  const { file } = setHomework(folder, ['fig']);
  const output = path.join(linkTo(folder), path.basename(file));
  expect(program().run([file, '--output', output, '--yes'], 'f\ni\ng\n')).toMatchObject({
    status: 1,
    err: expect.stringContaining('the assignment itself'),
  });
});
