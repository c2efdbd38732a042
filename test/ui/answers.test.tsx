/** Entries with notes and alternatives on the full screen: the import's preview, the editor and the board. */
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { requireList, storedAnswerRule } from '../../source/game/lists/catalog.ts';
import { addEntries } from '../../source/game/lists/editing.ts';
import { setAnswerRule } from '../../source/game/lists/own-lists.ts';
import { newMatch } from '../../source/game/modes/match.ts';
import { openApp } from '../drivers/app.tsx';
import { setHomework, writeResult } from '../drivers/classroom.ts';
import { fixture } from '../drivers/program.ts';
import { newStore, readStoredLines, storeWith } from '../drivers/store.ts';
import { pasted } from '../drivers/terminal.ts';

const COMMAS = 'story, tale\tGeschichte\rhome, house\tHeim\rway, path\tWeg';
const FRENCH = 'French\tEnglish\rchat\tcat\rchien\tdog';

async function editor(words = [], store = newStore()) {
  const app = openApp({ words, store });
  await app.choose('Words');
  return { ...app, store, list: (name) => requireList(store, name, 'en') };
}

describe('the preview', () => {
  test('shows what is played, and p changes that for the list', async () => {
    const app = await editor();
    expect(await app.press(pasted('color/colour\thue\rcat\ta pet'))).toMatch(
      /Played as.*color\/colour → color hue.*is played as "color"; "colour" wins too/,
    );
    await app.press('p');
    expect(await app.choose('Everything')).not.toContain('Played as');
    await app.press('enter', 'enter');
    expect(storedAnswerRule(app.store, 'custom')).toBe('whole');
    await app.press('u');
    expect([storedAnswerRule(app.store, 'custom'), readStoredLines(app.store.home.folder)]).toEqual(['notes', []]);
  });

  test.each([
    ['Yes', 'commas'],
    ['No', 'notes'],
  ])('asks once about many commas, and keeps the reply %s', async (reply, rule) => {
    const app = await editor();
    expect(await app.press(pasted(COMMAS), 'enter')).toContain('3 entries have a comma, as in "story, tale"');
    expect(await app.choose(reply)).toContain('Save 3 words');
    expect(await app.press('escape', 'enter')).toContain('Save 3 words');
    await app.press('enter');
    expect(storedAnswerRule(app.store, 'custom')).toBe(rule);
  });

  test('does not ask about one phrase', async () => {
    const app = await editor();
    expect(await app.press(pasted('ready, steady, go\tstart\rcat\ta pet'), 'enter')).toContain('Save 2 words');
  });

  test('says where a choice changes the words that a list has, or the list plays otherwise', async () => {
    const app = await editor(['ready, steady, go', 'cat']);
    await app.press(pasted(COMMAS), 'enter');
    expect(await app.choose('Yes')).toContain('changes what is played of 1 word in the list');
    setAnswerRule(app.store, 'custom', 'whole');
    await app.press('escape', 'escape');
    await app.choose('Yes, leave');
    expect(await app.press(pasted('a/an\tone\rdog\ta pet'), 'enter')).toContain(
      'This list plays 1 of them another way',
    );
  });

  test('keeps both meanings of a word, unless its first row is unticked', async () => {
    const app = await editor();
    await app.press(pasted('bat\tan animal\rbat\ta club\rbat\ta blink\rowl\ta bird\relk\ta deer'));
    expect(await app.press()).toContain('[x] bat an animal; a club; a blink');
    expect(await app.press('down')).toContain('is a duplicate of line 1. Its clue is added there');
    await app.press('up', ' ', 'enter', 'enter');
    expect(readStoredLines(app.store.home.folder)).toEqual(['bat\ta club; a blink', 'owl\ta bird', 'elk\ta deer']);
  });

  test('shortens a long clue, and says so', async () => {
    const app = await editor();
    expect(await app.press(pasted(`cat\t${'purrs '.repeat(60)}\rdog\tbarks`))).toContain(
      '1 long clue had to be shortened',
    );
    expect(await app.press('enter', 'enter')).toContain('Added 2 words');
  });

  test('decodes a file in the language of the open list, and says how to change that', async () => {
    const store = newStore();
    addEntries(store, 'polski', 'pl', []);
    const app = await editor([], store);
    const file = fixture('samples', 'misread', 'polish-1250.txt');
    expect(await app.press('right', 'i', pasted(file), 'enter')).toMatch(/If letters look wrong, press e.*łódka/);
  });

  test('asks before Esc drops a choice, and only then', async () => {
    const app = await editor();
    expect(await app.press(pasted('cat\rdog'), 'escape')).toContain('No words here yet');
    expect(await app.press(pasted('cat\rdog'), ' ', 'escape')).toContain('Your ticks and choices will be lost');
    expect(await app.press('enter')).toContain('[ ] cat');
    await app.press('escape');
    expect(await app.choose('Yes, leave')).toContain('No words here yet');
  });
});

