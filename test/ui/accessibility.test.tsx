/** A tour of every screen without colour, and with a screen reader. */
import { afterEach, expect, test, vi } from 'vitest';
import { tour, tours } from '../drivers/tours.ts';

afterEach(() => vi.unstubAllEnvs());

test.each(tours)('%s has no colour in the mono theme', async (name) => {
  await tour(name, { settings: { theme: 'mono' } }, (app) => expect(app.styled()).not.toMatch(/\[[349][0-8]m/));
});

test.each(tours)('%s has no art for a screen reader', async (name) => {
  vi.stubEnv('INK_SCREEN_READER', 'true');
  await tour(name, {}, (app) => expect(app.frame()).not.toMatch(/[█▀▄│╭♥■★☆]/));
});
