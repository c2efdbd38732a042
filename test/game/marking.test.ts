import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeAssignment } from '../../source/game/classroom/assignments.ts';
import { collectResults } from '../../source/game/classroom/collecting.ts';
import { findClassOfResults, markWeek, readWeek } from '../../source/game/classroom/marking.ts';
import { resultFileName } from '../../source/homework/files.ts';
import { pack } from '../../source/storage/packed.ts';
import { toFileName } from '../../source/words/file-name.ts';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { mutated } from '../drivers/mutate.ts';
import { scratch } from '../drivers/program.ts';
import { newStore } from '../drivers/store.ts';

function aClass(more) {
  const folder = scratch();
  const store = newStore();
  const assignment = setHomework(folder, ['fig', 'ox'], more);
  const marks = async () => {
    const week = readWeek(assignment, await collectResults([folder]));
    return markWeek(store, week, findClassOfResults(store, { weeks: [week], paths: [folder] }));
  };
  const rejected = async () =>
    Object.fromEntries((await marks()).rejected.map(({ file, fault }) => [path.basename(file), fault.code]));
  return { store, folder, assignment, marks, rejected, handIn: (...rest) => writeResult(folder, assignment, ...rest) };
}

test('a file that does not count is named, and the rest still count', async () => {
  const { folder, assignment, marks, rejected, handIn } = aClass();
  const good = fs.readFileSync(handIn('Ann', ['f i g', 'o x'], { name: path.join('Ann', 'any name') }), 'utf8');
  const write = (name, content) => fs.writeFileSync(path.join(folder, name), content);
  write('torn', good.slice(0, 90));
  write('empty.hangman-result', '');
  write('newer', good.replace('"version":2', '"version":3'));
  write('large', good.padEnd(2 ** 20 + 1));
  write('bomb', JSON.stringify({ ...JSON.parse(good), data: pack(' '.repeat(2 ** 24)) }));
  write('a copy of the first file', good);
  write('notes.txt', 'hello');
  write('.DS_Store', 'hidden');
  writeResult(folder, { ...assignment, id: 'other' }, 'Ben', ['f i g'], { name: 'foreign' });
  handIn('Cleo', ['f i'], { name: 'half a word' });
  handIn('Dan', ['f i g', 'o x', 'a'], { name: 'a word too many' });
  handIn('\x1b[2J', ['f i g'], { name: 'an escape' });
  expect(await rejected()).toEqual({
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
  expect((await marks()).pupils).toMatchObject([{ name: 'Ann', finished: true, won: 2 }]);
});

test('the first attempt at each word counts, whichever file has it', async () => {
  const { marks, rejected, handIn } = aClass();
  handIn('Ann', ['/resign', 'z o x'], { at: [1, 9], attempt: 'one', name: 'school' });
  handIn('Ann', ['f i g', '/resign'], { at: [2, 3], attempt: 'one', name: 'home' });
  handIn('Ann', ['f i g', 'o x'], { at: 20, attempt: 'one', name: 'perfect' });
  expect((await marks()).pupils).toMatchObject([{ won: 0, misses: 0 }]);
  expect(await rejected()).toEqual({ perfect: 'duplicate' });
});

test('a full result takes the place of the part that came before it, also under a new name', async () => {
  const { marks, rejected, handIn } = aClass();
  handIn('Player', ['f i g'], { attempt: 'one', name: 'a' });
  expect(await marks()).toMatchObject({ pupils: [{ finished: false }], words: [{ played: 1 }] });
  handIn('Ann', ['f i g', 'o x'], { attempt: 'one' });
  expect([(await marks()).pupils, await rejected()]).toMatchObject([
    [{ name: 'Ann', finished: true }],
    { a: 'duplicate' },
  ]);
});

test('two pupils of one name each have a row, and the teacher is told', async () => {
  const { marks, rejected, handIn } = aClass();
  handIn('emma', ['/resign', '/resign'], { at: 2, name: 'a' });
  handIn('Emma', ['f i g', 'o x'], { name: 'b' });
  expect((await marks()).pupils).toMatchObject([
    { name: 'Emma', won: 2, warnings: ['sameName'] },
    { name: 'emma', won: 0, warnings: ['sameName'] },
  ]);
  expect(await rejected()).toEqual({});
});

test.each([
  ['by its count of renames', 1, 1],
  ['by its date, from a release that did not count them', undefined, 3],
])('a corrected name wins %s', async (_, renames, changed) => {
  const { marks, handIn } = aClass();
  fs.utimesSync(handIn('An', ['f i g', 'o x'], { attempt: 'one' }), 2, 2);
  fs.utimesSync(handIn('Annabel', ['f i g', 'o x'], { attempt: 'one', renames }), changed, changed);
  expect((await marks()).pupils).toMatchObject([{ name: 'Annabel', warnings: [] }]);
});

test.each([
  ['500 moves', Array(497).fill('z').concat('f i g').join(' '), undefined],
  ['501 moves', Array(498).fill('z').concat('f i g').join(' '), 'tooManyMoves'],
  ['a guess of 300 characters', `=${'z'.repeat(300)} f i g`, undefined],
  ['a guess of 301 characters', `=${'z'.repeat(301)} f i g`, 'tooManyMoves'],
  ['a guess of a million characters', `=${'z'.repeat(1e6)} f i g`, 'tooLarge'],
])('a word with %s is held to the limits', async (_, moves, fault) => {
  const { rejected, handIn } = aClass();
  handIn('Ann', [moves], { name: 'file' });
  expect((await rejected()).file).toBe(fault);
});

test("only the teacher's computer shows a word that nobody has played", async () => {
  const { store, assignment, marks, handIn } = aClass();
  handIn('Ann', ['/resign']);
  expect((await marks()).words.map(({ word }) => word)).toEqual(['fig']);
  writeAssignment(store, assignment, assignment.file);
  expect((await marks()).words).toMatchObject([{ word: 'fig' }, { word: 'ox', played: 0 }]);
});

test("moves are replayed under the teacher's rules, and flagged where they go on after a word's end", async () => {
  const { marks, handIn } = aClass({ lives: 1 });
  handIn('Ann', ['z f i g', '/reveal o x']);
  handIn('Ben', ['z', 'o x']);
  expect((await marks()).pupils).toMatchObject([
    { won: 1, misses: 1, hints: 0, warnings: ['misfit'] },
    { won: 1, misses: 1, warnings: [] },
  ]);
});

test.each([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['Windows line ends and indents', (text) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a result saved again with %s counts', async (_, save) => {
  const { marks, handIn } = aClass();
  const file = handIn('Zoé', ['f i g']);
  fs.writeFileSync(file, save(fs.readFileSync(file, 'utf8')));
  expect((await marks()).pupils).toMatchObject([{ name: 'Zoé', won: 1 }]);
});

test('a damaged result is named, or counts as it was', async () => {
  const { marks, handIn } = aClass();
  const file = handIn('Ann', ['z f i g', '/resign']);
  await fc.assert(
    fc.asyncProperty(mutated(fs.readFileSync(file)), async (bytes) => {
      fs.writeFileSync(file, bytes);
      const { pupils, rejected } = await marks();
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
  expect(toFileName(text)).toBe(name);
});

test('any title and name give a file name that every system takes', () => {
  const text = fc.string({ unit: 'binary', size: 'large' });
  fc.assert(
    fc.property(text, text, (title, pupil) => {
      const name = resultFileName(title, pupil);
      expect(name).toMatch(/^[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}-]+\.hangman-result$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(240);
    }),
  );
});

test('a result with a guess of a whole syllable counts, and one that leaves a word unfinished does not', async () => {
  const { marks, rejected, handIn } = aClass({ entries: [{ word: '사과', clue: null }] });
  handIn('Noa', ['수 사 과']);
  handIn('Min', ['수 사'], { name: 'unfinished' });
  expect((await marks()).pupils).toMatchObject([{ attempts: [{ mark: 'won', misses: 1 }] }]);
  expect(await rejected()).toEqual({ unfinished: 'damaged' });
});

test('a wrong whole word in hangman is a misspelling, whether or not the word is then won', async () => {
  const { marks, handIn } = aClass({ lives: 2 });
  handIn('Ann', ['=fog =fig', '=ax =ex']);
  handIn('Ben', ['=FOG f i g', 'z o x']);
  expect(await marks()).toMatchObject({
    pupils: [
      { won: 1, misspelt: 2, attempts: [{ mark: 'misspelt' }, { mark: 'lost' }] },
      { won: 2, misspelt: 1, attempts: [{ mark: 'misspelt' }, { mark: 'won' }] },
    ],
    words: [
      { word: 'ox', misspelt: 1 },
      { word: 'fig', won: 2, misspelt: 2, misspellings: [{ text: 'fog', pupils: 2 }] },
    ],
  });
});

test('in spell only the first try wins, and a pupil counts once for each misspelling', async () => {
  const { marks, handIn } = aClass({ activity: 'spell' });
  handIn('Ann', ['=fog | =fog | =fig', '=ox']);
  handIn('Ben', ['/resign | =fig', '=ax']);
  expect(await marks()).toMatchObject({
    pupils: [
      { won: 1, misspelt: 1, misses: 2, finished: true, warnings: [] },
      { won: 0, misspelt: 1, finished: false, attempts: [{ mark: 'lost' }, { mark: 'misspelt' }] },
    ],
    words: [{ word: 'fig', won: 0, misspellings: [{ text: 'fog', pupils: 1 }] }, { word: 'ox' }],
  });
});

test.each([
  ['hangman', 'forgiving', { won: 1, misspelt: 0, attempts: [{ mark: 'won' }] }],
  ['test', 'forgiving', { won: 1, misspelt: 0, attempts: [{ mark: 'won' }] }],
  ['test', 'exact', { won: 0, misspelt: 1, attempts: [{ mark: 'misspelt' }] }],
])('in %s with %s accents, the teacher sees a missing one', async (activity, accents, pupil) => {
  const { marks, handIn } = aClass({ activity, accents, language: 'fr', entries: [{ word: 'café', clue: 'coffee' }] });
  handIn('Ann', ['=cafe']);
  expect(await marks()).toMatchObject({ pupils: [pupil], words: [{ misspellings: [{ text: 'cafe', pupils: 1 }] }] });
});

test('the later goes of spell replace a file that was handed in before them', async () => {
  const { marks, rejected, handIn } = aClass({ activity: 'spell' });
  handIn('Ann', ['=fog', '=ox'], { attempt: 'one', name: 'a' });
  handIn('Ann', ['=fog | =fig', '=ox'], { attempt: 'one', name: 'later' });
  expect([(await marks()).pupils, await rejected()]).toMatchObject([[{ finished: true }], { a: 'duplicate' }]);
});

test.each([
  ['was played as spell, which shows the words', 'spell', ['=fig']],
  ['has a second try', 'test', ['=fog =fig']],
  ['has a second go', 'test', ['=fog | =fig']],
])('a test that %s is flagged', async (_, activity, words) => {
  const { folder, assignment, marks } = aClass({ activity: 'test', entries: [{ word: 'fig', clue: 'A fruit' }] });
  writeResult(folder, { ...assignment, activity }, 'Ann', words);
  expect((await marks()).pupils).toMatchObject([{ warnings: ['misfit'], won: activity === 'spell' ? 1 : 0 }]);
});
