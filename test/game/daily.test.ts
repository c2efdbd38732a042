import { afterEach, expect, test, vi } from 'vitest';
import { setHidden } from '../../source/game/lists/editing.ts';
import { daily as mode } from '../../source/game/modes/daily.ts';
import { newGame } from '../../source/game/modes/mode.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { makeMove } from '../../source/game/rounds/progress.ts';
import { today } from '../../source/game/today.ts';
import { english } from '../../source/messages/catalogues.ts';
import { describeNews } from '../../source/messages/news-text.ts';
import { finish, moves } from '../drivers/rounds.ts';
import { newStore } from '../drivers/store.ts';

/** Deals a day's word, and asks for it again if it has been played. */
function daily(store, date) {
  const setup = { language: 'en', date };
  const game = newGame(store, mode, setup);
  const step = mode.next(store, game);
  return (
    step.kind === 'choice'
      ? mode.next(store, { ...game, moves: [{ kind: 'choice', option: step.plainModeChoice }] })
      : step
  ).deal();
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('the word and its rules are the same whatever the settings and hidden words', () => {
  const store = newStore();
  store.settings.set({ difficulty: 'easy', rules: 'evil', lives: 20, list: 'space', accents: 'exact' });
  setHidden(store, 'en', ['Rumpelstiltskin'], true);
  const { setup } = daily(store, '2026-12-25').round;
  expect(setup).toEqual(daily(newStore(), '2026-12-25').round.setup);
  expect(setup).toMatchObject({ words: ['Rumpelstiltskin'], rules: 'classic', lives: 6, difficulty: 'medium' });
});

test.each([
  ['America/New_York', '2026-03-09T03:59:00Z', '2026-03-08'],
  ['America/New_York', '2026-03-09T04:00:00Z', '2026-03-09'],
  ['Europe/London', '2026-10-25T23:30:00Z', '2026-10-25'],
  ['Pacific/Kiritimati', '2026-12-31T10:00:00Z', '2027-01-01'],
])('in %s at %s it is %s', (zone, time, date) => {
  vi.stubEnv('TZ', zone);
  expect(today(new Date(time))).toBe(date);
});

test('one attempt a day counts, and days in a row make a streak', () => {
  const store = newStore();
  for (const day of [23, 24, 25]) {
    vi.setSystemTime(new Date(2026, 11, day, 12));
    finish(store, daily(store, `2026-12-${day}`), false);
    finish(store, daily(store));
    finish(store, daily(store), false);
  }
  expect(buildReport(store, '2026-12-25')).toMatchObject({ played: 3, won: 3, dailyStreak: 3 });
});

test('the line to share shows how each move went, and no letter', () => {
  vi.setSystemTime(new Date(2026, 11, 25, 12));
  const store = newStore();
  const dealt = moves('e z /clue =Rumpelstiltskin').reduce((game, move) => makeMove(store, game, move), daily(store));
  expect(describeNews(english, mode.summary(store, dealt, { owner: dealt.origin.player })[0])).toBe(
    'Hangman Daily #1090 (en) 🟩⬛🟨🟩 won with 1 miss',
  );
});
