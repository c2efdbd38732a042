import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { answerOf, startRound } from '../../source/engine/round.ts';
import { makeGameMove } from '../../source/game/modes/driver.ts';
import { listRounds } from '../../source/game/modes/mode.ts';
import { startSavedGame } from '../../source/game/modes/saving.ts';
import { loadWaitingSprint, sprint, sprintState } from '../../source/game/modes/sprint.ts';
import { openApp } from '../drivers/app.tsx';
import { A_TO_Z } from '../drivers/rounds.ts';
import { reopened } from '../drivers/store.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

async function openSprint(options) {
  const app = openApp(options);
  const word = () => answerOf(listRounds(loadWaitingSprint(app.store).moves).at(-1).round).toLowerCase();
  const wait = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds).then(() => app.press());
  const solve = () => app.press('enter', ...word().split(''), 'enter');
  const miss = () => app.press(A_TO_Z.find((letter) => !word().normalize('NFD').includes(letter)));
  if (options?.store) await app.choose('Continue');
  else await app.choose('More games', 'Sprint', 'Start');
  return { ...app, wait, solve, miss };
}

test('time passes, a miss and a skip cost seconds, and a word leads straight to the next', async () => {
  const app = await openSprint();
  expect(await app.wait(10)).toContain('0 words 1:50');
  expect(await app.miss()).toMatch(/1:47.*-3 s/);
  expect(await app.press('right')).toMatch(/0 words 1:39.*That was/);
  expect(await app.solve()).toMatch(/1 word 1:39.*Yes, /);
});

test('the clock stops under the help and in too small a window', async () => {
  const app = await openSprint();
  await app.press('?');
  await app.wait(30);
  await app.press('escape');
  await app.resize(20, 5);
  await app.wait(30);
  await app.resize(80, 24);
  expect(await app.wait(1)).toContain('1:59');
});

/** Opens a sprint whose first word is `word`. Every later word is another one. */
function openSprintWith(word) {
  const open = (store) => {
    const setup = { seed: 'abc', difficulty: 'medium', language: 'en' };
    const game = startSavedGame(store, sprint, setup);
    const dealt = sprint.next(store, game).deal();
    const round = { ...dealt, round: startRound({ ...dealt.round.setup, words: [word] }) };
    return { game: makeGameMove(store, game, { kind: 'dealt', round }), step: { kind: 'resume', round } };
  };
  const app = openApp({ open });
  return { ...app, listTurns: () => listRounds(loadWaitingSprint(app.store).moves).at(-1).round.turns };
}

test.each([
  ['cliff', ['cliff']],
  ['cliff', ['cliff', 'enter']],
  ['crystal ball', ['crystal ball ']],
  ['yo-yo', ['yo-yo']],
  ['banana', ['BANANA']],
  ['banana', ['a', 'bnn']],
  ['entrée', ['entrée']],
  ['cliff', ['cli', 'cliff']],
])('%s is won by %j, and no key of it falls on the next word', async (word, keys) => {
  const app = openSprintWith(word);
  const frame = await app.press(...keys);
  expect([frame, app.listTurns()]).toEqual([expect.stringMatching(/1 word 2:00.*Yes, .*Enter solve/), []]);
  await app.press('f');
  expect(app.listTurns()).toHaveLength(1);
});

test('after a won word, a letter that does not finish it is a guess, and so is every later one', async () => {
  const app = openSprintWith('cliff');
  await app.press('clif', 'ef');
  expect(app.listTurns().map(({ move }) => move.text)).toEqual(['e', 'f']);
});

test("the clock runs on the clue's page, and short visits to a sprint are not free", async () => {
  const app = await openSprint();
  await app.press('down');
  expect(await app.wait(10)).toMatch(/Clue 0 words 1:50/);
  await app.press('escape', 'escape');
  for (let visit = 0; visit < 3; visit++) {
    const later = await openSprint({ store: reopened(app.store) });
    await later.wait(0.5);
    await later.press('escape');
  }
  expect(sprintState(loadWaitingSprint(app.store)).secondsLeft).toBe(107);
});

test('time in which the program does not run, as after Ctrl+Z, does not count', async () => {
  const app = await openSprint();
  vi.setSystemTime(Date.now() + 60_000);
  expect(await app.wait(1)).toContain('1:59');
});

test('the next start goes on with the time that was left', async () => {
  const first = await openSprint();
  await first.miss();
  const board = await first.wait(7);
  expect(await (await openSprint({ store: reopened(first.store) })).press()).toBe(board);
});

test('late keys do not dismiss the ending, and each difficulty has its own best', async () => {
  const app = await openSprint();
  await app.solve();
  await app.wait(120);
  expect(await app.press('a b', 'enter')).toMatch(/Time is up! You found 1 word\. A new best: 1 word!/);
  await app.press('tab');
  expect(await app.press(...Array(15).fill('right'))).toContain('You found 0 words. Your best: 1 word.');
  await app.press('escape');
  expect(await app.choose('Sprint')).toContain('Your best: 1 word');
  expect(await app.press('right')).not.toContain('Your best');
});

test('a screen reader is not interrupted every second', async () => {
  vi.stubEnv('INK_SCREEN_READER', 'true');
  const app = await openSprint();
  expect(await app.wait(1)).toBe(await app.wait(13));
  expect(await app.wait(1)).toContain('At most 105 seconds left');
});
