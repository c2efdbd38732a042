import { describe, expect, test } from 'vitest';
import { openApp } from '../drivers/app.tsx';
import { readOnly } from '../drivers/disk.ts';
import { filesIn, newStore, readStoredLines, reopened } from '../drivers/store.ts';
import { pasted } from '../drivers/terminal.ts';

async function editor(words = [], store = newStore()) {
  const app = openApp({ words, store });
  await app.choose('Words');
  const stored = () => reopened(app.store).words.get();
  return { ...app, stored, lines: (name = 'custom') => readStoredLines(app.store.home.folder, name) };
}

test('adds, edits and removes, and undoes each in turn', async () => {
  const app = await editor();
  expect(await app.press()).toMatch(/\[Custom words\].*Press a to add/);
  await app.press('a', 'cat', 'enter', 'A pet', 'enter', 'dog', 'enter', 'enter', 'escape');
  await app.press('up', 'e', 's', 'enter', '\x15Pets', 'enter');
  expect(app.lines()).toEqual(['cats\tPets', 'dog']);
  await app.press('d');
  expect(app.lines()).toEqual(['dog']);
  await app.press('uu');
  expect(app.lines()).toEqual(['cat\tA pet', 'dog']);
  await app.press('uu');
  expect(app.lines()).toEqual([]);
});

test.each([
  ['CAT', 'is already in this list'],
  ['123', 'has no letter to guess'],
])('keeps %s in its field, and says that it %s', async (word, message) => {
  const app = await editor(['cat']);
  expect(await app.press('a', word, 'enter')).toMatch(new RegExp(`❯ Word ${word}.*${message}`));
});

test('the Add form takes word after word, so none of them runs as commands', async () => {
  const app = await editor();
  expect(await app.press('a', 'un', 'enter', 'one', 'enter', 'deux', 'enter', 'two', 'enter')).toMatch(
    /Added "deux".*❯ Word/,
  );
  expect(app.lines()).toEqual(['un\tone', 'deux\ttwo']);
});

test('a clue that holds its answer gets a warning, before and after it is saved', async () => {
  const app = await editor();
  expect(await app.press('a', 'bus', 'enter', 'The bus stops')).toContain('Players will see: The ___ stops');
  expect(await app.press('enter')).toMatch(/Added "bus".*holds its answer/);
  expect(await app.press('c')).not.toContain('holds its answer');
});

test('searches words and then clues, whatever the accents', async () => {
  const app = await editor(['dog', 'sun\tHot in été', 'Été']);
  expect(await app.press('/ete')).toMatch(/1 of 2 words.*❯ Été.*sun/);
  await app.press('enter', 'd', 'escape');
  expect(app.lines()).toEqual(['dog', 'sun\tHot in été']);
});

test('hides and restores a built-in word, and plays the list', async () => {
  const app = await editor();
  expect(await app.press('right', 'd')).toMatch(/\[Animals\].*hidden.*d restore/);
  expect(app.stored().hidden).toHaveLength(1);
  expect(await app.press('d', 'enter')).toMatch(/Animals.*Type a letter/);
  expect(app.stored().hidden).toEqual([]);
});

test('makes, renames and deletes a list, and brings it back', async () => {
  const app = await editor();
  await app.press('n', 'week', 'enter', 'French', 'enter', 'a', 'chat', 'enter', 'enter', 'escape', 'enter', 'escape');
  await app.press('r', ' 2', 'enter', 'enter');
  app.store.settings.set({ list: 'week 2' });
  expect(await app.press('x')).toContain('Delete "week 2" and its 1 word?');
  await app.choose('Yes');
  expect([app.stored().lists.length, app.store.settings.get().list]).toEqual([1, 'all']);
  await app.press('u');
  expect(app.stored().lists[1]).toMatchObject({ name: 'week 2', language: 'fr' });
  expect([app.lines('week 2'), app.store.settings.get().list]).toEqual([['chat'], 'week 2']);
});

test('u brings back a list that was deleted in an earlier run', async () => {
  const first = await editor();
  await first.press('n', 'week', 'enter', 'French', 'enter', 'a', 'chat', 'enter', 'enter', 'escape', 'x');
  await first.choose('Yes');
  const next = await editor([], reopened(first.store));
  expect(await next.press('u')).toContain('Undone');
  expect(next.lines('week')).toEqual(['chat']);
});

