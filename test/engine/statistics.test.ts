import { expect, test } from 'vitest';
import { addMonths, dayNumber, isDate, weeksOfMonth } from '../../source/engine/calendar.ts';
import { addRun } from '../../source/engine/records.ts';
import { dailyStreak } from '../../source/engine/results.ts';
import { compareSprintRuns } from '../../source/engine/sprint.ts';
import { computeStatistics, highScores, TALLY, topTen } from '../../source/engine/statistics.ts';
import { result } from '../drivers/rounds.ts';

const loss = (overrides) => result({ won: false, score: -9, misses: 6, left: 0, ...overrides });

function runFold(fold, results) {
  const state = fold.start();
  for (const entry of results.filter(fold.keyOf)) fold.add(state, entry);
  return state;
}
const createTally = (results) => runFold(TALLY, results);

test("a quest's hearts do not count towards the average lives left", () => {
  const tally = createTally([result({ left: 2 }), result({ mode: 'quest', left: 20 })]);
  expect(computeStatistics(tally)).toMatchObject({ played: 2, averageLivesLeft: 2 });
});

test('totals, averages, streaks and groups are computed from the results', () => {
  const statistics = computeStatistics(
    createTally([
      result({ score: 20 }),
      result({ score: 4, misses: 11, left: 3, difficulty: 'hard' }),
      loss({ list: 'constructor' }),
      result({ score: 5, rules: 'budget', left: 20 }),
    ]),
  );
  expect(statistics).toMatchObject({
    played: 4,
    won: 3,
    bestScore: 20,
    averageScore: 5,
    currentStreak: 1,
    bestStreak: 2,
    averageLivesLeft: 3,
    misses: [2, 0, 0, 0, 0, 0, 0, 0, 1],
    recentScores: [20, 4, -9, 5],
    byDifficulty: { hard: { played: 1 }, medium: { played: 3 } },
    byCategory: { food: { won: 3 }, constructor: { won: 0, bestScore: -9 } },
  });
});

test("the high scores hold each player's best round", () => {
  const rounds = [[result({ player: 'B', score: 7 })], [5, 9, 2].map((score) => result({ score }))];
  expect(highScores(rounds.map(createTally)).map(({ player, score }) => `${player} ${score}`)).toEqual([
    'Player 9',
    'B 7',
  ]);
});

test('the top ten holds the best wins, even if most belong to one player', () => {
  const scores = Array.from({ length: 12 }, (_, score) => result({ score }));
  const others = [result({ player: 'B', score: 7.5 }), loss({ player: 'B', score: 50 })];
  expect(topTen([scores, others].map(createTally)).map(({ score }) => score)).toEqual([
    11, 10, 9, 8, 7.5, 7, 6, 5, 4, 3,
  ]);
});

test('an unranked round counts as played and won, but changes no streak or record', () => {
  const practice = { mode: 'practice', ranked: false };
  const tally = createTally([result(), loss(practice), result({ hints: 2 }), result({ ...practice, score: 99 })]);
  expect([tally.broken, tally.top.length]).toEqual([{}, 2]);
  expect(computeStatistics(tally)).toMatchObject({
    played: 4,
    won: 3,
    wonWithHints: 1,
    hints: 2,
    bestScore: 10,
    currentStreak: 2,
    bestStreak: 2,
    byMode: { play: { played: 2 }, practice: { played: 2, won: 1, bestScore: 0 } },
  });
});

test('lists with the same current name share a row', () => {
  const tally = createTally([result({ list: 'old' }), loss({ list: 'new' }), result({ list: 'gone' })]);
  const { byCategory } = computeStatistics(tally, (id) => (id === 'old' ? 'new' : undefined));
  expect(byCategory).toEqual({ new: expect.objectContaining({ played: 2, won: 1 }), gone: expect.anything() });
});

test('a record is broken only when it is exceeded', () => {
  expect(createTally([result()]).broken).toEqual({});
  expect(createTally([result(), result({ score: 11 })]).broken).toEqual({ score: 11, streak: 2 });
  expect(createTally([result(), result(), loss(), result(), result()]).broken).toEqual({});
});

test.each([
  [['02-27', '02-28', '03-01'], [], 3],
  [['02-27', '02-28'], [], 2],
  [['02-26', '02-27'], [], 0],
  [['02-26', '03-01'], [], 1],
  [['02-28'], ['03-01'], 0],
])('on 1 March, daily words won on %j and lost on %j are a streak of %i', (won, lost, streak) => {
  const on = (day) => ({ daily: { date: `2026-${day}`, marks: '' } });
  expect(dailyStreak([...won.map(on).map(result), ...lost.map(on).map(loss)], '2026-03-01')).toBe(streak);
});

test('dates are numbered from the first daily word, and invalid dates are rejected', () => {
  expect(['2024-01-01', '2024-03-01', '2026-12-25'].map(dayNumber)).toEqual([1, 61, 1090]);
  expect(['2024-02-29', '2025-02-29', '2025-1-1', 'today'].map(isDate)).toEqual([true, false, false, false]);
});

test('adding months keeps the day if the new month has it, and weeks start on Monday', () => {
  expect([addMonths('2026-03-31', -1), addMonths('2026-12-15', 1)]).toEqual(['2026-02-28', '2027-01-15']);
  expect(weeksOfMonth('2026-03-10').map((week) => week.filter(Boolean).length)).toEqual([1, 7, 7, 7, 7, 2]);
});

test('each player keeps their ten best runs at each difficulty, and the earlier of two equals stays ahead', () => {
  const run = (id, words, overrides) => ({ id, playerId: 'a', difficulty: 'easy', words, misses: 0, ...overrides });
  const others = [run('hard', 1, { difficulty: 'hard' }), run('b', 1, { playerId: 'b' })];
  const runs = [...others, ...Array.from({ length: 10 }, (_, index) => run(`${index}`, index + 2))];
  const after = addRun({ compare: compareSprintRuns }, runs, run('new', 11));
  expect(after).toMatchObject({ isRecord: false, best: { id: '9' } });
  expect(
    after.runs
      .toSorted(compareSprintRuns)
      .map(({ id }) => id)
      .join(' '),
  ).toBe('9 new 8 7 6 5 4 3 2 1 hard b');
});
