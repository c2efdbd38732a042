import { expect, test } from 'vitest';
import { newQuest } from '../../source/game/modes/quest-start.ts';
import { openApp } from '../drivers/app.tsx';
import { openQuest, playSteps, questSetup } from '../drivers/quest.ts';
import { reopened } from '../drivers/store.ts';

const WORD = ['enter', 'fig', 'enter'];
const TO_SHOP = [...WORD, ...WORD];
const SIZES = [
  { columns: 40, rows: 10 },
  { columns: 80, rows: 24 },
];

test('the menu starts a quest at the chosen difficulty, or from a seed', async () => {
  const app = openApp();
  await app.choose('Quest');
  await app.press('right');
  await app.choose('Play a friend');
  expect(await app.press('enter')).toContain('Type a seed of 1 to 60 characters');
  const fork = await app.press('abc', 'enter');
  expect(fork).toMatch(/Word 1 of 10 ♥ 12 \$ 0.*Which way\?/);
  await app.press('escape');
  expect(await app.choose('Continue')).toBe(fork);
});

test.each(SIZES)(
  'hearts, coins and charms stay in view, and a charm says what it did, at $columns columns',
  async (size) => {
    const app = openApp({ ...size, open: openQuest() });
    expect(await app.press(...TO_SHOP)).toMatch(/Shop ♥ 5 \$ 16.*❯ Umbrella.*first wrong vowel/);
    await app.press('enter');
    expect(await app.choose('Go on')).toMatch(/Word 3 of 10 ♥ 5 \$ 8.*Umbrella/);
    expect(await app.press('enter', 'e')).toMatch(/♥ 5 \$ 8.*Umbrella.*There is no e\. Umbrella: \+1 heart/);
    expect(await app.press('a')).toContain('♥ 4');
    expect(await app.press('?')).toContain('Umbrella: Your first wrong vowel');
  },
);

test('the shop says how many coins are lacking, and sells nothing', async () => {
  const app = openApp({ open: openQuest() });
  const badly = ['down', 'enter', 'zmelon', 'enter'];
  await app.press(...badly, ...badly, 'enter');
  expect(await app.choose('Heart')).toMatch(/♥ 3 \$ 0.*You need 3 more coins/);
});

test('the ending shows the path and the best, and shares only on its key', async () => {
  const app = openApp({ open: openQuest() });
  for (let shop = 0; shop < 4; shop++) await app.press(...TO_SHOP).then(() => app.choose('Go on'));
  expect(await app.press(...WORD)).toContain('I never lie');
  expect(await app.press('enter')).toMatch(/The evil host.*2 words still possible/);
  expect(await app.press('o')).toContain('Not 3 letters');
  const line = `Hangman Quest abc (medium, en) ${'🟩'.repeat(9)}🟨 10/10`;
  const ending = await app.press('pu', 'enter');
  expect(ending).toMatch(/You beat the evil host!.*A new best: 10 of 10 words, 29 stars.*★★ up/);
  expect([ending, app.terminal.clipboard]).toEqual([expect.stringContaining(line), '']);
  await app.press('s');
  expect(app.terminal.clipboard).toBe(line);
  expect(await app.press('h')).toContain('Word 1 of 10 ♥ 12');
});

test('a loss invites another try, and Statistics keeps the quest', async () => {
  const app = openApp({ open: openQuest() });
  expect(await app.press(...WORD, 'enter', 'abcde')).toContain('No hearts left');
  expect(await app.press('escape')).toMatch(/You won 1 word\. Can you get further\?.*★★★ fig ✗ fig.*Enter again/);
  expect(await app.press('enter')).toMatch(/Word 1 of 10 ♥ 22/);
  await app.press('escape');
  await app.choose('Statistics');
  expect(await app.press('left', 'left')).toContain('Best quests Words Stars Seed Medium 1 3 abc');
});

test('the next start shows the same board', async () => {
  const first = openApp({ open: openQuest() });
  await first.press(...TO_SHOP, 'enter');
  await first.choose('Go on');
  const board = await first.press('enter', 'fe');
  expect(await openApp({ store: reopened(first.store) }).choose('Continue')).toBe(board);
});

test('the command line asks before it gives up a waiting quest', async () => {
  const open = (store) => {
    playSteps(store, newQuest(store, questSetup()), 0, '=fig');
    return { quest: questSetup({ hearts: 9 }) };
  };
  expect(await openApp({ open }).choose('Go on with word 2')).toContain('Word 2 of 10 ♥ 5');
  expect(await openApp({ open }).choose('Give it up')).toContain('Word 1 of 10 ♥ 9');
});

test('the smallest window shows every miss', async () => {
  const app = openApp({ columns: 40, rows: 10, open: openQuest({ hearts: 30 }) });
  expect(await app.press('enter', 'abcdehjklmnopqrstuvwxyz')).toContain('abcdehjklmnopqrstuvwxyz');
});

test('the smallest window says which shop is the last', async () => {
  const app = openApp({ columns: 40, rows: 10, open: openQuest() });
  const isLast = [];
  for (let shop = 0; shop < 4; shop++) {
    isLast.push((await app.press(...TO_SHOP)).includes('Last shop'));
    await app.choose('Go on');
  }
  expect(isLast).toEqual([false, false, false, true]);
});