describe('open twice', () => {
  async function twoEditors() {
    const first = await editor();
    await first.press('n', 'week', 'enter', 'enter', 'a', 'cat', 'enter', 'enter', 'escape');
    const second = await editor([], reopened(first.store));
    await second.press('right');
    return [first, second];
  }

  test("a stale form keeps the other copy's clue", async () => {
    const [first, second] = await twoEditors();
    await first.press('e', 's');
    await second.press('e', 'enter', 'A pet', 'enter');
    await first.press('enter', 'enter');
    expect(first.lines('week')).toEqual(['cats\tA pet']);
  });

  test('two edits of one clue do not overwrite each other', async () => {
    const [first, second] = await twoEditors();
    await first.press('e', 'enter', 'Purrs');
    await second.press('e', 'enter', 'A pet', 'enter');
    expect(await first.press('enter')).toMatch(/Purrs.*Another window changed the clue to "A pet"/);
    expect(first.lines('week')).toEqual(['cat\tA pet']);
  });

  test.each([
    ['an added word', ['a', 'dog', 'enter']],
    ['an edit', ['e', 's', 'enter']],
    ['a new name', ['r', 's', 'enter']],
    ['an import', [pasted('red\rblue'), 'enter']],
  ])('%s does not bring a deleted list back', async (_, keys) => {
    const [first, second] = await twoEditors();
    await first.press(...keys);
    await second.press('x');
    await second.choose('Yes');
    expect(await first.press('enter')).toContain('deleted in another window');
    expect(first.stored().lists.map(({ name, count }) => [name, count])).toEqual([['custom', 0]]);
  });

  test('a word goes into its list though that was renamed meanwhile', async () => {
    const [first, second] = await twoEditors();
    await first.press('a', 'dog', 'enter');
    await second.press('r', 's', 'enter', 'enter');
    await first.press('enter');
    expect([first.stored().lists.length, first.lines('weeks')]).toEqual([2, ['cat', 'dog']]);
  });

  test('undoing an added word spares the clue that it has been given since', async () => {
    const [first, second] = await twoEditors();
    await second.press('e', 'enter', 'A pet', 'enter');
    await first.press('u');
    expect(first.lines('week')).toEqual(['cat\tA pet']);
  });
});

test('says that a word is not saved, and the header goes on saying so after other saves', async () => {
  const app = await editor(['cat']);
  await app.resize(40, 10);
  await app.press('a', 'fig', 'enter');
  expect(await readOnly(() => app.press('enter'))).toMatch(/Not saving.*Only until you quit: Added "fig"/);
  expect(await app.press('escape', 'right', 'd')).toMatch(/Not all saved.*Hid/);
});

test('shows why a list cannot be read in place of its words', async () => {
  const app = await editor([], newStore({ 'lists/custom.json': '{"version": 9}' }));
  expect(await app.press('down')).toContain('wrote the list "custom". Its words are left alone.');
});

test("shows a list's statistics with charts", async () => {
  const app = await editor(['cat', 'horse']);
  expect(await app.press('s')).toMatch(/Shortest cat.*Mean length 4\.0.*Words by length.*3 ■+ 1/);
});

describe('an export', () => {
  test('writes the list to a file, and asks before it replaces one', async () => {
    const app = await editor(['cat\tA pet']);
    expect(await app.press('o', 'enter')).toContain('Wrote 1 word to');
    await app.press('a', 'dog', 'enter', 'enter', 'escape', 'o', 'enter');
    await app.choose('Keep both');
    await app.press('o', '\x15pets.txt', 'enter');
    expect(filesIn(app.store.places.current)).toEqual({
      'Custom-words.csv': 'word,clue\ncat,A pet\n',
      'Custom-words-2.csv': 'word,clue\ncat,A pet\ndog,\n',
      'pets.txt': 'cat\tA pet\ndog\n',
    });
  });

  test.each([
    ['pets.xlsx', 'cannot be written as .xlsx'],
    ['no/such.csv', 'does not exist'],
  ])('to %s says in place why it cannot', async (name, reason) => {
    const app = await editor(['cat']);
    expect(await app.press('o', `\x15${name}`, 'enter')).toMatch(new RegExp(`❯ File ${name}.*${reason}`));
  });
});
