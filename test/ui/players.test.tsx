import { expect, test } from 'vitest';
import { runPlay } from '../../source/commands/play.ts';
import { openApp } from '../drivers/app.tsx';
import { readHistoryLines, reopened, storeWith } from '../drivers/store.ts';

const namesIn = ({ store }) =>
  reopened(store)
    .players.all()
    .map(({ name }) => name);

test('a player is added, picked, renamed and deleted', async () => {
  const app = openApp({ words: ['fig'] });
  expect(await app.press('tab')).toMatch(/Who is playing\?.*❯ Player 0 rounds playing now/);
  await app.choose('+ New player');
  expect(await app.press('enter')).toContain('Type a name');
  expect(await app.press('PLAYER', 'enter')).toContain('already a player called "Player"');
  expect(await app.press('\x15Robin', 'enter')).toContain('Playing: Robin');
  await app.press('enter', 'fig', 'escape', 'tab');
  expect(await app.press('r', '\x15player', 'enter')).toContain('already a player called "Player"');
  expect(await app.press('\x15Kit', 'enter')).toContain('❯ Kit 1 round');
  expect(await app.choose('Player')).toContain('Playing: Player');
  expect(await app.press('tab', 'down', 'd')).toContain('Delete "Kit" and their 1 round?');
  await app.press('enter');
  expect(namesIn(app)).toEqual(['Player', 'Kit']);
  await app.press('d', 'down', 'enter');
  expect(namesIn(app)).toEqual(['Player']);
});

test('the next player gets the list, the order and the rules that the command line asked for', async () => {
  const store = storeWith(['cat', 'dog', 'emu', 'fox', 'gnu', 'hen'], 'week');
  const opening = await runPlay({ store, operands: [], flags: { list: 'week', seed: 'friday', lives: '1' } });
  const app = openApp({ store, open: () => opening });
  await app.press('z', 'enter', 'z', 'escape');
  expect(await app.press('tab', 'a', 'Robin', 'enter')).toMatch(/week · Medium.*Playing: Robin/);
  await app.press('enter', 'z', 'enter', 'z');
  const [first, second] = readHistoryLines(store).map(({ word }) => word);
  expect(readHistoryLines(store).map(({ player, list, word }) => `${player} ${list} ${word}`)).toEqual(
    ['Player', 'Robin'].flatMap((name) => [`${name} week ${first}`, `${name} week ${second}`]),
  );
  expect(first).not.toBe(second);
});
