/** A term from end to end: the teacher works on the screen, and each pupil plays on a computer of their own. */
import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { readXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { addEntries } from '../../source/game/lists/editing.ts';
import { createClass } from '../../source/homework/school-class.ts';
import { parseLine } from '../../source/words/entry.ts';
import { openApp } from '../drivers/app.tsx';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { program, scratch } from '../drivers/program.ts';
import { newStore, readStoredLines, reopened } from '../drivers/store.ts';
import { pasted } from '../drivers/terminal.ts';

const LISTS = {
  'Week 1': ['necessary', 'separate', 'their'],
  'Week 2': ['le chat\tthe cat', 'le chien\tthe dog'],
  'Week 3': ['separate\tApart', 'rhythm\tA beat'],
};

test('a term: homework is set, done, marked and revised', async () => {
  const store = newStore();
  for (const [name, lines] of Object.entries(LISTS))
    addEntries(store, name, name === 'Week 2' ? 'fr' : 'en', lines.map(parseLine));
  const autumn = path.join(scratch(), 'autumn');
  const computers = { robin: program(), emma: program(), otherEmma: program() };
  const fileOf = (week) => path.join(store.places.current, `Week-${week}.hangman`);
  const handIn = (computer, name, week, lines) => {
    const folder = path.join(autumn, `week ${week}`);
    fs.mkdirSync(folder, { recursive: true });
    return computers[computer].run([fileOf(week), '--player', name, '--output', folder], `${lines.join('\n')}\n`);
  };
  const openClassroom = async (...rows) => {
    const app = openApp({ store: reopened(store), columns: 100 });
    await app.choose('Classroom', ...rows);
    return app;
  };

  // Week 1 has no clues, so it is learnt to spell. One name is mistyped, and two pupils share another.
  let teacher = await openClassroom('Set homework', 'Week 1');
  expect(await teacher.press()).toMatch(/Activity Learn to spell.*have no clue/);
  await teacher.choose('Make');
  handIn('robin', 'Robn', 1, ['', 'neccesary', '', 'seperate', '', 'their', '', 'necessary', '', 'separate']);
  handIn('emma', 'Emma', 1, ['', 'necessary', '', 'separate', '', 'their']);
  expect(handIn('otherEmma', 'Emma', 1, ['', 'necessary', '', 'seperate']).err).toContain('You have done 2 of 3 words');
  teacher = await openClassroom('Homework results');
  expect(await teacher.press(pasted(autumn), 'enter')).toMatch(
    /separate necessary their ❯ Emma 3\/3! ✓ ✓ ✓ Emma 1\/3! ≠ ✓ · Robn 1\/3 ≠ ≠ ✓/,
  );
  expect(await teacher.press('tab')).toContain('separate 1/3 seperate (2) necessary 2/3 neccesary (1)');
  expect(await teacher.press('c', 'Emma, Emma, Robin Hood, Cleo', 'enter', '4b', 'enter')).toContain('Robin Hood Cleo');
  await teacher.press('tab', 'tab', 'w');
  await teacher.choose('Different pupils');
  expect(await teacher.press('end', 'w')).toContain('❯ Robin Hood');
  expect(await teacher.press('enter')).toMatch(
    /Week 1 · 4b.*Emma 3\/3 .*Emma \(2\) 1\/3 .*Robin Hood 1\/3 .*Missing: Cleo/,
  );

  // Week 2 is hangman. Setting it again for a latecomer writes the same homework.
  teacher = await openClassroom('Set homework', 'Week 2', 'Make');
  const { id } = openAssignment(fileOf(2)).assignment;
  fs.rmSync(fileOf(2));
  teacher = await openClassroom('Set homework', 'Week 2');
  expect(await teacher.press()).toMatch(/You set these words.*❯ Write its file again/);
  await teacher.press('enter');
  expect(openAssignment(fileOf(2)).assignment.id).toBe(id);
  handIn('robin', 'Robn', 2, ['/word la chat', '/word le chat', '/word le chien']);
  handIn('otherEmma', 'Emma', 2, ['/word le chat', '/resign']);

  // Week 3 is a test. What the teacher decided in week 1 still holds, and no week is skipped.
  teacher = await openClassroom('Set homework', 'Week 3');
  await teacher.select('Activity');
  await teacher.press('left');
  await teacher.choose('Make');
  handIn('otherEmma', 'Emma', 3, ['seperate', 'rhythm']);
  handIn('emma', 'Emma', 3, ['separate', 'rhythm']);
  handIn('robin', 'Robn', 3, ['separate', 'rhythm']);
  teacher = await openClassroom('Homework you have set', 'Week 3', 'See its results', 'autumn');
  expect(await teacher.press()).toMatch(/Missing: 1 ›.*❯ Emma 2\/2 ✓ ✓ Emma \(2\) 1\/2 ≠ ✓ Robin Hood 2\/2 ✓ ✓/);

  teacher = await openClassroom('Markbook', 'autumn');
  expect(await teacher.press()).toContain(
    'Week 1 Week 2 Week 3 ❯ Cleo · · · Emma 3/3 · 2/2 Emma (2) 1/3… 1/2 1/2 Robin Hood 1/3 2/2≠ 2/2',
  );
  expect(await teacher.press('end', 'enter')).toMatch(
    /Improving: from 33% to 100%.*2 words are still wrong ≠ necessary neccesary ≠ le chat la chat/,
  );
  await teacher.press('n', 'n');
  const revision = store.words.get().lists.filter(({ name }) => name.startsWith('Robin'));
  expect(revision.map(({ name, language }) => [language, readStoredLines(store.home.folder, name)])).toEqual([
    ['en', ['necessary']],
    ['fr', ['le chat\tthe cat']],
  ]);
  await teacher.press('escape', 's');
  const { sheets } = await readXlsx(fs.readFileSync(path.join(autumn, '4b-markbook.xlsx')));
  expect(sheets[0].rows.at(-1)).toEqual(['Robin Hood', 1, 2, 2, 'necessary; le chat', null]);
  expect(sheets[0].rows.at(-2).at(-1)).toBe('Unfinished: Week 1.');

  // The commands see the same term.
  const commands = program(store.home.folder);
  expect(commands.json('homework').map(({ title, activity, words }) => [title, activity, words])).toEqual([
    ['Week 1', 'spell', 3],
    ['Week 2', 'hangman', 2],
    ['Week 3', 'test', 2],
  ]);
  expect(commands.json(`homework markbook ${autumn}`)).toEqual({
    assignments: ['Week 1', 'Week 2', 'Week 3'],
    pupils: [
      { name: 'Cleo', won: [null, null, null], toPractise: [] },
      { name: 'Emma', won: [3, null, 2], toPractise: [] },
      { name: 'Emma (2)', won: [1, 1, 1], toPractise: ['separate', 'le chien'] },
      { name: 'Robin Hood', won: [1, 2, 2], toPractise: ['necessary', 'le chat'] },
    ],
    rejected: [],
    warnings: [],
  });
});

test('names, titles and misspellings stay text in the workbooks and the CSV files', async () => {
  const folder = scratch();
  const assignment = setHomework(folder, ['-ing'], { activity: 'test', title: '1/2' });
  const names = ['=1+1', '007', '_x0041_', '<b>&amp;'];
  for (const [index, name] of names.entries())
    writeResult(folder, assignment, name, ['==SUM(A1)'], { name: `${index}` });
  const output = path.join(scratch(), 'marks.xlsx');
  for (const command of [
    ['results', assignment.file, folder],
    ['markbook', folder],
  ]) {
    program().run(['homework', ...command, '--output', output, '--yes']);
    const bytes = fs.readFileSync(output);
    const cells = (await readXlsx(bytes)).sheets.flatMap(({ rows }) => rows.flat());
    expect(cells).toEqual(expect.arrayContaining([...names, '-ing', '=SUM(A1)']));
    expect(
      Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join(),
    ).not.toMatch(/<f[ >]/);
    expect(program().run(['homework', ...command, '--format', 'csv']).out).not.toMatch(/(^|,)"?[-=+@]/m);
  }
});

test('a second class is added, renamed and deleted, and the first stays', async () => {
  const app = openApp();
  const folder = path.join(app.store.places.current, 'handed-in');
  writeResult(folder, setHomework(folder, ['fig']), 'Dan', ['f i g']);
  app.store.classes.update(createClass('first', '4a', ['Ann', 'Ben']), (schoolClass) => schoolClass);
  expect(await app.choose('Classroom', 'Markbook', 'handed-in')).toMatch(/Markbook 1 pupil .*Dan 1\/1/);
  await app.press('c');
  await app.choose('New class');
  expect(await app.press('Dan, Eve', 'enter', '4A', 'enter')).toContain('You have a class of that name');
  expect(await app.press('backspace', 'b', 'enter')).toMatch(/Markbook · 4b.*Dan 1\/1 Eve ·/);
  await app.press('c');
  await app.choose('Rename');
  await app.press('2', 'enter', 'c');
  expect(await app.choose('Use the class "4a"')).toContain('Markbook · 4a');
  expect(await app.press('escape', 'enter', 'c')).toContain('HANGMAN 4a');
  await app.choose('Use the class "4b2"');
  await app.press('c');
  expect(await app.choose('Delete', 'Delete')).toContain('Markbook 1 pupil');
  expect(app.store.classes.all()).toMatchObject([{ name: '4a', pupils: ['Ann', 'Ben'] }]);
});

test('Enter alone gives no results away, and a decision is undone from the row that it made', async () => {
  const app = openApp();
  const folder = path.join(app.store.places.current, 'handed-in');
  const assignment = setHomework(folder, ['fig']);
  for (const name of ['Amy', 'Ben', 'Zoe']) writeResult(folder, assignment, name, ['f i g']);
  const before = await app.choose('Classroom', 'Markbook', 'handed-in');
  expect(await app.press('w', 'enter')).toBe(before);
  await app.press('w');
  expect(await app.choose('Zoe')).toMatch(/Ben 1\/1 ❯ Zoe ?! 1\/1 Zoe ?! 1\/1/);
  expect(await app.press('w', 'enter')).toMatch(/Ben 1\/1 ❯ Zoe 1\/1 Words won/);
  await app.press('w');
  expect(await app.choose('Undo')).toBe(before);
});

test.each([
  [40, 10],
  [80, 24],
])('at %ix%i, every column of similar long words has a heading of its own', async (columns, rows) => {
  const words = [
    'their',
    'there',
    ...Array.from('abcdef', (end) => `die Geschwindigkeit ${end}`),
    'internationalism',
    'internationalise',
  ];
  const app = openApp({ columns, rows });
  const folder = path.join(app.store.places.current, 'handed-in');
  writeResult(
    folder,
    setHomework(folder, words),
    'Ann',
    words.map(() => '/resign'),
  );
  const frames = [await app.choose('Classroom', 'Homework results', 'handed-in')];
  while (frames.length < words.length) frames.push(await app.press('right'));
  const headings = new Set(frames.join().match(/their|there|die \S+…\S+ \w|intern…\w+/g));
  expect(headings.size).toBe(words.length);
});
