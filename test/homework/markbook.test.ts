/** The markbook, and the teacher's decisions on whose result is whose. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findKnownAssignments } from '../../source/game/classroom/assignments.ts';
import { collectResults } from '../../source/game/classroom/collecting.ts';
import { readTerm } from '../../source/game/classroom/marking.ts';
import { chooseClass, withoutResults, withResults } from '../../source/homework/class-choice.ts';
import { createMarkbook, listWordsToPractise } from '../../source/homework/markbook.ts';
import { markClass } from '../../source/homework/marking.ts';
import { posePupilQuestion } from '../../source/homework/pupil-question.ts';
import {
  createClass,
  forgetDecisions,
  joinAttempts,
  keepApart,
  linkToPupil,
} from '../../source/homework/school-class.ts';
import { findTrend } from '../../source/homework/trend.ts';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { scratch } from '../drivers/program.ts';
import { newStore } from '../drivers/store.ts';

const RIGHT = ['=fig', '=ox'];
const HALF = ['=fig', '=ax'];
const WRONG = ['=fog', '=ax'];
const NO_CLASS = createClass('none');

/** Writes a term of tests of `fig` and `ox`. Each week lists its results as `[name, words, options]`. */
async function aTerm(...weeks) {
  const folder = scratch();
  for (const [index, results] of weeks.entries()) {
    const weekFolder = path.join(folder, `week ${weeks.length - index}`);
    const setAt = new Date(Date.UTC(2026, 8, 1 + 7 * index)).toISOString();
    const assignment = setHomework(weekFolder, ['fig', 'ox'], { title: `Week ${index + 1}`, activity: 'test', setAt });
    for (const [order, [pupil, words, options]] of results.entries()) {
      const name = path.join(`pupil ${order}`, 'result.hangman-result');
      writeResult(weekFolder, assignment, pupil, words, { at: 100 * index + order, name, ...options });
    }
  }
  const read = async () => {
    const files = await collectResults([folder]);
    return readTerm(findKnownAssignments(newStore(), [folder], files), files);
  };
  const term = await read();
  const book = (schoolClass = NO_CLASS) => createMarkbook(term, schoolClass);
  const won = (schoolClass) =>
    book(schoolClass).rows.map(({ name, results }) => [name, ...results.map((pupil) => pupil?.won ?? null)]);
  const week = (number, schoolClass = NO_CLASS) =>
    markClass(
      term.weeks.find(({ assignment }) => assignment.title === `Week ${number}`),
      schoolClass,
      true,
    ).pupils;
  return { folder, read, book, won, week };
}

test("a term's folder gives its weeks, oldest first, and skips only what it cannot mark", async () => {
  const { folder, read, book, won } = await aTerm(
    [
      ['Ann', WRONG],
      ['Ben', RIGHT],
    ],
    [['ann', HALF]],
    [],
  );
  expect(book()).toMatchObject({ assignments: [{ title: 'Week 1' }, { title: 'Week 2' }], rejected: [] });
  expect(won()).toEqual([
    ['Ann', 0, 1],
    ['Ben', 2, null],
  ]);
  writeResult(folder, setHomework(scratch(), ['up']), 'Cleo', ['u p']);
  fs.writeFileSync(path.join(folder, 'torn.hangman-result'), '{');
  expect(createMarkbook(await read(), NO_CLASS).rejected.map(({ fault }) => fault.code)).toEqual([
    'unknownAssignment',
    'damaged',
  ]);
});

test('a word is to be practised if it was wrong when it was played last, even in an earlier week', async () => {
  const { book } = await aTerm(
    [
      ['Ann', WRONG],
      ['Late', HALF, { at: 999 }],
      ['Stopped', WRONG],
    ],
    [
      ['Ann', ['=fig', '/resign']],
      ['Late', RIGHT],
      ['Stopped', ['=fig']],
    ],
  );
  const toPractise = book().rows.map((row) => listWordsToPractise(book(), row).map(({ entry }) => entry.word));
  expect(toPractise).toEqual([['ox'], ['ox'], ['ox']]);
});

test('names match from week to week as they match a class list', async () => {
  const { won } = await aTerm(
    [
      ['Bjørn Müller', RIGHT],
      ['Max', HALF],
    ],
    [
      ['mueller bjorn', HALF],
      ['Max Klein', RIGHT],
      ['Max Kleinert', WRONG],
    ],
  );
  expect(won()).toEqual([
    ['Bjørn Müller', 2, 1],
    ['Max', 1, null],
    ['Max Klein', null, 2],
    ['Max Kleinert', null, 0],
  ]);
  expect(won(createClass('4b', '4b', ['Bjørn Müller', 'Max Klein', 'Zoe']))).toEqual([
    ['Bjørn Müller', 2, 1],
    ['Max Klein', 1, 2],
    ['Max Kleinert', null, 0],
    ['Zoe', null, null],
  ]);
});

