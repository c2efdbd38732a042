/** What the page keeps in the browser: reloads, tabs, pupils who share it, and storage that fails. */
import fs from 'node:fs';
import { expect } from 'vitest';
import { setPage, test } from '../drivers/browser.ts';
import { fixture } from '../drivers/program.ts';

const readStorage = ({ page }) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

test('a closed tab loses no move, and a name goes on however it is typed', async ({ newDevice }) => {
  const { url } = await setPage(['fig', 'necessary']);
  const device = await newDevice();
  const first = await device.open(url);
  await first.start('Robin Hood');
  await first.type('fig\nze\nnecesary\n');
  await first.page.close();

  const second = await device.open(url);
  expect(await second.text()).not.toContain('Robin');
  await second.box('Your name').fill(' HOOD,  robin.');
  expect(await second.text()).toContain('Someone of this name has begun this homework.');
  await second.click('Start');
  expect(await second.text()).toMatch(/Robin Hood Word 2 of 2.*Lives: 5 of 6/);
  await second.type('ncsary\n');
  expect((await second.result()).words).toMatchObject([{ moves: 'f\ti\tg' }, { refused: ['necesary'] }]);
});

test('a second tab follows the first, and gives no second go even if it has not heard', async ({ newDevice }) => {
  const { url } = await setPage(['separate\tApart', 'fig\tA fruit'], { activity: 'test' });
  const device = await newDevice();
  const [first, following, deaf] = [await device.open(url), await device.open(url), await device.open(url)];
  await deaf.page.evaluate(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  for (const tab of [first, following, deaf]) await tab.start();
  await first.spell('seperate');
  await following.button('Next').waitFor();
  expect(await following.text()).toMatch(/You went on in another tab.*Nearly!/);

  await deaf.page.waitForFunction(
    (stored) => Object.values(localStorage).sort().join() === stored,
    Object.values(await readStorage(first))
      .sort()
      .join(),
  );
  await deaf.spell('separate');
  expect(await deaf.text()).toMatch(/You went on in another tab.*Nearly!/);
  await deaf.click('Next');
  await deaf.type('fig\n\n');
  expect((await deaf.result()).words.map(({ moves }) => moves)).toEqual(['=seperate', '=fig']);
});

test('pupils who share a browser have a go each, and see no answer of the other', async ({ open }) => {
  const pupil = await open((await setPage(['separate\tApart'], { activity: 'test' })).url);
  await pupil.start('Ann');
  await pupil.type('seperate\n\n');
  const ann = await pupil.result();
  await pupil.click('Done');
  expect(await pupil.text()).toContain('First save your file or copy your code, for your teacher.');
  await pupil.click('Done');
  expect(await pupil.box('Your name').inputValue()).toBe('');

  await pupil.start('Ann');
  expect(await pupil.text()).toContain('Someone of this name has finished this homework.');
  expect(await pupil.result()).toEqual(ann);
  expect(await pupil.page.content()).not.toMatch(/sep[ae]rate/);
  expect(JSON.stringify(await readStorage(pupil))).not.toMatch(/sep[ae]rate|"Ann"|-ann/);
  await pupil.click('Done');

  await pupil.start('Ben');
  expect(await pupil.page.content()).not.toMatch(/sep[ae]rate/);
  await pupil.type('separate\n\n');
  const ben = await pupil.result();
  expect(ben).toMatchObject({
    pupil: 'Ben',
    computer: expect.stringMatching(ann.computer),
    words: [{ moves: '=separate' }],
  });
  expect(ben.attempt).not.toBe(ann.attempt);
});

test('a name is needed', async ({ open }) => {
  const pupil = await open((await setPage(['fig'])).url);
  await pupil.start(' \u200b. ');
  expect(await pupil.box('Your name').getAttribute('aria-invalid')).toBe('true');
  expect(await pupil.announced()).toContain('Type your first and last name');
});

test('where storage is refused, the page plays on and says so', async ({ newDevice }) => {
  const { context, open } = await newDevice();
  await context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('refused', 'SecurityError');
      },
    }),
  );
  const pupil = await open((await setPage(['fig', 'cat'])).url);
  await pupil.start();
  expect(await pupil.page.getByRole('alert').innerText()).toContain('This browser cannot save your work.');
  await pupil.type('fig\nc');
  await pupil.click('Stop here', 'Done');
  await pupil.start();
  await pupil.type('at\n');
  expect((await pupil.result()).words).toHaveLength(2);
});

test('storage that fills up is reported at the move that it refuses', async ({ open }) => {
  const pupil = await open((await setPage(['fig'])).url);
  await pupil.start();
  await pupil.type('f');
  expect(await pupil.page.getByRole('alert').innerText()).toBe('');
  await pupil.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await pupil.type('iz');
  expect(await pupil.text()).toMatch(/cannot save your work.*Word: f, i, blank\. Lives: 5 of 6/);
});

test('work that the page cannot read is not written over', async ({ open }) => {
  const pupil = await open((await setPage(['fig'])).url);
  await pupil.start();
  const key = Object.keys(await readStorage(pupil)).find((name) => name.includes('work'));
  await pupil.page.evaluate((name) => localStorage.setItem(name, 'from a newer page'), key);
  await pupil.type('f');
  expect(await pupil.text()).toContain('cannot save your work');
  expect((await readStorage(pupil))[key]).toBe('from a newer page');
});

test('work of version 1 goes on', async ({ open }) => {
  const stored = JSON.parse(fs.readFileSync(fixture('homework', 'page', 'local-storage.json'), 'utf8'));
  const pupil = await open((await setPage(['fig', 'necessary'], { id: 'page1' })).url);
  await pupil.page.evaluate((items) => Object.assign(localStorage, items), stored);
  await pupil.page.reload();
  await pupil.start('Robin Hood');
  await pupil.type('ncsary\n');
  expect(await pupil.result()).toMatchObject({
    computer: stored['hangman-computer'],
    words: [{ moves: 'f\ti\tg' }, { moves: 'z\te\tn\tc\ts\ta\tr\ty', refused: ['necesary'] }],
  });
});
