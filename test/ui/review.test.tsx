import { expect, test } from 'vitest';
import { quoteBoard } from '../../source/ui/screens/review/boards.ts';
import { wrap } from '../../source/ui/text.ts';
import { openApp } from '../drivers/app.tsx';
import { view } from '../drivers/rounds.ts';

async function reviewed(word, keys, options = {}) {
  const app = openApp({ words: [word], rows: 40, ...options });
  await app.choose('Play');
  return app.press(...keys, 'tab');
}

test('leads with its lesson and the turning point, and goes on to the moves and the score', async () => {
  expect(await reviewed('apple', ['qpale'])).toMatch(
    /What to learn At _ _ _ _ _, "e" was a better guess than "q".*Turning point.*How you played Skill \d+.*Luck \d+.*q ✗ \d% _ _ _ _ _ [\d,]+ A long shot · better: e \d+%.*computer would have won.*Hits \+16.*1 miss -3.*Win bonus \+10/,
  );
});

test('names the last few words, shows hints, and folds what follows a certain word', async () => {
  const frame = await reviewed('woodpecker', ['eo', 'tab', 'enter', 'dpzckr'], { columns: 110 });
  expect(frame).toMatch(
    /o ✓ \d+% _ o o _ _ e _ _ e _ woodpecker, bookseller .*Hint w o o _ _ e _ _ e _ woodpecker Showed "w"/,
  );
  expect(frame).toContain('d p… ✓ z ✗ w o o d p e c k e r Only one word fitted');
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

test('shows the count and the chance that the best guess gave', async () => {
  const app = openApp({ words: ['planet'], rows: 40 });
  await app.choose('Play');
  await app.press('e', 'tab');
  const [, letter, chance, count] = /Try (\w): (\d+%) likely\. ([\d,]+) words/.exec(await app.choose('Best guess'));
  await app.press(letter, 'tab');
  await app.choose('Give up');
  expect(await app.press('tab')).toMatch(new RegExp(`Hint _ _ _ _ e _ ${count} Told.* ${letter} [✓✗] ${chance} `));
});

test('keeps a quoted board on one line, with the gaps of a phrase', async () => {
  const app = openApp({ words: ['piece of cake'], columns: 40, rows: 10 });
  await app.choose('Play');
  await app.press('eqzxjvw', 'tab');
  const lines = app.frame().replaceAll('\u00a0', ' ').split('\n');
  const boardLines = lines.filter((line) => line.includes('_'));
  expect(boardLines).toEqual(Array(2).fill(expect.stringContaining('_ _ e _ e / _ _ / _ _ _ e')));
  expect(lines.join(' ')).toContain('Turning point');
});

test('breaks a board that is too long for the window only at a gap', () => {
  const { pattern } = view('better late than never, they say', 'e');
  const lines = wrap(`At ${quoteBoard(pattern, 30)}, stop.`, 30).map((line) => line.replaceAll('\u00a0', ' '));
  expect(lines).toEqual(['At _ e _ _ e _ / _ _ _ e /', '_ _ _ _ / _ e _ e _ , /', '_ _ e _ / _ _ _, stop.']);
});
