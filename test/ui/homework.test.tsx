/** Homework on the screen, with a computer of their own for the teacher and for each pupil. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { addEntries } from '../../source/game/lists/editing.ts';
import { openStore } from '../../source/game/open-store.ts';
import { parseLine } from '../../source/words/entry.ts';
import { openApp } from '../drivers/app.tsx';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { scratch } from '../drivers/program.ts';
import { filesIn, newStore, readStoredLines, reopened, unwritableFolder } from '../drivers/store.ts';
import { pasted } from '../drivers/terminal.ts';

const WORDS = ['chat\tIl miaule', 'élève\tIl apprend', 'zèbre\tIl a des rayures'];
const GIVE_UP = ['tab', 'end', 'enter'];

function downloadsOf({ places }) {
  const folder = path.join(places.user, 'Downloads');
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

/** A pupil who has said who they are, at the first word. */
async function atFirstWord(more = {}, options = {}) {
  const app = openApp(options);
  const assignment = setHomework(downloadsOf(app.store), WORDS, { language: 'fr', ...more });
  await app.choose('Classroom', 'Do my homework', 'Week 3');
  await app.press('Robin', 'enter');
  return { ...app, assignment };
}

test('homework goes out, is done by two pupils, and comes back', async () => {
  const store = newStore();
  addEntries(store, 'Semaine 3', 'fr', WORDS.map(parseLine));
  const teacher = openApp({ store });
  await teacher.choose('Classroom', 'Set homework', 'Semaine 3');
  await teacher.select('Lives');
  await teacher.press('left', 'left', 'left', 'left');
  const file = path.join(store.places.current, 'Semaine-3.hangman');
  const created = await teacher.choose('Make the file');
  expect(created).toContain(`Give this page to your pupils: ${file.replace(/hangman$/, 'html')} Attach it`);
  expect(created).toContain('Pupils who have the game can use Semaine-3.hangman instead.');
  expect(openAssignment(file).assignment).toMatchObject({ language: 'fr', lives: 2, hints: 'clue' });
  await teacher.press('enter');

  const anna = openApp({ settings: { lives: 50, rules: 'evil', accents: 'exact', difficulty: 'hard' } });
  fs.copyFileSync(file, path.join(downloadsOf(anna.store), 'Semaine-3.hangman'));
  expect(await anna.choose('Classroom', 'Do my homework')).toContain('Semaine 3 3 words');
  expect(await anna.press('enter', 'Anna', 'enter')).toMatch(/Word 1 of 3.*Il miaule.* ♥ ♥ /);
  expect(await anna.press('chat', 'enter', 'e')).toMatch(/Word 2 of 3.*é _ è _ e/);
  expect(await anna.press('lv', 'enter', 'xy')).toContain('Not this time');
  expect(await anna.press('enter')).toMatch(
    /You found 2 of 3 words.*Semaine-3-Anna.hangman-result.*✗ zèbre try it again in Practice/,
  );
  expect(await anna.press('p')).toMatch(/Practice: 1 word due.*Il a des rayures/);

  const ben = openApp({ open: () => ({ homework: openAssignment(file) }) });
  await ben.press('Ben', 'enter', 'chat', 'enter', ...GIVE_UP, 'enter', 'zx', ...GIVE_UP, 'enter');

  const folder = path.join(downloadsOf(store), '4b');
  fs.cpSync(downloadsOf(anna.store), folder, { recursive: true });
  fs.renameSync(path.join(store.places.current, 'Semaine-3-Ben.hangman-result'), path.join(folder, 'ben.txt'));
  fs.rmSync(file);
  expect(await teacher.choose('Homework results', '4b')).toMatch(
    /2 pupils handed in.*zèbre élève chat ❯ Anna 2\/3 ✗ ✓ ✓ Ben 1\/3 ✗ ✗ ✓/,
  );
  expect(await teacher.press('down', 'enter')).toMatch(
    /Ben.*✓ chat c h a t ✗ élève \(gave up\) ✗ zèbre z ✗x \(gave up\)/,
  );
  expect(await teacher.press('escape', 'c', pasted('Anna\rBen\rCleo'), '4b', 'enter')).toContain(
    '1 of your class of 3 handed nothing in: Cleo',
  );
  await teacher.press('v');
  expect(fs.readFileSync(path.join(folder, 'Semaine-3-results.csv'), 'utf8').split('\n')).toEqual([
    '\ufeffPupil,Status,Won,Misses,Hints,zèbre,élève,chat',
    'Anna,finished,2,2,0,lost,won,won',
    'Ben,finished,1,1,0,lost,lost,won',
    'Cleo,missing,,,,,,',
    '',
  ]);
  expect(await teacher.press('n', 'n')).toContain('"Semaine 3 missed" has the 2 words');
  expect(readStoredLines(store.home.folder, 'Semaine 3 missed')).toEqual([WORDS[2], WORDS[1]]);
  expect(store.words.get().lists.map(({ language }) => language)).toEqual([null, 'fr', 'fr']);
  expect(await teacher.press('escape', 'enter')).toContain('Missing: Cleo');
});