describe('the language of imported words', () => {
  const saveAsNew = async (app, name) => {
    await app.choose('Make a new list');
    await app.press(name, 'enter', 'enter');
    return app.list(name).language;
  };

  test('comes from the header of their column, and never from the list before', async () => {
    const app = await editor();
    await app.press(pasted(FRENCH), 'enter');
    expect(await saveAsNew(app, 'one')).toBe('fr');
    await app.press(pasted('cat\rdog'), 'enter');
    expect(await saveAsNew(app, 'two')).toBe('en');
    await app.press(pasted('French\tGerman\rchat\tKatze\rchien\tHund'), 's', 'enter');
    expect(await saveAsNew(app, 'three')).toBe('de');
  });

  test.each([
    [FRENCH, 'These words are in French, but the list is in English'],
    ['le chat\rla fenêtre', 'The list is in English, but these words seem not to be'],
  ])('gets a warning before %j goes into an English list', async (text, warning) => {
    const app = await editor();
    expect(await app.press(pasted(text), 'enter', 'enter')).toContain(warning);
    expect(app.list('custom').size()).toBe(0);
    expect(await app.choose('Save them in')).toContain('Added 2 words');
  });

  test('is asked for if a new list would get the wrong one', async () => {
    const app = await editor();
    await app.press(pasted('le chat\rla fenêtre'), 'enter');
    expect(await app.choose('Make a new list')).toContain('Type their language');
    await app.press('one', 'enter', 'French', 'enter');
    expect(app.list('one').language).toBe('fr');
  });

  test('gets no warning in a list of that language', async () => {
    const store = newStore();
    addEntries(store, 'mots', 'fr', []);
    const app = await editor([], store);
    expect(await app.press('right', pasted("le chat\rl'école\rla fenêtre"), 'enter', 'enter')).toContain(
      'Added 3 words',
    );
  });
});

describe('the editor', () => {
  test('shows what is played, and p changes it until that is undone', async () => {
    const app = await editor(['der Hund, -e\tdog']);
    expect(await app.press()).toMatch(/der Hund, -e → der Hund dog.*is played as "der Hund"/);
    await app.press('p');
    expect(await app.choose('Everything')).toMatch(/der Hund, -e dog.*Changed what is played of 1 word/);
    expect(await app.press('u')).toContain('→ der Hund');
  });

  test('says what is played of a word while it is typed', async () => {
    const app = await editor();
    expect(await app.press('a', 'to take (a photo)')).toContain('is played as "to take"; "to take a photo" wins too');
  });
});

test('an alternative wins on the board, even where its letters would fill the blanks', async () => {
  const app = await editor(['little; small\tklein']);
  await app.press('enter', 'i');
  expect(await app.press('enter', 'small', 'enter')).toMatch(/little; small: klein.*You won/);
});

test('a match draws the answers', () => {
  const store = storeWith(['begin; start']);
  const game = newMatch(store, {
    teams: ['A', 'B'],
    words: 1,
    showsClues: true,
    list: requireList(store, 'custom', 'en'),
  });
  expect(game.mode.next(store, game).deal().round.setup).toMatchObject({
    words: ['begin'],
    written: [{ word: 'begin; start', alternatives: ['start'] }],
  });
});

test('the list of missed words is played as its homework was', async () => {
  const app = openApp();
  const folder = path.join(app.store.places.current, '4b');
  const entries = [{ word: 'story, tale', clue: null, answer: 'story', alternatives: ['tale'] }];
  writeResult(folder, setHomework(folder, [], { entries }), 'Ann', ['/resign']);
  await app.choose('Classroom', 'Homework results', '4b');
  await app.press('n');
  expect(storedAnswerRule(app.store, requireList(app.store, 'Week 3 missed', 'en').id)).toBe('commas');
});
