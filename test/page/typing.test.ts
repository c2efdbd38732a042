/** Real keyboards, dead keys, input methods and double taps on the page. */
import { expect } from 'vitest';
import { PHONE, setPage, test } from '../drivers/browser.ts';

/** Composes text as a dead key or an input method does: each step is shown, and the last is entered. */
async function compose({ page }, steps) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
  for (const text of steps)
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await session.send('Input.insertText', { text: steps.at(-1) });
}

test('a dead key makes one guess, also after a click has moved the focus', async ({ open }) => {
  const pupil = await open((await setPage(['forêt'], { language: 'fr', accents: 'exact', hints: 'all' })).url);
  await pupil.start();
  await pupil.click('Reveal a letter');
  await compose(pupil, ['^', 'ê']);
  expect(await pupil.announced()).toBe('ê is there once. Word: f, blank, blank, ê, blank. Lives: 6 of 6.');
  await pupil.page.keyboard.press('Control+b');
  await pupil.type('O7');
  expect(await pupil.announced()).toBe(
    'Only letters count. That cost nothing. Word: f, o, blank, ê, blank. Lives: 6 of 6.',
  );
});

test("an input method's unfinished text is no guess, and a whole word from it is offered for checking", async ({
  open,
}) => {
  const pupil = await open((await setPage(['さかな'], { language: 'ja' })).url);
  await pupil.start();
  await compose(pupil, ['k', 'か']);
  expect(await pupil.announced()).toBe('か is there once. Word: blank, か, blank. Lives: 6 of 6.');
  await compose(pupil, ['さ', 'さk', 'さかな']);
  expect(await pupil.box('Spell it').inputValue()).toBe('さかな');
  await pupil.type('\n');
  expect(await pupil.announced()).toBe('You won! Word: さかな.');
});

test('a spelling can be composed, and typed with the keys on the screen down to a final form', async ({ open }) => {
  const pupil = await open((await setPage(['οδός\troad', 'ώρα\thour'], { activity: 'test', language: 'el' })).url);
  await pupil.start();
  await pupil.click('ο', 'δ', 'ό', 'ς', 'Check');
  expect(await pupil.announced()).toBe('Right! οδός.');
  await pupil.click('Next');
  await compose(pupil, ['΄', 'ώ']);
  await pupil.type('ρα\n');
  expect(await pupil.announced()).toBe('Right! ώρα.');
});

test('an Enter that is held down does not skip the verdict, and Escape leaves the whole word', async ({ open }) => {
  const pupil = await open((await setPage(['fig', 'cat'])).url);
  await pupil.start();
  await pupil.type('\nfo');
  await pupil.page.keyboard.press('Escape');
  await pupil.type('i\nfg');
  for (let repeat = 0; repeat < 3; repeat++) await pupil.page.keyboard.down('Enter');
  expect(await pupil.announced()).toBe('You won! Word: fig.');
});

test('a double tap presses one button, and nothing that comes in its place', async ({ open }) => {
  const pupil = await open((await setPage(['because'], { hints: 'all' })).url, PHONE);
  // The page's timers stand still, so the second tap is never late.
  await pupil.page.clock.install({ time: 0 });
  await pupil.page.clock.pauseAt(60_000);
  const tapTwice = async (name) => {
    const { x, y, width, height } = await pupil.button(name).boundingBox();
    for (let tap = 0; tap < 2; tap++) await pupil.page.touchscreen.tap(x + width / 2, y + height / 2);
    await pupil.page.clock.runFor(1000);
  };
  await pupil.box('Your name').fill('Robin');
  await tapTwice('Start');
  expect(await pupil.announced()).toMatch(/^Word 1 of 1\./);
  await tapTwice('Reveal a letter');
  expect(await pupil.announced()).toMatch(/^The letter b is revealed\./);
});

test('the verdict shows the alternative that was typed, and does not match another word letter by letter', async ({
  open,
}) => {
  const entry = { word: 'big; large', answer: 'big', alternatives: ['large'], clue: 'Not small' };
  const pupil = await open(
    (await setPage([], { activity: 'test', entries: [entry, { word: 'cat', clue: 'It purrs' }] })).url,
  );
  await pupil.start();
  await pupil.type('large\n');
  expect(await pupil.announced()).toBe('Right! large.');
  await pupil.type('\nscatterbrain\n');
  expect(await pupil.text()).toContain('You wrote scatterbrain cat: c a t');
});