test('homework goes on at its last move in the next run, also without its file', async () => {
  const first = await atFirstWord();
  const board = await first.press('chat', 'enter', 'ex');
  fs.rmSync(first.assignment.file);
  const next = openApp({ store: reopened(first.store) });
  expect(await next.press()).toContain('Go on with the homework');
  expect(await next.choose('Continue')).toBe(board);
  expect(await next.press('escape')).toMatch(/You have done 1 of 3 words.*Week-3-Robin.hangman-result/);
  expect(await next.press('enter')).toBe(board);
  await next.press('escape', 'escape');
  expect(await next.choose('Classroom', 'Do my homework')).toContain('Week 3 1 of 3 played');
  expect(await next.press('w')).toContain('Week-3-Robin.hangman-result');
  await next.press('enter');
  expect(await next.choose('Robin')).toBe(board);
});

test('words to come are in no file and no list, and the solver does not know them', async () => {
  const store = newStore();
  const hint = async (app) => (await app.press('tab', 'down', 'enter')).match(/Try .*? fit/)[0];
  const alone = await atFirstWord({ hints: 'all', entries: [parseLine('quixotry\tA folly')] }, { store });
  const advice = await hint(alone);
  const files = [filesIn(store.home.folder), filesIn(downloadsOf(store))].flatMap(Object.values).join();
  expect(files).not.toMatch(/quixotry|folly/);
  expect(store.words.get().lists).toMatchObject([{ count: 0 }]);

  const withList = newStore();
  addEntries(withList, 'own', 'fr', [parseLine('quixotry')]);
  expect(
    await hint(await atFirstWord({ hints: 'all', entries: [parseLine('quixotry\tA folly')] }, { store: withList })),
  ).toBe(advice);
});

test.each([
  ['none', false, false],
  ['clue', true, false],
  ['all', true, true],
])('with hints %s, the clue shows: %s, and a letter can be bought: %s', async (hints, hasClue, sells) => {
  const app = await atFirstWord({ hints }, { settings: { difficulty: 'easy' } });
  const frame = await app.press('tab');
  expect([/Il miaule|clue/.test(frame), frame.includes('Reveal a letter')]).toEqual([hasClue, sells]);
  expect(await app.press('enter')).not.toContain('You gave up');
});

test('Esc after the last word still leads to the file, which can be written again later', async () => {
  const app = await atFirstWord({ entries: [parseLine('chat')] });
  const file = path.join(downloadsOf(app.store), 'Week-3-Robin.hangman-result');
  expect(await app.press('chat', 'escape')).toContain('Hand in this file');
  const written = fs.readFileSync(file, 'utf8');
  fs.rmSync(file);
  expect(await app.press('enter')).toContain('Week 3 finished');
  await app.press('enter', 'up', 'enter');
  expect(fs.readFileSync(file, 'utf8')).toBe(written);
  const stick = scratch();
  expect(await app.press('w', pasted(stick), 'enter')).toContain(stick);
  expect(filesIn(stick)).toEqual({ 'Week-3-Robin.hangman-result': written });
  expect(await app.press('escape', 'escape', 'escape')).not.toContain('Continue');
});

