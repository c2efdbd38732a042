/** Learn to spell under Topics, and spelling in Practice. */
import { afterEach, expect, test, vi } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { wordsToPractise } from '../../source/game/modes/practice.ts';
import { openApp } from '../drivers/app.tsx';
import { setHomework } from '../drivers/classroom.ts';
import { scratch } from '../drivers/program.ts';
import { reopened } from '../drivers/store.ts';

const GIVE_UP = ['tab', 'end', 'enter'];

afterEach(() => vi.unstubAllEnvs());

async function learning(words, options = {}) {
  const app = openApp({ words, ...options });
  await app.choose('Topics');
  await app.press('s');
  return app;
}

test('a word is looked at, hidden, typed and corrected, and comes again', async () => {
  const app = await learning(['separate', 'fig']);
  expect(await app.press()).toMatch(/Word 1 of 2.*s e p a r a t e/);
  expect(await app.press('enter')).not.toMatch(/s ?e ?p ?a/);
  expect(await app.press('enter')).toContain('s e p a r a t e');
  expect(await app.press('seperate', 'enter')).toMatch(/Nearly!.*s e p \[e\] r a t e The word s e p \[a\] r a t e/);
  expect(await app.press('enter', 'fig', 'enter')).toContain('Right!');
  expect(await app.press('enter')).toMatch(/Word 1 of 2.*Once more/);
  expect(await app.press('separate', 'enter', 'enter')).toMatch(
    /1 of 2 words right.*≠ separate you wrote seperate ✓ fig/,
  );
  expect(wordsToPractise(app.store)).toMatchObject([{ word: 'separate', dueAt: 0 }]);
  expect(await app.press('enter')).toMatch(/Custom words 0\/2/);
});

test('it goes on in the next run, from Continue or from its topic', async () => {
  const first = await learning(['ox', 'fig']);
  await first.press('ox', 'enter', 'enter', 'f');
  const next = openApp({ store: reopened(first.store) });
  expect(await next.choose('Continue')).toMatch(/Word 2 of 2.*f i g/);
  await next.press('escape');
  await next.choose('Topics');
  expect(await next.press('s')).toContain('Word 2 of 2');
});

test('a long list is learnt ten words at a time, and no word comes before all have', async () => {
  const words = Array.from('abcdefghijklmnopqrstu', (letter) => `z${letter}`);
  const app = await learning(words, { columns: 40, rows: 10 });
  const seen = [];
  for (const count of [10, 10, 1]) {
    expect(await app.press()).toContain(`Word 1 of ${count}`);
    for (let word = 0; word < count; word++) {
      seen.push((await app.press()).match(/ z (\w) /)[1]);
      await app.press(`z${seen.at(-1)}`, 'enter', 'enter');
    }
    await app.press('a');
  }
  expect(new Set(seen).size).toBe(words.length);
});

test('a picked special letter goes in at the cursor, and a forgiven accent is corrected', async () => {
  const app = await learning(['élève', 'café']);
  expect(await app.press('elve', 'left', 'left', 'tab', 'enter')).toContain('Spell it elève');
  expect(await app.press('enter')).toMatch(/Right! Just mind the accents.*\[e\] l è v e The word \[é\] l è v e/);
  expect(wordsToPractise(app.store)).toEqual([]);
});

test('a word in another script is picked letter by letter, without opening the letters again', async () => {
  const app = await learning(['аба']);
  expect(await app.press('enter', 'tab', 'enter', 'right', 'enter', 'enter', 'backspace', 'left', 'enter')).toContain(
    'Spell it аба',
  );
  expect(await app.press('tab', 'enter')).toContain('Right!');
});

test('Practice spells a lost word that has no clue, and plays one that has as hangman', async () => {
  const app = openApp({ words: ['fig'] });
  await app.press('enter', ...GIVE_UP, 'escape');
  expect(await app.choose('More games', 'Practice')).toMatch(/Look well.*f i g/);
  expect(await app.press('fig', 'enter')).toMatch(/Right!.*comes back tomorrow/);
  const withClue = openApp({ words: ['fig\tA fruit'] });
  await withClue.press('enter', ...GIVE_UP, 'escape');
  expect(await withClue.choose('More games', 'Practice')).toContain('_ _ _ A fruit');
});

test('a wrong whole word in a game for fun is only a guess', async () => {
  const app = openApp({ words: ['fig'] });
  await app.press('enter', 'enter', 'fog', 'enter', 'fig');
  expect(wordsToPractise(app.store)).toEqual([]);
});

test('in a test, Enter alone never gives a word up, and the whole clue shows at 40x10', async () => {
  const clue = `${'A very long clue. '.repeat(10)}The end.`;
  const { file } = setHomework(scratch(), [`fig\t${clue}`], { activity: 'test' });
  const app = openApp({ columns: 40, rows: 10, open: () => ({ homework: openAssignment(file) }) });
  expect(await app.press('Robin', 'enter', 'enter', 'enter')).toContain(clue);
  await app.press('enter');
  expect(await app.choose('I do not know')).toMatch(/Not this time.*f i g/);
  expect(await app.press('enter')).toContain('Finished! That was hard');
});

test('at 40x10, the whole of a long phrase shows after a wrong try', async () => {
  const phrase = 'do not count your chickens before they hatch';
  const app = await learning([phrase], { columns: 40, rows: 10 });
  expect(await app.press('never put all of the eggs in one big basket my friend', 'enter')).toContain(phrase);
});

test('a screen reader hears the word and its letters, and then each difference', async () => {
  vi.stubEnv('INK_SCREEN_READER', 'true');
  const app = await learning(['their']);
  expect(await app.press()).toContain('their: t h e i r');
  expect(await app.press('enter')).not.toContain('their');
  expect(await app.press('ther', 'enter')).toContain('You wrote t h e r. It is spelt t h e i r. Missing: i.');
});
