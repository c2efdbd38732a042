/** Spell and test in plain mode and on a real terminal, and what a pupil who stops is left with. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { setHomework } from '../drivers/classroom.ts';
import { program, scratch } from '../drivers/program.ts';
import { KEYS, openTerminal } from '../drivers/terminal.ts';

function homework(lines, overrides) {
  const folder = scratch();
  const { file } = setHomework(folder, lines, overrides);
  const results = () => JSON.parse(program().run(['homework', 'results', file, folder, '--json']).out);
  return { file, args: [file, '--player', 'Robin'], result: path.join(folder, 'Week-3-Robin.hangman-result'), results };
}

test('spell shows each word, corrects a wrong try, and asks for that word again', () => {
  const { args, result, results } = homework(['separate', 'fig\tA fruit'], { activity: 'spell' });
  const pupil = program();
  const { status, out } = pupil.run(args, '\nseperate\nyes\nfig\n\n\nseparate\n');
  expect(status).toBe(0);
  expect(out.replace(/^(Type the whole| *\/).*\n/gm, '').split('\n')).toEqual([
    'Word 1 of 2',
    'Look: separate',
    'Ready? ',
    'Spell it: seperate',
    'It is spelt: separate',
    'You wrote  s e p [e] r a t e',
    'The word   s e p [a] r a t e',
    'Word 2 of 2',
    'Clue: A fruit',
    'Look: fig',
    'Ready? yes',
    'Spell it: fig',
    'Right!',
    'Word 1 of 2',
    'Look: separate',
    'Ready? ',
    'Spell it: ',
    'Spell it: separate',
    'Right!',
    'These words wait in Practice: separate.',
    `Finished: 1 of 2 words won. Hand in this file: ${result}`,
    '',
  ]);
  expect(results().pupils).toEqual([{ name: 'Robin', finished: true, won: 1, misses: 1, hints: 0, misspelt: 1 }]);
  expect(pupil.run('practice --player Robin').out).toContain('Word: _ _ _ _ _ _ _ _');
  expect(pupil.json('stats --player Robin')).toMatchObject({ played: 2, won: 1, stars: 0, averageScore: 0 });
});

test('a test never shows a word that has a clue, and takes special letters by their numbers', () => {
  const { args, results } = homework(['café\tUn café: coffee', 'thé'], {
    activity: 'test',
    language: 'fr',
    hints: 'none',
    accents: 'exact',
  });
  const { out } = program().run(args, '/special\ncaf/1\n\n/resign\n');
  expect(out).toMatch(/^Word 1 of 2\nClue: Un ___: coffee\nSpell it: \/special\n\/1 é\nSpell it: caf\/1\nRight!\n/);
  expect(out).toContain('Word 2 of 2\nLook: thé\nReady? \nSpell it: /resign\nIt is spelt: thé\n');
  expect(results().pupils).toMatchObject([{ won: 1, misspelt: 0 }]);
});

test('a screen reader hears a correction in words', () => {
  const { args } = homework(['a lot\tMuch'], { activity: 'test' });
  expect(program(scratch(), { INK_SCREEN_READER: 'true' }).run(args, 'allot\n').out).toContain(
    'You wrote a l l o t. It is spelt a space l o t. Missing: space. Too many: l.',
  );
});

test('hangman keeps its lines, and marks a word that was refused for its length as misspelt', () => {
  const { args, results } = homework(['necessary']);
  const { out } = program().run(args, '/word necesary\n/word necessary\n');
  expect(out).toMatch(
    /That cost nothing.\nEnter a letter: \/word necessary\n[^]*You won! The word was: necessary\nScore: /,
  );
  expect(results()).toMatchObject({
    pupils: [{ won: 1, misses: 0, misspelt: 1 }],
    words: [{ misspellings: [{ text: 'necesary', pupils: 1 }] }],
  });
});

test('a pupil whose input ends is told of a result of the words so far, unless there are none', () => {
  const { args, result, results } = homework(['fig', 'ox'], { activity: 'test' });
  const pupil = program();
  expect(pupil.run(args, '\n').err).not.toContain('hand in');
  expect(fs.existsSync(result)).toBe(false);
  expect(pupil.run(args, '\nfig\n')).toMatchObject({
    status: 1,
    err: expect.stringContaining(`hand in this file: ${result}`),
  });
  expect(results().pupils).toMatchObject([{ finished: false, won: 1 }]);
});

test('on a terminal, plain mode takes the word off the screen, and Ctrl+C names the result so far', async () => {
  const { args } = homework(['rhythm', 'yacht'], { activity: 'spell' });
  const game = openTerminal({ args: [...args, '--plain'], columns: 200 });
  await game.shows('Look: rhythm\nReady?');
  game.type(KEYS.enter);
  expect(await game.shows('Spell it:')).not.toContain('rhythm');
  game.type(`rhythm${KEYS.enter}`);
  await game.shows('Look: yacht\nReady?');
  game.type(KEYS.ctrlC);
  expect(await game.ended).toMatchObject({ signal: 2 });
  expect(game.text()).toMatch(/You have done 1 of 2 words.*Week-3-Robin.hangman-result/);
});

test('a kill after a wrong try leaves its result, and gives no second first try', async () => {
  const { args, results } = homework(['fig\tA fruit', 'ox\tAn animal'], { activity: 'test' });
  const first = openTerminal({ args });
  await first.shows('A fruit');
  first.type(`fog${KEYS.enter}`);
  await first.shows('Nearly!');
  first.child.kill('SIGKILL');
  await first.ended;
  expect(results().pupils).toMatchObject([{ finished: false, won: 0, misspelt: 1 }]);
  const second = openTerminal({ args, home: first.home, columns: 200 });
  await second.shows(/Word 2 of 2[^]*An animal/);
  second.type(KEYS.ctrlC);
  await second.ended;
  expect(second.text()).toMatch(/You have done 1 of 2 words.*Week-3-Robin.hangman-result/);
});

test('the teacher is told of words without a clue, and of words that were set before', () => {
  const teacher = program();
  const folder = scratch();
  const list = teacher.file('week.txt', 'fig\nox\n');
  const create = (name, ...flags) =>
    teacher.run(['homework', 'create', '--list', list, '--output', path.join(folder, name), ...flags]).err;
  const first = create('first.hangman');
  expect([first.includes('add --activity spell'), first.includes('You set these words')]).toEqual([true, false]);
  expect(create('test.hangman', '--activity', 'test')).toMatch(/You set these words[^]*2 words without a clue/);
  program().run([path.join(folder, 'test.hangman')], '\nfig\n');
  expect(teacher.run(['homework', 'results', path.join(folder, 'test.hangman'), folder]).out).toContain(
    'shown first: fig\n',
  );
});