test('two pupils at one computer each have their own go', async () => {
  const app = await atFirstWord();
  await app.press('chat', 'enter', 'escape', 'escape', 'enter');
  await app.choose('Someone else');
  expect(await app.press('robin', 'enter')).toContain('Someone of this name has begun');
  expect(await app.press(' B')).not.toContain('Someone of this name');
  expect(await app.press('enter')).toContain('Word 1 of 3');
  await app.press('escape', 'enter');
  expect(await app.choose('Robin')).toContain('Word 2 of 3');
  const next = openApp({ store: reopened(app.store) });
  expect(await next.choose('Continue')).toMatch(/Who are you.*❯ Someone else/);
  expect(await next.press('enter', 'Robin', 'enter', 'enter')).toContain('Word 2 of 3');
});

test('the next child at the computer is not taken for the last, and sees none of the answers', async () => {
  const app = await atFirstWord({ entries: ['chat', 'loup'].map(parseLine) });
  expect(await app.press('chat', 'enter', ...GIVE_UP, 'enter')).toMatch(/chat.*loup/);
  expect(await app.press('enter', 'enter')).toMatch(/Robin ❯ Someone else/);
  const reopenedEnding = await app.press('up', 'enter');
  expect(reopenedEnding).toContain('Hand in this file');
  expect(reopenedEnding).not.toMatch(/chat|loup|ractis/);
  await app.press('escape', 'escape');
  expect(await app.choose('Homework results')).not.toContain('Downloads');
  writeResult(downloadsOf(app.store), app.assignment, 'Ben', ['c h a t']);
  expect(await app.press('escape', 'enter')).toContain('Downloads 2 files');
});

test('a second window cannot take back what the first has guessed', async () => {
  const first = await atFirstWord();
  const second = openApp({ store: reopened(first.store) });
  await second.choose('Continue');
  await first.press('x');
  expect(await second.press('c')).toMatch(/_ _ _ _.*gone on in another window/);
  await second.press('escape');
  expect(await second.choose('Continue')).toContain('Missed x');
});

test('where nothing can be stored, the homework is still done and handed in', async () => {
  const store = openStore(unwritableFolder(), { current: scratch(), user: scratch() });
  const app = await atFirstWord({}, { store });
  expect(await app.press('chat', 'enter', 'elv', 'enter', 'zebr', 'enter')).toContain('You found all 3 words');
  expect(fs.readdirSync(downloadsOf(store))).toContain('Week-3-Robin.hangman-result');
});

test('the saved homework of a newer release is left alone, and its words are not dealt again', async () => {
  const app = await atFirstWord();
  const [name] = fs.readdirSync(app.store.home.pathOf('games'));
  const newer = JSON.stringify({ version: 3, savedAt: 1, isOver: false, data: '?' });
  fs.writeFileSync(app.store.home.pathOf('games', name), newer);
  expect(await app.press('escape', 'enter', 'up', 'enter')).toMatch(
    /Who are you.*A newer release of the game wrote a saved game/,
  );
  expect(filesIn(app.store.home.pathOf('games'))).toEqual({ [name]: newer });
});

test('assignments are found on the Desktop under its local name, and a damaged one says why', async () => {
  const app = openApp();
  const { user, current } = app.store.places;
  setHomework(path.join(user, 'Schreibtisch'), WORDS, { title: 'Woche 3' });
  fs.mkdirSync(path.join(user, '.config'));
  fs.writeFileSync(path.join(user, '.config', 'user-dirs.dirs'), 'XDG_DESKTOP_DIR="$HOME/Schreibtisch"\n');
  fs.writeFileSync(path.join(current, 'torn.hangman'), '{"format":');
  expect(await app.choose('Classroom', 'Do my homework')).toContain('Woche 3 3 words torn.hangman cannot be opened');
  expect(await app.choose('torn')).toContain('is damaged');
});

test('an assignment replaces a file only when the teacher says so', async () => {
  const app = openApp({ words: ['fig'] });
  const file = path.join(app.store.places.current, 'Custom-words.hangman');
  fs.writeFileSync(file, 'mine');
  expect(await app.choose('Classroom', 'Set homework', 'Custom words', 'Make')).toContain(
    'already a file called Custom-words.hangman',
  );
  expect(await app.choose('Keep both')).toContain('Custom-words-2.hangman');
  expect(fs.readFileSync(file, 'utf8')).toBe('mine');
  await app.press('enter');
  await app.choose('Set homework', 'Custom words', 'Set new', 'Make', 'Replace');
  expect(openAssignment(file).assignment.entries).toEqual([{ word: 'fig', clue: null }]);
});

