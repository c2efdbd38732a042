import { afterEach, expect, test, vi } from 'vitest';
import { loadTranslate } from '../../source/messages/catalogues.ts';
import { interfaceLanguages } from '../../source/storage/languages.ts';
import { openApp } from '../drivers/app.tsx';
import { tour, tours } from '../drivers/tours.ts';

afterEach(() => vi.useRealTimers());

test.each(interfaceLanguages().filter((tag) => tag !== 'en'))('in %s, nothing overflows at 40x10', async (tag) => {
  vi.setSystemTime(new Date(2026, 11, 25, 12));
  const options = { columns: 40, rows: 10, t: loadTranslate(tag) };
  for (const name of tours) await tour(name, options, (app) => expect(app.overflows(), app.frame()).toEqual([]));
});

test.each([
  ['ф', 'Add to'],
  ['Ф', 'Add to'],
  ['ш', 'Import'],
  ['ı', 'Import'],
  ['İ', 'Import'],
  ['ы', 'Statistics of'],
  ['і', 'Statistics of'],
])('in the editor, %s is the key for %s', async (key, title) => {
  const app = openApp({ words: ['fig'] });
  await app.choose('Words');
  expect(await app.press(key)).toContain(title);
});

test('the player who has no name yet is called so in the language of the menus, on every screen', async () => {
  const options = { settings: { name: 'Player' }, t: loadTranslate('ru') };
  for (const name of tours) await tour(name, options, (app) => expect(app.frame()).not.toContain('Player'));
});

test('a Korean word is guessed by jamo, and ends in its syllables', async () => {
  const app = openApp({ words: ['사과'] });
  expect(await app.press('enter', 'ㅅ')).toContain('ㅅ _ _ _ _');
  expect(await app.press('과')).toMatch(/사 과 .*You won!/);
});

test('a Russian word stands in block letters above its own keyboard', async () => {
  const app = openApp({ words: ['ёжик'], settings: { language: 'ru' } });
  expect(await app.press('enter', 'е')).toMatch(/█.* ё _ _ _ .*й ц у к \[е\] н/);
});
