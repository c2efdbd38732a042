/** Every screen of the page: its accessibility, its fit, its languages, and that users' text stays text. */
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';
import { loadTranslate } from '../../source/messages/catalogues.ts';
import { interfaceLanguages } from '../../source/storage/languages.ts';
import { PHONE, setPage, test } from '../drivers/browser.ts';

const LONG_WORD = 'Donaudampfschifffahrtsgesellschaft';
const WCAG_21_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];

/** Goes through every screen by keyboard, so in any language, and calls `look` on each. */
async function tour(device, look) {
  const entries = ['Käse\tAus Milch', `${LONG_WORD}\t${'Sehr lang. '.repeat(8).trim()}`, 'Hund'];
  const open = async (activity) => {
    const pupil = await device.open((await setPage(entries, { activity, language: 'de', hints: 'all', lives: 2 })).url);
    const step = async (name, keys) => {
      await pupil.type(keys);
      await look(pupil, name);
    };
    await pupil.page.getByRole('textbox').waitFor();
    return { ...pupil, step };
  };
  const hangman = await open('hangman');
  await hangman.step('name', 'Robin Hood');
  await hangman.type('\nkz');
  await hangman.page.locator('.actions button').last().click();
  await hangman.step('guessing', '');
  await hangman.step('whole word', 'k\nkäs');
  await hangman.step('won', 'e\n');
  await hangman.step('lost', '\nxy');
  await hangman.page.locator('header button').click();
  await hangman.step('stopped', '');
  const spell = await open('spell');
  await spell.step('looking', 'Robin Hood\n');
  await spell.step('typing', 'Käs');
  await spell.step('correction', `e\n\n${LONG_WORD.replace('fff', 'ff')}\n`);
  await spell.step('ending', `\nHund\n\n${LONG_WORD}\n\n`);
}

const measureOverflow = ({ page }) =>
  page.evaluate(() => document.documentElement.scrollWidth - window.visualViewport.width);

test.for([
  ['a phone in light', { ...PHONE, colorScheme: 'light' }],
  ['a projector in dark', { viewport: { width: 1920, height: 1080 }, colorScheme: 'dark' }],
])('on %s, each screen meets WCAG 2.1 AA and stands still', async ([, options], { newDevice }) => {
  const problems = [];
  await tour(await newDevice(options), async ({ page }, screen) => {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_21_AA).analyze();
    problems.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`)));
    if ((await page.evaluate(() => document.getAnimations().length)) > 0) problems.push(`${screen}: moves`);
    if ((await measureOverflow({ page })) > 0) problems.push(`${screen}: too wide`);
  });
  expect(problems).toEqual([]);
});

test('in every language, each screen fits the width of a phone', async ({ newDevice }) => {
  const problems = [];
  await tour(await newDevice(PHONE), async (pupil, screen) => {
    const focused = await pupil.page.evaluateHandle(() => document.activeElement);
    for (const tag of interfaceLanguages()) {
      await pupil.page.locator('select').selectOption(tag);
      if ((await measureOverflow(pupil)) > 0) problems.push(`${screen} in ${tag}`);
    }
    await focused.focus();
  });
  expect(problems).toEqual([]);
});

test("the page follows the browser's language, and remembers another choice", async ({ open }) => {
  const { url } = await setPage(['fig']);
  const pupil = await open(url, { locale: 'de-AT' });
  const readLanguage = () => pupil.page.locator('html').getAttribute('lang');
  await pupil.box(loadTranslate('de')('doHomework-name')).fill('Jörg');
  await pupil.type('\n');
  expect(await pupil.text()).toMatch(/Wort 1 von 1.* r t z u i /);
  expect(await readLanguage()).toBe('de');
  await pupil.page.getByRole('combobox').selectOption({ label: 'Українська' });
  await pupil.page.reload();
  await pupil.box(loadTranslate('uk')('doHomework-name')).waitFor();
  expect(await readLanguage()).toBe('uk');
  await (await open(url, { locale: 'ja' })).box('Your name').waitFor();
});

test('a word that is written from right to left begins at the right, and Arabic is shown joined', async ({ open }) => {
  const pupil = await open((await setPage(['كتاب'], { language: 'ar' })).url);
  await pupil.start();
  await pupil.click('ك');
  const tiles = await pupil.page
    .locator('.tile')
    .evaluateAll((all) => all.map((tile) => [tile.offsetLeft, tile.textContent]));
  expect(tiles.sort(([a], [b]) => a - b).map(([, text]) => text)).toEqual(['', '', '', 'ك']);
  await pupil.click('ت', 'ا', 'ب');
  expect(await pupil.page.locator('.whole-word').innerText()).toBe('كتاب');
});

test('a title, a clue and a name stay text, and the policy refuses a request', async ({ newDevice }) => {
  const markup = '</title></script><b id=x>$& {$a}<!--';
  const { context, open } = await newDevice();
  const pupil = await open((await setPage([`fig\t${markup}`], { title: markup })).url);
  await pupil.start(markup);
  expect(await pupil.page.title()).toBe(markup);
  expect(await pupil.text()).toContain(`${markup} · ${markup} Word 1 of 1`);
  expect(await pupil.announced()).toContain(markup);
  expect(await pupil.page.locator('#x').count()).toBe(0);

  context.removeAllListeners('console');
  await context.route('http://localhost/', (route) =>
    route.fulfill({ headers: { 'access-control-allow-origin': '*' } }),
  );
  expect(await pupil.page.evaluate(() => fetch('http://localhost/').then(String, () => 'refused'))).toBe('refused');
});

test('where scripts cannot run, the page says how else to open it, in every language', async ({ open }) => {
  const pupil = await open((await setPage(['fig'])).url, { javaScriptEnabled: false });
  const text = await pupil.text();
  const advice = interfaceLanguages().map((tag) => loadTranslate(tag)('page-noScript').replace(/\s/g, ' '));
  expect(advice.filter((sentence) => !text.includes(sentence))).toEqual([]);
});