test('a folder that is dragged in takes the assignment', async () => {
  const app = openApp({ words: ['fig'] });
  const stick = scratch();
  await app.choose('Classroom', 'Set homework', 'Custom words', 'File');
  await app.press(pasted(`'${stick}' `), 'enter');
  await app.choose('Make');
  expect(fs.readdirSync(stick)).toEqual(['Custom-words.hangman', 'Custom-words.html']);
});

test('results of an unknown assignment ask for its file, and many words take several pages', async () => {
  const app = openApp({ columns: 40, rows: 10 });
  const words = Array.from('abcdefghijklmnopqrst', (letter) => `z${letter}`);
  const assignment = setHomework(scratch(), words);
  writeResult(downloadsOf(app.store), assignment, 'Ann', [
    ...words.slice(1).map((_, at) => `=${words[at]}`),
    '/resign',
  ]);
  expect(await app.choose('Classroom', 'Homework results', 'Downloads')).toContain('set on another computer');
  expect(await app.press(pasted(assignment.file), 'enter')).toContain('zt za zb zc zd ze › ❯ Ann 19/20 ✗ ✓');
  expect(await app.press('right', 'right', 'right')).toContain('‹ zn zo zp zq zr zs ❯ Ann');
});

test('homework has no score, stars or review, and the picture that the teacher chose', async () => {
  const app = await atFirstWord({ hints: 'all' }, { settings: { picture: 'gallows' } });
  const frames = [await app.press('c'), await app.press('tab'), await app.press('escape', 'enter')];
  frames.push(await app.press('hat', 'enter'), await app.press('tab'), await app.press('?'));
  expect(frames.join()).not.toMatch(/score|combo|review|cost\w* \d|solve now|[★☆]/i);
  expect(frames[0]).toContain('()()()');
  expect(await (await atFirstWord({ picture: 'gallows' })).press()).not.toContain('()');
  expect(await (await atFirstWord({}, { settings: { picture: 'none' } })).press()).not.toContain('()');
});

test.each([
  ['en', 'fr', 'exact', /q w e r t y .* b n m è é ╰/],
  ['fr', 'en', 'forgiving', /a z e r t y .* v b n ╰/],
  ['de', 'fr', 'exact', /q w e r t z u i o p .*a s d f g h j k l .* b n m è é ╰/],
  ['ru', 'fr', 'forgiving', /q w e r t y .* b n m ╰/],
])(
  "with menus in %s, words in %s and %s accents, the keyboard is the pupil's",
  async (tag, language, accents, keys) => {
    const store = newStore();
    const { file } = setHomework(scratch(), WORDS, { language, accents, picture: 'none' });
    const app = openApp({ store, settings: { interface: tag }, open: () => ({ homework: openAssignment(file) }) });
    expect(await app.press('Robin', 'enter')).toMatch(keys);
  },
);

test('a special letter that is picked while the answer is typed goes into it, and costs nothing', async () => {
  const app = await atFirstWord({ entries: [parseLine('zèbre\tIl a des rayures')], accents: 'exact' });
  expect(await app.press('enter', 'z', 'tab', 'escape')).toContain('Your answer z ');
  expect(await app.press('tab', 'enter', 'enter', 'bre')).toContain('Your answer zèbre');
  expect(await app.press('enter')).toContain('You won!');
});

test('a misspelling in hangman is corrected and goes to Practice, even if it was refused for its length', async () => {
  const app = await atFirstWord({ language: 'en', entries: [parseLine('necessary\tNeeded')] });
  expect(await app.press('enter', 'necesary', 'enter')).toContain('The word has 9 letters');
  const next = openApp({ store: reopened(app.store) });
  await next.choose('Continue');
  expect(await next.press('enter', 'necessary', 'enter')).toMatch(/n e c e s \[ \] a r y.*n e c e s \[s\] a r y/);
  expect(await next.press('enter')).toContain('≠ necessary you wrote necesary');
  expect(await next.press('p')).toMatch(/Practice: 1 word due.*Look well.*n e c e s s a r y Needed/);
});
