/** How a round draws its word, its clue and its keyboard. */
import { expect, test } from 'vitest';
import { drawCaption } from '../../source/art/caption.ts';
import { openApp } from '../drivers/app.tsx';

const PROJECTOR = { columns: 160, rows: 45 };
const CLUE = 'Plated digger; the three-banded kind rolls into a ball';

async function playing(line, options = {}) {
  const app = openApp({ words: [line], ...options, settings: { difficulty: 'easy', ...options.settings } });
  await app.choose('Play');
  return app;
}

/** Returns whether the frame has every row of a clue in large letters. */
function hasLargeClue(app, clue) {
  const words = clue.split(' ').map((word) => word.split(''));
  const lines = drawCaption(words, 'plain', { width: app.size.columns - 4, scale: 1 });
  return lines.every((line) => app.frame().includes(line.map(([text]) => text).join('')));
}

test('a phrase is read from its block letters alone, gap and all', async () => {
  const app = await playing('little elf');
  expect(await app.press('eli')).toContain('l i _ _ l e e l _');
  expect(app.frame()).not.toMatch(/_|l e/);
  expect(app.frame()).toMatch(/▄▄▄▄▄ {7}▄▄▄▄▄/);
});

test('a guess does not move the word, even if it shows an accent or a hook', async () => {
  const app = await playing('façadé');
  const lastBoxRow = () =>
    app
      .frame()
      .split('\n')
      .findLastIndex((line) => /^│.*╯.*│$/.test(line));
  const before = lastBoxRow();
  expect(await app.press('ce')).toContain('_ _ ç _ _ é');
  expect(lastBoxRow()).toBe(before);
});

test('the letters that were not found are underlined after a loss', async () => {
  const app = await playing('fig');
  expect(await app.press('i', 'tab', 'end', 'enter')).toContain('f i g');
  expect(app.frame()).toMatch(/ ━{10} {14}━{10} /);
});

test.each([
  ['plain', { columns: 80, rows: 24 }, /-z--x- c {2}v/],
  ['bordered', PROJECTOR, /-z- {2}-x- │ c ││ v │/],
])('a missed key among %s keys shows without any style', async (_, size, keys) => {
  const app = await playing('fig', size);
  await app.press('zx');
  expect(app.frame()).toMatch(keys);
});

test.each([PROJECTOR, { columns: 130, rows: 36 }])('a match at $columns x $rows has a large clue', async (size) => {
  const app = openApp({ words: [`armadillo\t${CLUE}`], ...size });
  await app.choose('Classroom', 'Match', 'Words from', 'Custom words', 'Start');
  expect(await app.press('a')).toMatch(/a _ _ a _ _ _ _ _.*Red, your turn/);
  expect([hasLargeClue(app, CLUE), app.overflows()]).toEqual([true, []]);
  expect(await app.press('down')).toContain(CLUE);
});

test('a word to spell has a large clue, and is also shown as it is written', async () => {
  const app = openApp({ words: ['Paris\tA city'], ...PROJECTOR });
  await app.choose('Topics');
  expect(await app.press('s')).toMatch(/p a r i s.*P a r i s/);
  expect([hasLargeClue(app, 'A city'), app.overflows()]).toEqual([true, []]);
});

test.each([
  ['the window is not large', CLUE, { columns: 100, rows: 30 }],
  ['the font lacks a letter', 'In Greek it is σύκο', PROJECTOR],
  ['it is too long', `${CLUE}. `.repeat(4).trim(), PROJECTOR],
])('a clue stays whole as ordinary text if %s', async (_, clue, size) => {
  const app = await playing(`fig\t${clue}`, size);
  expect((await app.press()).replaceAll(' ', '')).toContain(clue.replaceAll(' ', ''));
});

test('the large stars of a win give way to a long clue, and never hide the score', async () => {
  const app = await playing(`fig\t${'long clue '.repeat(30)}`);
  await app.press('fig');
  const starsShown = new Set();
  for (const columns of [40, 50, 80]) {
    for (const rows of [20, 24, 36]) {
      await app.resize(columns, rows);
      expect(app.frame()).toMatch(/You won!.*Score/);
      expect(app.overflows(), app.frame()).toEqual([]);
      starsShown.add(app.frame().includes('▀█████▀'));
    }
  }
  expect(starsShown).toEqual(new Set([false, true]));
});
