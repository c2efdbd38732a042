/** Homework by command, with a data folder of their own for the teacher and for each pupil. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { program, scratch } from '../drivers/program.ts';
import { filesIn } from '../drivers/store.ts';
import { KEYS, openTerminal } from '../drivers/terminal.ts';

const lastLine = ({ out }) => out.trimEnd().split('\n').at(-1);

test('homework goes out, is done by two pupils, and comes back', () => {
  const teacher = program();
  const folder = scratch();
  const file = path.join(folder, 'week3.hangman');
  const list = teacher.file('week3.txt', 'fig\tA fruit\naño\tTwelve months\n');
  const made = teacher.run([
    'homework',
    'create',
    '--list',
    list,
    '--output',
    file,
    '--language',
    'es',
    '--lives',
    '2',
  ]);
  expect(made).toMatchObject({ status: 0, out: '', err: expect.stringContaining('2 words in Spanish') });
  expect(fs.readFileSync(file, 'utf8')).not.toMatch(/"fig|año|fruit/);

  const ann = program();
  ann.run('settings set lives 50');
  const begun = ann.run([file, '--player', '=Ann/1'], '/letter\n/best\nf\ni\ng\nn\n');
  expect(begun).toMatchObject({ status: 1, err: expect.stringContaining('run the same command') });
  expect(begun.out).toMatch(/^Word 1 of 2\n[^]*Lives: 2\nClue: A fruit\n[^]*no hints.*\n.*\n.*no hints[^]*Word 2 of 2/);
  const ended = ann.run(['homework', 'play', file, '--player', '=Ann/1'], 'z\n');
  expect(ended.out).toMatch(/^Word 2 of 2\n[^]*Wrong guesses: \['n'\]/);
  const result = path.join(folder, 'week3-Ann-1.hangman-result');
  expect(lastLine(ended)).toBe(`Finished: 1 of 2 words won. Hand in this file: ${result}`);
  expect(ann.run(['practice', '--player', '=Ann/1']).out).toContain('Clue: Twelve months');
  expect(ann.json('stats --player =Ann/1')).toMatchObject({ played: 2, bestStreak: 0 });

  program().run([file, '--player', 'Ann 1'], '/word fig\n/word año\n');
  const names = teacher.file('class.txt', 'Ann 1\nCleo\n');
  expect(JSON.parse(teacher.run(['homework', 'results', file, folder, '--class', names, '--json']).out)).toEqual({
    title: 'week3',
    words: [
      { word: 'año', played: 2, won: 1, averageMisses: 1, misspellings: [] },
      { word: 'fig', played: 2, won: 2, averageMisses: 0, misspellings: [] },
    ],
    pupils: [
      { name: '=Ann/1', finished: true, won: 1, misses: 2, hints: 0, misspelt: 0 },
      { name: 'Ann 1', finished: true, won: 2, misses: 0, hints: 0, misspelt: 0 },
    ],
    missing: ['Cleo'],
    rejected: [],
    warnings: [expect.objectContaining({ pupil: '=Ann/1' }), expect.objectContaining({ pupil: 'Ann 1' })],
  });
  expect(teacher.run(['homework', 'results', file, result, '--format', 'csv']).out).toBe(
    "\ufeffPupil,Status,Won,Misses,Hints,año,fig\n'=Ann/1,finished,1,2,0,lost,won\n",
  );
  expect(teacher.run(['homework', 'results', file, folder, 'nowhere'])).toMatchObject({
    status: 0,
    out: expect.stringMatching(/2 pupils handed in[^]*=Ann\/1 +1\/2 +2 +0 +año/),
    err: 'Skipped: nowhere cannot be read, because it does not exist.\n',
  });
});

test('a pupil who is killed on the screen goes on at that move, and is told the file after the exit', async () => {
  const { file } = setHomework(scratch(), ['fig', 'ox']);
  const first = openTerminal({ args: [file] });
  await first.shows('Your name');
  first.type(`Robin${KEYS.enter}fig${KEYS.enter}z`);
  await first.shows('There is no z');
  first.child.kill('SIGKILL');
  await first.ended;
  const second = openTerminal({ args: [file], home: first.home });
  await second.shows('❯ Someone else');
  second.type(KEYS.up + KEYS.enter);
  await second.shows(/Word 2 of 2[^]*Missed {2}z/);
  second.type(`ox${KEYS.enter}`);
  await second.shows('You found all 2 words');
  second.type(KEYS.ctrlC);
  await second.ended;
  expect(second.text().replaceAll('\n', '')).toContain(`Hand in this file: ${path.dirname(file)}`);
});

test('no command replaces a file without --yes, except a result with itself', () => {
  const game = program();
  const folder = scratch();
  const assignment = setHomework(folder, ['fig']);
  const output = path.join(folder, 'mine.txt');
  const result = writeResult(folder, assignment, 'Ben', ['f i g']);
  const commands = [
    ['homework', 'create', '--list', 'animals'],
    ['homework', 'results', assignment.file, result],
    ['homework', 'play', assignment.file],
  ];
  for (const command of commands) {
    fs.writeFileSync(output, 'mine');
    expect(game.run([...command, '--output', output], 'f\ni\ng\n')).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringContaining('add --yes'),
    });
    expect(fs.readFileSync(output, 'utf8')).toBe('mine');
    expect(game.run([...command, '--output', output, '--yes'], 'f\ni\ng\n').status).toBe(0);
    expect(fs.readFileSync(output, 'utf8')).not.toBe('mine');
  }
  const before = filesIn(folder);
  expect(lastLine(game.run([...commands[2], '--output', output]))).toContain(output);
  expect(filesIn(folder)).toEqual(before);
});

test('the word editor and the list commands do not open homework', () => {
  const { file } = setHomework(scratch(), ['fig']);
  expect(program().run(['words', 'import', file])).toMatchObject({
    status: 1,
    err: expect.stringContaining('is homework, not a word list'),
  });
});

test.each([
  ['homework mark', 2, 'no command "homework mark"'],
  ['homework create --list animals', 2, 'needs --output'],
  ['homework create --list animals --output FOLDER/a --hints some', 2, 'clue, none or all'],
  ['homework create --list animals --output FOLDER/a --title=', 2, 'a title of 1 to 60'],
  ['homework create --list animals --output FOLDER/a --activity sing', 2, 'hangman, spell or test'],
  ['homework create --list animals --output FOLDER/a --picture cat', 2, 'balloons, snowman, gallows or none'],
  ['homework markbook', 2, 'needs RESULT'],
  ['homework markbook FOLDER --format xlsx', 2, 'add --output'],
  ['homework markbook FOLDER --format pdf', 2, 'txt, csv or xlsx'],
  ['homework create --list all --output FOLDER/a', 1, 'may have 500'],
  ['homework create --list custom --output FOLDER/a', 1, 'no words'],
  ['homework create --list animals --output FOLDER/no/a', 1, 'its folder does not exist'],
  ['FOLDER/gone.hangman', 1, 'does not exist'],
  ['homework play FOLDER/Week-3-Ann.hangman-result', 1, "is a pupil's result"],
  ['FOLDER/week3.hangman --output FOLDER/no/a', 1, 'no folder'],
  ['FOLDER/week3.hangman --output FOLDER/week3.hangman --yes', 1, 'the assignment itself'],
  ['homework results FOLDER/week3.hangman', 2, 'needs FILE RESULT'],
  ['homework results FOLDER/week3.hangman FOLDER --json --format csv', 2, 'leave one out'],
])('%s ends with status %i, and writes nothing', (command, status, cause) => {
  const folder = scratch();
  writeResult(folder, setHomework(folder, ['fig']), 'Ann', ['f i g']);
  const before = filesIn(folder);
  const args = command.split(' ').map((part) => part.replace('FOLDER', folder));
  expect(program().run(args)).toMatchObject({ status, out: '', err: expect.stringContaining(cause) });
  expect(filesIn(folder)).toEqual(before);
});
