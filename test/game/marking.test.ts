import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeAssignment } from '../../source/game/classroom/assignments.ts';
import { readClassList } from '../../source/game/classroom/class-list.ts';
import { collect } from '../../source/game/classroom/collecting.ts';
import { resultName } from '../../source/game/classroom/hand-in.ts';
import { marksOf } from '../../source/game/classroom/marking.ts';
import { rollCall } from '../../source/game/classroom/roll-call.ts';
import { pastedSource } from '../../source/storage/files.ts';
import { pack } from '../../source/storage/packed.ts';
import { safeName } from '../../source/storage/places.ts';
import { handedIn, setHomework } from '../drivers/classroom.ts';
import { mutated } from '../drivers/mutate.ts';
import { scratch } from '../drivers/program.ts';
import { newStore } from '../drivers/store.ts';

function aClass(more) {
  const [folder, store] = [scratch(), newStore()];
  const assignment = setHomework(folder, ['fig', 'ox'], more);
  const marks = () => marksOf(store, assignment, collect([folder]));
  const rejected = () =>
    Object.fromEntries(marks().rejected.map(({ file, fault }) => [path.basename(file), fault.code]));
  return { store, folder, assignment, marks, rejected, handIn: (...rest) => handedIn(folder, assignment, ...rest) };
}

test('a file that does not count is named, and the rest still count', () => {
  const { folder, assignment, marks, rejected, handIn } = aClass();
  const good = fs.readFileSync(handIn('Ann', ['f i g', 'o x'], { name: path.join('Ann', 'any name') }), 'utf8');
  const write = (name, content) => fs.writeFileSync(path.join(folder, name), content);
  write('torn', good.slice(0, 90));
  write('empty.hangman-result', '');
  write('newer', good.replace('"version":1', '"version":2'));
  write('large', good.padEnd(2 ** 20 + 1));
  write('bomb', JSON.stringify({ ...JSON.parse(good), data: pack(' '.repeat(2 ** 24)) }));
  write('a copy of the first file', good);
  write('notes.txt', 'hello');
  write('.DS_Store', 'hidden');
  handedIn(folder, { ...assignment, id: 'other' }, 'Ben', ['f i g'], { name: 'foreign' });
  handIn('Cleo', ['f i'], { name: 'half a word' });
  handIn('Dan', ['f i g', 'o x', 'a'], { name: 'a word too many' });
  handIn('\x1b[2J', ['f i g'], { name: 'an escape' });
  expect(rejected()).toEqual({
    torn: 'damaged',
    'empty.hangman-result': 'damaged',
    newer: 'newer',
    large: 'tooLarge',
    bomb: 'tooLarge',
    'a copy of the first file': 'duplicate',
    'notes.txt': 'notHomework',
    foreign: 'otherAssignment',
    'half a word': 'damaged',
    'a word too many': 'damaged',
    'an escape': 'damaged',
  });
  expect(marks().pupils).toMatchObject([{ name: 'Ann', finished: true, won: 2 }]);
});

test('the first attempt at each word counts, whichever file has it', () => {
  const { marks, rejected, handIn } = aClass();
  handIn('Ann', ['/resign', 'z o x'], { at: [1, 9], attempt: 'one', name: 'school' });
  handIn('ann', ['f i g', '/resign'], { at: [2, 3], attempt: 'one', name: 'home' });
  handIn('ANN', ['f i g', 'o x'], { at: 20, attempt: 'one', name: 'perfect' });
  expect(marks().pupils).toMatchObject([{ won: 0, misses: 0 }]);
  expect(rejected()).toEqual({ perfect: 'duplicate' });
});

test('a full result takes the place of the part that came before it, also under a new name', () => {
  const { marks, rejected, handIn } = aClass();
  handIn('Player', ['f i g'], { attempt: 'one', name: 'a' });
  expect(marks()).toMatchObject({ pupils: [{ finished: false }], words: [{ played: 1 }] });
  handIn('Ann', ['f i g', 'o x'], { attempt: 'one' });
  expect([marks().pupils, rejected()]).toMatchObject([[{ name: 'Ann', finished: true }], { a: 'duplicate' }]);
});

test("only the teacher's computer shows a word that nobody has played", () => {
  const { store, assignment, marks, handIn } = aClass();
  handIn('Ann', ['/resign']);
  expect(marks().words.map(({ word }) => word)).toEqual(['fig']);
  writeAssignment(store, assignment, assignment.file);
  expect(marks().words).toMatchObject([{ word: 'fig' }, { word: 'ox', played: 0 }]);
});

test("moves are replayed under the teacher's rules", () => {
  const { marks, handIn } = aClass({ lives: 1 });
  handIn('Ann', ['z f i g', '/reveal o x']);
  expect(marks().pupils).toMatchObject([{ won: 1, misses: 1, hints: 0 }]);
});

