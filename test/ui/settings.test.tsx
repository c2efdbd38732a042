import { expect, test } from 'vitest';
import { SETTING_DEFINITIONS, SETTING_KEYS, settingChoices } from '../../source/storage/settings-schema.ts';
import { openApp } from '../drivers/app.tsx';
import { reopened } from '../drivers/store.ts';

async function settings(options) {
  const app = openApp(options);
  await app.choose('Settings');
  return app;
}

test.each(SETTING_KEYS.filter(settingChoices))('%s is explained, and an arrow changes and saves it', async (key) => {
  const app = await settings({ columns: 40, rows: 10, settings: { animation: 'on' } });
  await app.select(SETTING_DEFINITIONS[key].title);
  const { description } = SETTING_DEFINITIONS[key];
  expect(await app.press()).toContain(description);
  // A new interface language applies at once, and the first one after `auto` is German.
  expect(await app.press('right')).toContain(key === 'interface' ? 'Die Sprache der Menüs' : description);
  expect(reopened(app.store).settings.get()[key]).toBe(key === 'difficulty' ? 'hard' : settingChoices(key)[1]);
});

test('the preview follows the picture and the theme', async () => {
  const app = await settings();
  const art = () => app.frame().replace(/[^█▀▄\n]/g, '');
  const gallows = art();
  await app.select('Picture');
  await app.press('right');
  expect(art()).not.toBe(gallows);
  expect(app.styled()).toContain('[31m');
  await app.select('Theme');
  await app.press('left');
  expect(app.styled()).not.toMatch(/\[3\dm/);
});

test('lives can be typed', async () => {
  const app = await settings();
  await app.choose('Lives');
  expect(await app.press('0', 'enter')).toContain('Lives must be auto or a whole number from 1 to 100');
  await app.press('backspace', '42', 'enter');
  expect(app.store.settings.get().lives).toBe(42);
});

test('the name leads to the players', async () => {
  expect(await (await settings()).choose('Name')).toContain('Who is playing?');
});

test("a new language leaves the old one's list", async () => {
  const app = await settings({ settings: { list: 'space' } });
  await app.select('Word language');
  await app.press('right');
  expect(app.store.settings.get()).toMatchObject({ language: 'de', list: 'all' });
});

test('a reset asks first', async () => {
  const app = await settings({ settings: { lives: 3 } });
  await app.choose('Reset', 'No');
  expect(app.store.settings.get().lives).toBe(3);
  await app.choose('Reset', 'Yes');
  expect(app.store.settings.get().lives).toBe('auto');
});