test('a mistyped name is linked for every week, and the link can be undone', async () => {
  const { won, week } = await aTerm([['Robin', RIGHT]], [['Robn', HALF]], [['robn', WRONG]]);
  const { handIns } = week(2)[0];
  const linked = linkToPupil(NO_CLASS, handIns, { pupil: 'Robin' }, false);
  expect(won(linked)).toEqual([['Robin', 2, 1, 0]]);
  expect(forgetDecisions(linked, 'Robin', week(1, linked)[0].handIns)).toEqual(NO_CLASS);
});

const TWO_EMMAS = [
  [
    ['Emma', RIGHT, { computer: 'a' }],
    ['Emma', WRONG, { computer: 'b' }],
  ],
  [
    ['Emma', HALF, { computer: 'b' }],
    ['Emma', RIGHT, { computer: 'a' }],
  ],
  [['Emma', WRONG, { computer: 'b' }]],
];

test('two pupils of one name are followed by their computers, and flagged until the teacher decides', async () => {
  const { book, won } = await aTerm(...TWO_EMMAS);
  expect(won()).toEqual([
    ['Emma', 2, 2, null],
    ['Emma', 0, 1, 0],
  ]);
  expect(book().rows[1].results.map(({ warnings }) => warnings)).toEqual([['sameName'], ['sameName'], ['guessedRow']]);
});

test('pupils who are kept apart in one week stay apart in the later ones', async () => {
  const { book, won, week } = await aTerm(...TWO_EMMAS);
  const apart = keepApart(
    NO_CLASS,
    'Emma',
    week(1).map(({ handIns }) => handIns),
  );
  expect(won(apart)).toEqual([
    ['Emma', 2, 2, null],
    ['Emma (2)', 0, 1, 0],
  ]);
  expect(book(apart).rows.flatMap(({ results }) => results.flatMap((pupil) => pupil?.warnings ?? []))).toEqual([]);
  expect(week(2, apart)).toMatchObject([
    { name: 'Emma', won: 2, warnings: [] },
    { name: 'Emma (2)', won: 1, warnings: [] },
  ]);
});

test('a second go is still flagged where two of that name were kept apart', async () => {
  const { week } = await aTerm(TWO_EMMAS[0], [...TWO_EMMAS[1], ['Emma', RIGHT, { computer: 'c' }]]);
  const apart = keepApart(
    NO_CLASS,
    'Emma',
    week(1).map(({ handIns }) => handIns),
  );
  expect(week(2, apart).map(({ warnings }) => warnings)).toEqual([['sameName'], ['guessedRow'], ['sameName']]);
});

test('joined attempts count the first go at each word, in later weeks too, until they are kept apart', async () => {
  const { won, week } = await aTerm(
    [
      ['Emma', ['=fog']],
      ['Emma', RIGHT],
    ],
    [
      ['Emma', HALF],
      ['emma', RIGHT],
    ],
  );
  const joined = joinAttempts(NO_CLASS, 'Emma', []);
  expect(won(joined)).toEqual([['Emma', 1, 1]]);
  expect(week(1, joined)).toMatchObject([{ finished: true, warnings: [] }]);
  const apart = keepApart(
    joined,
    'Emma',
    week(1, joined)[0].handIns.map((handIn) => [handIn]),
  );
  expect(week(1, apart).map(({ name }) => name)).toEqual(['Emma', 'Emma (2)']);
  expect(
    won(
      joinAttempts(
        apart,
        'Emma',
        week(1, apart).flatMap(({ handIns }) => handIns),
      ),
    ),
  ).toEqual(won(joined));
});

test('a first name that fits two pupils is linked for its computer alone', async () => {
  const { won, week } = await aTerm(...TWO_EMMAS);
  const schoolClass = createClass('4b', '4b', ['Emma Jones', 'Emma Smith']);
  const linked = linkToPupil(schoolClass, week(1)[1].handIns, { pupil: 'Emma Smith' }, true);
  expect(won(linked)).toEqual([
    ['Emma', 2, 2, null],
    ['Emma Jones', null, null, null],
    ['Emma Smith', 0, 1, 0],
  ]);
});

test("a link for a whole name ends once one of its results is said to be another pupil's", async () => {
  const { won, week } = await aTerm([['Ben', RIGHT, { computer: 'a' }]], [['Ben', HALF, { computer: 'b' }]]);
  const { handIns } = week(1)[0];
  const mistaken = linkToPupil(NO_CLASS, handIns, { pupil: 'Ann' }, false);
  expect(won(linkToPupil(mistaken, handIns, { pupil: 'Ben' }, true))).toEqual([['Ben', 2, 1]]);
});

