import fs from 'node:fs';
import { expect, test } from 'vitest';
import { deletePlayer } from '../../source/game/players/players.ts';
import { openApp } from '../drivers/app.tsx';
import { moves, result } from '../drivers/rounds.ts';
import { filesIn, reopened } from '../drivers/store.ts';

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
  expect(await app.press()).toMatch(/Birds and bugs 1.*La casa 1/);
});

test('have four pages', async () => {
  expect(await openApp().choose('Statistics')).toContain('‹ [Overview] Skill Played Records ›');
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

/** Opens the skill page of a new run on the same data folder. Returns the app and the page's first frame. */
async function reopenSkillPage(store) {
  const app = openApp({ store: reopened(store) });
  await app.choose('Statistics');
  return { app, firstFrame: await app.press('right') };
}

/** Returns a store with one round whose skill has been measured, and the path of the cache. */
async function storeWithMeasuredRound() {
  const { store } = openApp();
  store.history.append(result({ moves: moves('a p l e'), freeClue: true }));
  await (await reopenSkillPage(store)).app.shown('Your skill');
  const name = Object.keys(filesIn(store.home.folder)).find((file) => file.startsWith('history-skill-'));
  return { store, cachePath: store.home.pathOf(name) };
}

test('show a measured skill in the first frame, and chart it while a new round is measured', async () => {
  const { store } = await storeWithMeasuredRound();
  expect((await reopenSkillPage(store)).firstFrame).toContain('Your skill is 99, over 1 round.');
  store.history.append(result({ moves: moves('a p l e'), freeClue: true }));
  const { app, firstFrame } = await reopenSkillPage(store);
  expect(firstFrame).toMatch(/Looking back at your rounds… 99 ███ /);
  expect(await app.shown('Your skill')).toContain('Your skill is 99, over 2 rounds.');
});

test.each([
  ['cut short', (text) => text.slice(0, -3)],
  ['of another version', (text) => text.replace(/"version":\d+/, '"version":1000').replace(',99]', ',5]')],
  ['out of range', (text) => text.replace(',99]', ',500]')],
])('measure the skill again, without a notice, if its cache is %s', async (_, damage) => {
  const { store, cachePath } = await storeWithMeasuredRound();
  const text = fs.readFileSync(cachePath, 'utf8');
  fs.writeFileSync(cachePath, damage(text));
  const { app } = await reopenSkillPage(store);
  expect(await app.shown('Your skill')).toContain('Your skill is 99');
  expect(app.frame()).not.toContain('damage');
  expect(fs.readFileSync(cachePath, 'utf8')).toBe(text);
});

test('chart the skill even if its cache cannot be written', async () => {
  const { store, cachePath } = await storeWithMeasuredRound();
  fs.rmSync(cachePath);
  fs.mkdirSync(cachePath);
  expect(await (await reopenSkillPage(store)).app.shown('Your skill')).toContain('Your skill is 99');
});

test("erase a deleted player's skills, and do not write them again", async () => {
  const { store, cachePath } = await storeWithMeasuredRound();
  const { id } = store.players.current();
  const skills = store.skills.of(id);
  store.settings.set({ name: 'Ben' });
  deletePlayer(store, id);
  expect(fs.existsSync(cachePath)).toBe(false);
  store.skills.save(id, skills);
  expect(fs.existsSync(cachePath)).toBe(false);
});
