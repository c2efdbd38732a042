import { expect, test } from 'vitest';
import { loadLastMatch } from '../../source/game/modes/match.ts';
import { openApp } from '../drivers/app.tsx';
import { filesIn, reopened } from '../drivers/store.ts';

/** In this window the scoreboard is text. */
const SMALL = { columns: 60, rows: 20 };

async function setUp(source, options) {
  const app = openApp({ ...SMALL, ...options });
  await app.choose('Classroom', 'Match', 'Words from', source);
  return app;
}

test('three named teams share a word, and the next one begins the rematch', async () => {
  const app = await setUp('Custom words', { words: ['banana\tA fruit'] });
  await app.choose('Teams', 'Team 1');
  await app.press('Foxes', 'enter');
  await app.choose('Team 3');
  expect(await app.press('foxes', 'enter')).toContain('Another team has that name');
  await app.press('\x15Owls', 'enter');
  expect(await app.choose('Start')).toMatch(/Word 1 of 1.*❯ Foxes 0 Blue 0 Owls 0.*A fruit.*Foxes, your turn/);
  expect(await app.press('a')).toMatch(/❯ Foxes 3 .*Foxes, your turn.*3 times \+3/);
  expect(await app.press('a')).toContain('Foxes, your turn');
  expect(await app.press('x', 'y')).toMatch(/❯ Owls 0.*Owls, your turn.*Missed x y/);
  expect(await app.press('backspace')).toMatch(/❯ Blue 0.*taken back.*Missed x /);
  expect(await app.press('enter', 'bnn', 'enter')).toMatch(/Blue 6.*Blue got it! Bonus \+3/);
  expect(await app.press('enter')).toMatch(
    /The winner: Blue! 1\. Blue 6 points 1 word.*2\. Foxes 3 points.*3\. Owls 0/,
  );
  expect(await app.press('r')).toMatch(/Foxes 0 ❯ Blue 0 Owls 0/);
  expect(Object.keys(filesIn(app.store.home.folder))).not.toContain('history.jsonl');
});

test("an unsuitable team's name is refused", async () => {
  const app = await setUp('Custom words', { words: ['banana'] });
  await app.choose('Teams', 'Team 1');
  await app.press('Dickheads', 'enter');
  expect(await app.press('escape')).toContain('Team 1 Red');
});

test('a match from a list goes on in the next run, and can be ended early', async () => {
  const first = await setUp('Custom words', { words: ['fig', 'fog', 'fug'] });
  await first.choose('Start');
  const board = await first.press('fzq', 'backspace', 'x');
  const next = openApp({ ...SMALL, store: reopened(first.store) });
  expect(await next.choose('Continue')).toBe(board);
  await next.press('escape');
  await next.choose('Leave it waiting', 'More games', 'Match');
  expect(await next.choose('Go on with it')).toBe(board);
  await next.press('escape');
  expect(await next.choose('End it now')).toContain('The winner: Red! 1. Red 1 point');
  expect(await next.press('escape', 'escape')).not.toContain('Continue');
});

test('a rematch deals other words', async () => {
  const app = await setUp('Custom words', { words: Array.from('abcdefghijkl', (letter) => `z${letter}`) });
  const dealt = () => loadLastMatch(app.store).setup.list.entries.map(({ word }) => word);
  await app.choose('Start');
  const before = dealt();
  await app.press('escape');
  expect(await app.choose('End it now')).toContain('A draw between Red and Blue!');
  await app.press('r');
  expect(new Set([...before, ...dealt()]).size).toBe(12);
});

test('teams type secrets by turns, and nothing of them reaches the screen or the disk', async () => {
  const app = await setUp('Secret words');
  const before = filesIn(app.store.home.folder);
  await app.choose('Start');
  expect(await app.press('zebu')).toMatch(/Secret ••••.*Red, type/);
  expect(await app.press('enter', 'An ox', 'enter', 'e')).toMatch(/_ e _ _.*An ox.*Blue, your turn/);
  expect(await app.press('zbu', 'enter')).toMatch(/Red 0 ❯ Blue 7.*Blue, type/);
  expect(await app.press('1234', 'enter')).toMatch(/^(?!.*1234).*The secret has no letter/);
  expect(await app.press('murder', 'enter')).toMatch(/^(?!.*(murder|•)).*not for this game/);
  expect(await app.press('black', 'enter', 'Black!', 'enter')).toContain('gives the secret away');
  expect(await app.press('\x15', 'enter', 'defghi')).toMatch(/Blue 10.*Nobody got it. Blue \+3/);
  expect(await app.press('backspace')).toMatch(/Blue 7.*Red, your turn/);
  expect(await app.press('escape')).toMatch(/Red: 0 points · Blue: 7 points(?!.*Leave it waiting)/);
  expect(await app.choose('End it now')).toContain('The winner: Blue!');
  expect(filesIn(app.store.home.folder)).toEqual(before);
});

test.each([
  [40, 10],
  [80, 24],
  [160, 45],
])('at %ix%i every panel shows all six teams and whose turn it is', async (columns, rows) => {
  const app = await setUp('Custom words', { columns, rows, words: ['fig\tA fruit'] });
  await app.select('Teams');
  await app.press('left', 'home', 'enter');
  for (const keys of [['z'], ['enter'], ['tab']])
    expect(await app.press(...keys)).toMatch(/Red.*❯ Blue.*Green.*Gold.*Pink.*Cyan/);
});
