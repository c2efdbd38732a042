import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { openApp } from '../drivers/app.tsx';
import { xlsx } from '../drivers/office.ts';
import { newStore, readStoredLines, reopened } from '../drivers/store.ts';
import { openTerminal, pasted } from '../drivers/terminal.ts';

async function editor(words = [], store = newStore()) {
  const app = openApp({ words, store });
  await app.choose('Words');
  const write = (name, content) => {
    fs.writeFileSync(path.join(store.places.current, name), content);
    return path.join(store.places.current, name);
  };
  const open = (name, content) => app.press('i', pasted(write(name, content)), 'enter');
  return { ...app, write, open, lines: (name = 'custom') => readStoredLines(store.home.folder, name) };
}

const WEEKS = xlsx(
  {
    name: 'Week 1',
    rows: [
      ['French', 'English', 'Example'],
      ['chat', 'cat', 'Il dort'],
      ['chien', 'dog', 'Il court'],
      ['Parent signature', 'here'],
    ],
  },
  {
    name: 'Week 2',
    rows: [
      ['French', 'English', 'Example'],
      ['pomme', 'apple', 'Elle tombe'],
    ],
  },
  { name: 'Spelling', rows: [['island'], ['enough']] },
  [],
);

test('a paste shows what was understood and skipped before anything is saved', async () => {
  const app = await editor();
  expect(await app.press('i', pasted('cat - a pet\r42\rdog'))).toMatch(/2 words.*\[x\] cat a pet.*\[ \] 42/);
  expect(await app.press('down', ' ')).toMatch(/2 words.*Line 2: "42" has no letter/);
  await app.press('enter');
  expect(app.lines()).toEqual([]);
  expect(await app.choose('Add to')).toContain('Added 2 words');
  expect(app.lines()).toEqual(['cat\ta pet', 'dog']);
});

test.each([[''], ['a']])('a paste of several lines starts an import after the keys %j', async (keys) => {
  const app = await editor();
  expect(await app.press(keys, pasted('red\rblue'), 'enter', 'enter')).toContain('Added 2 words');
});

test('ticks and columns outlast each other and a look at the other sheets', async () => {
  const app = await editor();
  expect(await app.open('weeks.xlsx', WEEKS)).toMatch(/\[Week 1\].*column 3 \("Example"\) was left out/);
  await app.press('end', ' ', 's', 'c');
  await app.choose('3: Example');
  expect(await app.press('right')).toMatch(/\[Week 2\].*\[x\] apple Elle tombe/);
  expect(await app.press('right')).toMatch(/\[x\] island/);
  expect(await app.press('right', 'enter')).toContain('This sheet is empty');
  await app.press('right', 'enter');
  await app.choose('Make a new list');
  await app.press('enter', 'enter');
  expect(app.lines('weeks')).toEqual(['cat\tIl dort', 'dog\tIl court']);
});

test('a title can be ticked, and to untick a word lets its duplicate in', async () => {
  const app = await editor();
  await app.press(pasted('Spelling words\rbat - a club\rbat - it flies'), ' ', 'up', ' ', 'enter', 'enter');
  expect(app.lines()).toEqual(['Spelling words', 'bat\tit flies']);
});

test('one column of a grid can be chosen, and all of them again', async () => {
  const app = await editor();
  expect(await app.press(pasted('cat\tdog\temu\rfox\tgnu\then'), 'w')).toContain('❯ all of them');
  expect(await app.choose('column 2')).toMatch(/2 words.*\[x\] dog.*\[x\] gnu/);
  await app.press('w');
  expect(await app.choose('all of them')).toContain('6 words');
});

test("a tick stays with its word when one of a grid's named columns is chosen", async () => {
  const app = await editor();
  await app.open(
    'weeks.xlsx',
    xlsx([
      ['Week 1', 'Week 2'],
      ['cat', 'dog'],
      ['fox', 'gnu'],
    ]),
  );
  await app.press('down', ' ', 'down', ' ', 'w');
  await app.choose('2: Week 2');
  await app.press('enter', 'enter');
  expect(app.lines()).toEqual(['gnu']);
});

