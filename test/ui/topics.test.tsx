import { expect, test } from 'vitest';
import { addEntries, removeEntry } from '../../source/game/lists/editing.ts';
import { builtInWords, loadCategories } from '../../source/storage/built-in.ts';
import { createEntry } from '../../source/words/entry.ts';
import { openApp } from '../drivers/app.tsx';
import { storeWith } from '../drivers/store.ts';

test('has each category by its title, and no answer', async () => {
  const app = openApp({ settings: { language: 'es' } });
  const frame = await app.choose('Topics');
  expect(frame).toMatch(/\[Medium\].*❯ All words 0\/378.*Animales 0\/\d+.*La casa/);
  const titles = loadCategories('es')
    .map(({ title }) => title)
    .join(' ');
  expect(builtInWords('es').filter((word) => frame.includes(` ${word} `) && !titles.includes(word))).toEqual([]);
});

test('plays a topic at the difficulty that is chosen there', async () => {
  const app = openApp();
  await app.choose('Topics');
  await app.press('left');
  expect(await app.choose('Space')).toMatch(/Easy.*Space.*Type a letter/);
});

test("counts each of a list's words once, with its best stars, for the player who won it", async () => {
  const store = storeWith(['fig'], 'week 3');
  const app = openApp({ store });
  await app.choose('Topics', 'week 3');
  expect(await app.press('zfig', 'escape')).toMatch(/week 3 1\/1 ■{16} ★ 2/);
  expect(await app.press('enter', 'fig', 'enter', 'xyzfig', 'escape')).toMatch(/week 3 1\/1 ■{16} ★ 3/);
  addEntries(store, 'week 3', 'en', [createEntry('yam')]);
  expect(await app.press('x')).toMatch(/week 3 1\/2 ■{8}·{8} ★ 3/);
  store.settings.set({ name: 'Other' });
  expect(await app.press('x')).toMatch(/week 3 0\/2 ·{16} ★ 0/);
  store.settings.set({ name: 'Player' });
  removeEntry(store, store.words.get().lists[1].id, 'fig');
  expect(await app.press('x')).toMatch(/week 3 0\/1 ·{16} ★ 0/);
});