test('an attempt from a new computer is joined as decided, and flagged', async () => {
  const { week } = await aTerm(...TWO_EMMAS.slice(0, 2), [TWO_EMMAS[0][0], ['Emma', WRONG, { computer: 'c' }]]);
  const joined = joinAttempts(
    NO_CLASS,
    'Emma',
    week(1).flatMap(({ handIns }) => handIns),
  );
  expect([week(2, joined), week(3, joined)]).toMatchObject([[{ warnings: [] }], [{ warnings: ['newComputer'] }]]);
});

test("a namesake's result from a new computer is flagged in its week, and is moved alone", async () => {
  const { book, won, week } = await aTerm(...TWO_EMMAS.slice(0, 2), [['Emma', HALF, { computer: 'c' }]]);
  const apart = keepApart(
    NO_CLASS,
    'Emma',
    week(1).map(({ handIns }) => handIns),
  );
  expect(week(3, apart)).toMatchObject([{ warnings: ['guessedRow'] }]);
  const { rows } = book(apart);
  const { handIns, candidates, isNameShared } = posePupilQuestion(apart, rows[0], rows, rows[0].results);
  const moved = linkToPupil(apart, handIns, candidates[1], isNameShared);
  expect(won(moved)).toEqual([
    ['Emma', 2, 2, null],
    ['Emma (2)', 0, 1, 1],
  ]);
  expect(week(3, moved)).toMatchObject([{ name: 'Emma (2)', warnings: [] }]);
});

test('a namesake who turns up later is kept apart without undoing an earlier join', async () => {
  const { book, won, week } = await aTerm(TWO_EMMAS[0], [TWO_EMMAS[0][0], ['Emma', HALF, { computer: 'c' }]]);
  const joined = joinAttempts(
    NO_CLASS,
    'Emma',
    week(1).flatMap(({ handIns }) => handIns),
  );
  const { rows } = book(joined);
  const apart = keepApart(joined, 'Emma', posePupilQuestion(joined, rows[0], rows, rows[0].results).toKeepApart);
  expect(won(apart)).toEqual([
    ['Emma', 2, 2],
    ['Emma (2)', null, 1],
  ]);
  expect([...week(1, apart), ...week(2, apart)].flatMap(({ warnings }) => warnings)).toEqual([]);
});

test('results get the class of their folder, or else the one that knows their names, and never one that does not', () => {
  const opened = (folder, ...names) => ({
    paths: [folder],
    weeks: [{ assignment: { id: 'week' }, handIns: names.map((name) => ({ name })) }],
  });
  const a = withResults(createClass('a', '4a', ['Ann', 'Ben', 'Emma']), opened('/term/a', 'Ann', 'Bnn'));
  const b = withResults(createClass('b', '4b', ['Cleo', 'Dan', 'Emma']), opened('/term/b', 'Cleo'));
  const chosen = (...results) => chooseClass([a, b], opened(...results))?.name;
  expect(chosen('/term/a', 'cleo', 'Dan', 'Emma')).toBe('4b');
  expect(chosen('/term/b/week 2', 'Ann', 'Ben', 'Emma', 'Dan')).toBe('4b');
  expect([chosen('/term/a', 'Emma'), chosen('/term/also', 'Emma'), chosen('/term', 'Bnn')]).toEqual(['4a', '4b', '4a']);
  expect([chosen('/term/a', 'Emma', 'Xia', 'Yan'), chosen('/term/c', 'Ann', 'Ben', 'Xia')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(withoutResults(a, opened('/term/a', 'Bnn'))).toMatchObject({ folders: [], typedNames: ['Ann'] });
});

test("a decision on one zip's result holds among the many more of its folder", () => {
  const opened = (path, ...names) => ({
    paths: [path],
    weeks: [{ assignment: { id: 'week' }, handIns: names.map((name) => ({ name, attempt: name })) }],
  });
  const links = [{ name: 'Mia', attempt: 'Mia', pupil: 'Mia Smith' }];
  const decided = withResults({ ...createClass('a'), links }, opened('/term/a.zip', 'Mia'));
  expect(chooseClass([decided], opened('/term', 'Mia', 'Ann', 'Ben'))).toBe(decided);
  expect(chooseClass([decided], opened('/term', 'Ann', 'Ben'))).toBeUndefined();
});

test.each([
  [[HALF], { after: 0.5 }],
  [[WRONG, HALF, RIGHT], { before: 0, after: 1, direction: 'up' }],
  [[RIGHT, RIGHT, HALF, WRONG], { before: 1, after: 0.25, direction: 'down' }],
  [[RIGHT, ['=fig']], { before: 1, after: 1, direction: 'level' }],
])('the weeks %j have the trend %j', async (weeks, trend) => {
  const { book } = await aTerm(...weeks.map((words) => [['Ann', words]]));
  expect(findTrend(book().rows[0].results)).toMatchObject(trend);
});
