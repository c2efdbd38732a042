import { expect, test } from 'vitest';
import { openApp } from '../drivers/app.tsx';
import { moves, result } from '../drivers/rounds.ts';

test('say what to do when there are none, and belong to the player', async () => {
  const app = openApp({ words: ['fig'], settings: { name: 'Ann' } });
  expect(await app.choose('Statistics')).toContain('choose Play');
  await app.press('escape', 'home', 'enter', 'fig', 'enter', 'abcdeh', 'enter', 'tab', 'enter', 'ig', 'escape');
  const frame = await app.choose('Statistics');
  for (const part of ['Played 3', 'Won 2 (67%)', 'Best score 21', 'Won with hints 1', 'Stars 4', 'lost ■']) {
    expect(frame).toContain(part);
  }
  app.store.settings.set({ name: 'Ben' });
  expect(await app.press('x')).toContain('Ben has not finished');
  expect(await app.press('left')).toMatch(/1\. Ann 21 fig 2\. Ann 12 fig/);
});

test('split by mode, and name each topic by its title', async () => {
  const app = openApp();
  app.store.history.append(result({ list: 'birds' }));
  app.store.history.append(result({ list: 'casa', language: 'es', mode: 'practice', ranked: false, won: false }));
  await app.choose('Statistics');
  expect(await app.press('right')).toContain('No round has a skill yet');
  expect(await app.press('right')).toMatch(/Play and Topics 1 100%.*Practice 1 0%.*Medium 2 50%/);
  expect(await app.press('right')).toMatch(/Birds and bugs 1.*La casa 1/);
});

test('chart skill over time, from the moves of the latest rounds', async () => {
  const app = openApp();
  const played = (day, text, more) => result({ at: `2026-03-${day}T12:00:00.000Z`, moves: moves(text), ...more });
  for (const day of [10, 11, 12, 13, 14]) app.store.history.append(played(day, 'q z x j v k', { won: false }));
  for (const day of [15, 16, 17, 18, 19]) app.store.history.append(played(day, 'a p l e', { freeClue: true }));
  app.store.history.append(played(20, 'k o t', { word: 'kot', language: 'la' }));
  app.store.history.append(played(21, 'e', { at: 'never' }));
  await app.choose('Statistics');
  await app.press('right');
  expect(await app.shown('Your skill')).toMatch(
    /is 99 in your last 5 rounds. Earlier it was \d\..*10 rounds, March 1\d to March (19|20)/,
  );
  expect(app.frame()).toMatch(/99 {21}(███ ){5}/);
  expect(await app.resize(40, 10)).toMatch(/Your skill is 99.*99 (██ ){5}/);
  expect(app.overflows()).toEqual([]);
});

test.each([
  ['a clue that showed', 'fig\tA sweet fruit', 'f i g'],
  ['no clue to show', 'fig', 'f i g'],
  ['hints', 'planet', 'tab enter tab enter e t a n'],
])('give a round with %s the skill that its review gave', async (_, line, keys) => {
  const app = openApp({ words: [line], settings: { difficulty: 'easy' } });
  await app.choose('Play');
  const [, skill] = /Skill (\d+)/.exec(await app.press(...keys.split(' '), 'tab'));
  await app.press('escape', 'escape');
  await app.choose('Statistics');
  await app.press('right');
  expect(await app.shown('Your skill')).toContain(`Your skill is ${skill}, over 1 round.`);
});