test('a separator can be typed, and the encoding chosen, and both hold', async () => {
  const app = await editor();
  await app.open('a.txt', Buffer.from('\xbf\xf3\xb3w to turtle\npies to dog', 'latin1'));
  await app.press('l');
  await app.choose('with a separator');
  await app.press(' to ', 'enter', 'e');
  await app.choose('Windows-1250');
  await app.press('enter', 'enter');
  expect(app.lines()).toEqual(['żółw\tturtle', 'pies\tdog']);
});

test("replacing says beforehand what it will change, and its undoing keeps another window's word", async () => {
  const app = await editor(['cat\tpurrs', 'dog', 'emu']);
  await app.press(pasted('fox\rcat - naps'), 'enter');
  await app.select('Replace Custom words');
  expect(await app.press()).toContain('1 added, 1 changed, 2 removed: "dog" and "emu"');
  await app.press('enter');
  expect(app.lines()).toEqual(['fox', 'cat\tnaps']);
  await editor(['hen'], reopened(app.store));
  await app.press('u');
  expect(app.lines()).toEqual(['cat\tpurrs', 'dog', 'emu', 'hen']);
});

test('a file that was imported before can replace the list of its name', async () => {
  const app = await editor();
  await app.open('week.txt', 'cat');
  await app.press('enter', 'down', 'enter', 'enter', 'enter', 'left');
  await app.open('week.txt', 'dog');
  await app.press('enter');
  await app.choose('Replace week');
  expect(app.lines('week')).toEqual(['dog']);
});

test('a missing file is named in place', async () => {
  const app = await editor();
  expect(await app.press('i', 'nowhere.txt', 'enter')).toMatch(/❯ File nowhere.txt.*does not exist/);
});

describe.each(['NFC', 'NFD'])('a file with an awkward name in %s can be dragged in', (form) => {
  test.each([
    ['as it is', (file) => file],
    ['with backslashes', (file) => `${file.replace(/[ '(),&]/g, '\\$&')} `],
    ['in single quotes', (file) => `'${file.replaceAll("'", "'\\''")}' `],
    ['in double quotes', (file) => `"${file}"`],
    ["in PowerShell's quotes", (file) => `& '${file.replaceAll("'", "''")}'`],
    ['as an address', (file) => `${pathToFileURL(file).href}\r\n`],
  ])('%s', async (_, dragged) => {
    const app = await editor();
    const file = app.write("l'été (1), 50% & co.txt".normalize(form), 'cat\ndog');
    expect(await app.press('i', pasted(dragged(file)), 'enter')).toContain('[x] dog');
  });
});

describe('on a terminal that does not mark pastes', () => {
  async function inEditor(keys, shown) {
    const terminal = openTerminal();
    await terminal.shows('Words');
    terminal.type(`${'\x1b[B'.repeat(6)}\r`);
    await terminal.shows('No words here yet');
    terminal.type(keys);
    await terminal.shows(shown);
    return terminal;
  }

  test.each([
    ['the editor', '', 'No words here yet'],
    ['the Add form', 'a', 'Add to'],
    ['the import', 'i', 'Paste your words'],
  ])('three lines in %s are a list', async (_, keys, shown) => {
    const terminal = await inEditor(keys, shown);
    terminal.type('dog\tbarks\r\nwhale\tsings\r\ncat\tpurrs\r\n');
    expect(await terminal.shows('Check the words')).toMatch(/3 words[^]*dog +barks[^]*cat +purrs/);
  });

  test('a list whose first line came alone is whole', async () => {
    const terminal = await inEditor('idog', 'File  dog');
    terminal.type('\rwhale');
    expect(await terminal.shows('Check the words')).toMatch(/2 words[^]*dog[^]*whale/);
  });

  test('a word and its clue that were typed ahead stay keys', async () => {
    const terminal = await inEditor('adog\rbarks\r', 'Added "dog"');
    expect(readStoredLines(terminal.home, 'custom')).toEqual(['dog\tbarks']);
  });
});

test('an export whose name has no ending becomes a text file', async () => {
  const app = await editor(['cat']);
  await app.press('o', '\x15', 'pets', 'enter');
  expect(fs.readFileSync(path.join(app.store.places.current, 'pets.txt'), 'utf8')).toBe('cat\n');
});
