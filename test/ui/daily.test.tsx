import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { buildReport } from '../../source/game/players/report.ts';
import { openApp } from '../drivers/app.tsx';

const WIN = ['enter', 'rumpelstiltskin', 'enter'];
const GIVE_UP = ['tab', 'end', 'enter'];
const LINE = 'Hangman Daily #1090 (en) ⬛🟩 won with 1 miss';

beforeEach(() =>
  vi.useFakeTimers({ now: new Date(2026, 11, 25, 23, 58), toFake: ['setInterval', 'clearInterval', 'Date'] }),
);
afterEach(vi.useRealTimers);

test('the menu shows whether the word is done, and the streak', async () => {
  const app = openApp();
  expect(await app.press()).toContain('Daily word new');
  await app.choose('Daily word');
  expect(await app.press(...WIN, 'escape')).toContain('Daily word ✓ done, streak 1');
});

test("the open menu's count of due words follows the date", async () => {
  const app = openApp({ words: ['fig'] });
  await app.choose('Play');
  await app.press(...GIVE_UP, 'escape');
  await app.choose('More games', 'Practice');
  expect(await app.press('fig', 'enter', 'escape', 'escape')).not.toContain('due');
  vi.setSystemTime(new Date(2026, 11, 27));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await app.press()).toContain('More games 1 word due');
});

test('only its key shares the line, and the game does not claim that it was copied', async () => {
  const app = openApp();
  await app.choose('Daily word');
  await app.press('z', ...WIN);
  expect(app.terminal.clipboard).toBe('');
  expect(await app.press('s')).toContain('Sent to the clipboard, if your terminal allows');
  expect(app.terminal.clipboard).toBe(LINE);
});

test('in the smallest window the line is shorter, and the whole is shared', async () => {
  const app = openApp({ columns: 40, rows: 10 });
  await app.choose('Daily word');
  await app.press('z', ...WIN, 's');
  expect(app.frame()).toMatch(/^Daily #1090 ⬛🟩$/m);
  expect(app.terminal.clipboard).toBe(LINE);
});

test.each([
  [40, 10],
  [80, 24],
])('at %i×%i the result says how many misses the computer needed, as the review does', async (columns, rows) => {
  const app = openApp({ columns, rows });
  await app.choose('Daily word');
  expect(await app.press('z', ...WIN)).toMatch(/The computer needed no misses\..*Daily streak.*Next word/);
  await app.resize(80, 40);
  expect(await app.press('tab')).toContain('The computer would have won without a miss. You had 1.');
});

test('the calendar plays a past day without counting, and no future one', async () => {
  const app = openApp();
  await app.choose('Daily word');
  expect(await app.press(...WIN, 'enter')).toMatch(/December 2026.*\[24 \] 25✓.*1 won, 0 lost.*Next word in 2 minutes/);
  expect(await app.press('down', 'right')).toContain('[25✓]');
  expect(await app.press('\x1b[5~', 'enter')).toContain('Daily #1060');
  expect(await app.press(...GIVE_UP)).toContain('This go does not count');
  expect(await app.press('enter')).toMatch(/Streak 1.*November 2026.*\[24 \] 25•/);
  expect(buildReport(app.store, '2026-12-25')).toMatchObject({ played: 1, dailyStreak: 1 });
});

test('at midnight the calendar offers the new word, which counts', async () => {
  const app = openApp();
  await app.choose('Daily word');
  await app.press(...WIN, 'enter');
  await vi.advanceTimersByTimeAsync(121_000);
  expect(await app.press('down')).toContain('Today: not played');
  expect(await app.press('enter', ...GIVE_UP, 'enter')).toContain('25✓ 26✗');
});

test('a daily word that was left waits behind its row, and Play asks nothing', async () => {
  const app = openApp({ words: ['fig'] });
  await app.choose('Daily word');
  const board = await app.press('q');
  expect(await app.press('escape', 'home')).toContain('Go on with the daily word');
  expect(await app.choose('Play')).toContain('_ _ _');
  await app.press('f', 'escape');
  expect(await app.choose('Daily word')).toBe(board);
});
