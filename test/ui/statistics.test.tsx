import { expect, test } from 'vitest';
import { openApp } from '../drivers/app.tsx';
import { result } from '../drivers/rounds.ts';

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
  expect(await app.press('right')).toMatch(/Play and Topics 1 100%.*Practice 1 0%.*Medium 2 50%/);
  expect(await app.press('right')).toMatch(/Birds and bugs 1.*La casa 1/);
});
