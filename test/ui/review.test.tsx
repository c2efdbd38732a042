import { expect, test } from 'vitest';
import { openApp } from '../drivers/app.tsx';

async function reviewed(word, keys, options = {}) {
  const app = openApp({ words: [word], rows: 40, ...options });
  await app.choose('Play');
  return app.press(...keys, 'tab');
}

test('leads with its lesson and the turning point, and goes on to the moves and the score', async () => {
  expect(await reviewed('apple', ['qpale'])).toMatch(
    /e was a better guess than q.*Turning point.*Skill \d+.*Luck \d+.*q ✗ \d% _ _ _ _ _ [\d,]+ A long shot · better: e.*computer would have won.*Hits \+16.*1 miss -3.*Win bonus \+10/,
  );
});

test('names the last few words, shows hints, and folds what follows a certain word', async () => {
  const frame = await reviewed('woodpecker', ['eo', 'tab', 'enter', 'dpzckr']);
  expect(frame).toMatch(/o ✓ \d+% _oo__e__e_ woodpecker, bookseller .*Hint woo__e__e_ woodpecker Showed w/);
  expect(frame).toContain('d p… ✓ z ✗ woodpecker Only one word fitted');
});

test('says so where it cannot judge', async () => {
  const frame = await reviewed('кот', ['акот']);
  expect(frame).toMatch(/judges none.*Move Board а ✗ _ _ _ к ✓ к _ _/);
  expect(frame).not.toContain('Skill');
});

test('in a language with few known words, says that more may fit', async () => {
  const frame = await reviewed('turrón', ['aoentru'], { settings: { language: 'es' } });
  expect(frame).toMatch(/a ✗ .*\d\+ .*turrón.*… .*knows few Spanish words/);
  expect(frame).not.toContain('left only turrón and');
});