test.each([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['Windows line ends and indents', (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a result saved again with %s counts', (_, save) => {
  const { marks, handIn } = aClass();
  const file = handIn('Zoé', ['f i g']);
  fs.writeFileSync(file, save(fs.readFileSync(file, 'utf8')));
  expect(marks().pupils).toMatchObject([{ name: 'Zoé', won: 1 }]);
});

test('a damaged result is named, or counts as it was', () => {
  const { marks, handIn } = aClass();
  const file = handIn('Ann', ['z f i g', '/resign']);
  fc.assert(
    fc.property(mutated(fs.readFileSync(file)), (bytes) => {
      fs.writeFileSync(file, bytes);
      const { pupils, rejected } = marks();
      expect(pupils).toMatchObject(rejected.length > 0 ? [] : [{ name: 'Ann', won: 1, misses: 1 }]);
    }),
  );
});

test.each([
  ['Week 3', 'Week-3'],
  ['../../etc/passwd', 'etc-passwd'],
  ['a:b*c?"<d>|\\e. ', 'a-b-c-d-e'],
  ['CON', 'CON-1'],
  ['--yes', 'yes'],
  ['🐈', 'hangman'],
  ['Zoé 李', 'Zoé-李'],
])('%j is %s in a file name', (text, name) => {
  expect(safeName(text)).toBe(name);
});

test('any title and name give a file name that every system takes', () => {
  const text = fc.string({ unit: 'binary', size: 'large' });
  fc.assert(
    fc.property(text, text, (title, pupil) => {
      const name = resultName(title, pupil);
      expect(name).toMatch(/^[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}-]+\.hangman-result$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(240);
    }),
  );
});

test.each([
  ['Ann\nBen Ng\nZoé\n', ['Ann', 'Ben Ng', 'Zoé']],
  ['Name\r\nAnn\r\nBen\r\n', ['Ann', 'Ben']],
  ['1. Ann\n2. Ben\n', ['Ann', 'Ben']],
  ['Ann, Ben, Cleo, Dan', ['Ann', 'Ben', 'Cleo', 'Dan']],
  ['Ann, Ben', ['Ann', 'Ben']],
  [
    'Ann\nBen Ng Li\nCleo\nDan de la Cruz\nEve\nFay van der Berg\n',
    ['Ann', 'Ben Ng Li', 'Cleo', 'Dan de la Cruz', 'Eve', 'Fay van der Berg'],
  ],
  ['Smith, Ann\nSmith, Ben\nNg, Cleo\n', ['Smith Ann', 'Smith Ben', 'Ng Cleo']],
  ['First name,Last name\nAnn,Smith\nAnn,Jones\n', ['Ann Smith', 'Ann Jones']],
  ['Name;Class\nAnn;4b\nBen;4b\n', ['Ann', 'Ben']],
  ['Name,Group\nAnn,Red\nBen,Blue\n', ['Ann', 'Ben']],
  ['No,Name,Email\n1,Ann,a@school.example\n2,Ben,b@school.example\n', ['Ann', 'Ben']],
  ['Nachname;Vorname;Klasse\nMüller;Ann;4b\nNg;Ben;4b\n', ['Müller Ann', 'Ng Ben']],
  ['Class,Surname,Forename,Username\n4b,Ng,Ann,ang\n4b,Ng,Ben,bng\n', ['Ng Ann', 'Ng Ben']],
  ['ID\tPupil\nA12\tAnn\nA13\tBen\n', ['Ann', 'Ben']],
  ['Class 4b,,\n,,\nNo.,Surname,First name\n1,Müller,Anna\n2,Ng,Ben\n', ['Müller Anna', 'Ng Ben']],
  ['Class 4b\n\nAnn\nBen\nCleo\n', ['Ann', 'Ben', 'Cleo']],
])('the class list %j', async (text, names) => {
  expect(await readClassList(pastedSource(text))).toEqual(names);
});

test.each([
  [['Ann', 'Ben'], ['ann'], ['Ben']],
  [['Smith Zoé', 'Ben'], ['zoe smith'], ['Ben']],
  [['Ann Smith', 'Ben Ng'], ['Ann'], ['Ben Ng']],
  [['Ann Smith', 'Ann Jones'], ['Ann'], ['Ann Smith', 'Ann Jones']],
  [['Ann', 'Ann B'], ['Ann B'], ['Ann']],
  [['Max Klein', 'Max Roth'], ['Max K.'], ['Max Roth']],
  [['Anna'], ['Ann'], ['Anna']],
  [['Ann', 'Anna'], ['Anna'], ['Ann']],
  [['Zoe', 'Zoé'], ['Zoé'], ['Zoe']],
])('of %j, with results by %j, %j are missing', (names, pupils, missing) => {
  expect(
    rollCall(
      names,
      pupils.map((name) => ({ name })),
    ).missing,
  ).toEqual(missing);
});

test('a pupil who fits no name, or two, is named as not on the list', () => {
  expect(
    rollCall(['Tom Berg', 'Tom Adler', 'Ann'], [{ name: 'Tom' }, { name: 'Ann' }, { name: 'Zed' }]).unlisted,
  ).toEqual(['Tom', 'Zed']);
});

test('a result from when final forms and syllables were letters of their own still counts', () => {
  const { marks, handIn } = aClass({ entries: ['שלום', '사과'].map((word) => ({ word, clue: null })) });
  handIn('Noa', ['מ א ב ג ד ה', '수 사 과']);
  expect(marks()).toMatchObject({
    rejected: [],
    pupils: [{ attempts: [{ mark: 'lost' }, { mark: 'won', misses: 1 }] }],
  });
});
