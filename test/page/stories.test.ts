/** Whole stories in a browser: each activity, from the teacher's export to the teacher's marks. */
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { installVoices, PHONE, setPage, test } from '../drivers/browser.ts';
import { program } from '../drivers/program.ts';

const FRENCH_VOICES = [
  { name: 'Server', lang: 'fr-FR', localService: false, default: true },
  { name: 'English', lang: 'en-GB', localService: true },
  { name: 'Local', lang: 'fr_CA', localService: true },
];

const mark = ({ file }, ...paths) => JSON.parse(program().run(['homework', 'results', file, ...paths, '--json']).out);

test('hangman is played by touch on a phone, and its file is marked', async ({ newDevice }) => {
  const homework = await setPage(['fig\tA fig is a fruit', 'ice cream', 'necessary', 'cat'], {
    hints: 'all',
    lives: 2,
  });
  const { context, open } = await newDevice(PHONE);
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const pupil = await open(homework.url);
  const tap = async (...names) => {
    for (const name of names) await pupil.button(name).tap();
  };
  const picture = () => pupil.page.locator('.scene').innerHTML();
  await pupil.box('Your name').fill('Robin Hood');
  await tap('Start');
  expect(await pupil.announced()).toBe('Word 1 of 4. A ___ is a fruit. Word: blank, blank, blank. Lives: 2 of 2.');
  const firstPicture = await picture();
  await tap('i');
  expect(await pupil.announced()).toBe('i is there once. Word: blank, i, blank. Lives: 2 of 2.');
  expect(await picture()).toBe(firstPicture);
  await tap('z');
  expect(await pupil.announced()).toBe('There is no z. Word: blank, i, blank. Lives: 1 of 2.');
  expect(await picture()).not.toBe(firstPicture);
  await tap('Reveal a letter', 'Best guess');
  expect(await pupil.announced()).toMatch(/^Try the letter [^fiz]\. Word: f, i, blank\./);
  await tap('g');
  expect(await pupil.announced()).toBe('You won! Word: fig.');

  await tap('Next', 'I know the word!', 'i', 'c', 'x', 'Delete', 'e', 'space', 'c', 'r', 'e', 'a', 'm');
  expect(await pupil.box('Spell it').inputValue()).toBe('ice cream');
  expect(await pupil.box('Spell it').getAttribute('inputmode')).toBe('none');
  await tap('Use my own keyboard');
  expect(await pupil.box('Spell it').getAttribute('inputmode')).toBe('text');
  await tap('Check', 'Next', 'I know the word!');
  await pupil.spell('necesary');
  expect(await pupil.announced()).toContain('The word has 9 letters. That cost nothing.');
  await pupil.spell('necessary');
  expect(await pupil.announced()).toContain('Missing: s.');
  await tap('Next', 'x', 'y');
  expect(await pupil.announced()).toBe('Not this time. Now you know it! Word: cat.');
  await tap('Next');
  expect(await pupil.text()).toMatch(/You found 3 of 4 words.*necessary you wrote necesary/);

  const [download] = await Promise.all([pupil.page.waitForEvent('download'), tap('Save the file')]);
  expect(download.suggestedFilename()).toBe('Week-3-Robin-Hood.hangman-result');
  await download.saveAs(path.join(homework.folder, download.suggestedFilename()));
  expect(mark(homework, homework.folder)).toMatchObject({
    pupils: [{ name: 'Robin Hood', finished: true, won: 3, misses: 3, hints: 2, misspelt: 1 }],
    rejected: [],
    warnings: [],
  });
  expect(requests).toEqual([homework.url]);
});

test('words are learnt with the mouse, and the codes of half and of all the work are one result', async ({ open }) => {
  const homework = await setPage(['separate', 'fig\tA fruit'], { activity: 'spell' });
  const pupil = await open(homework.url, { permissions: ['clipboard-read', 'clipboard-write'] });
  await pupil.start();
  expect(await pupil.text()).toContain('separate: s e p a r a t e');
  await pupil.click('Ready');
  expect(await pupil.page.content()).not.toContain('separate');
  expect(await pupil.box('Spell it').evaluate((box) => box.outerHTML)).toMatch(
    /autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"/,
  );
  await pupil.click('Look again', 'Ready');
  await pupil.spell('seperate');
  expect(await pupil.announced()).toMatch(/^Nearly!.* Not e but a\. You get another go at this word\.$/);

  await pupil.click('Stop here', 'Copy the code');
  await pupil.page.getByText('Copied!').waitFor();
  const halfCode = await pupil.page.evaluate(() => navigator.clipboard.readText());
  expect(halfCode).toBe(await pupil.code());
  expect(await pupil.box('Your code').isEditable()).toBe(false);
  const codes = path.join(homework.folder, 'codes.txt');
  fs.writeFileSync(codes, halfCode);
  expect(mark(homework, codes).pupils).toMatchObject([{ name: 'Robin', finished: false, won: 0, misspelt: 1 }]);

  await pupil.click('Go on', 'Next', 'Ready', 'f', 'i', 'g', 'Check', 'Next');
  expect(await pupil.announced()).toMatch(/^Word 1 of 2\. Once more/);
  // A letter hides the word, and is the first of the try.
  await pupil.type('separate\n\n');
  expect(await pupil.text()).toContain('You spelt 1 of 2 words right at the first try.');
  fs.appendFileSync(codes, `\nHere it is: ${(await pupil.code()).replace(/.{50}/g, '$&\n> ')} Bye!`);
  expect(mark(homework, codes).pupils).toEqual([
    { name: 'Robin', finished: true, won: 1, misses: 1, hints: 0, misspelt: 1 },
  ]);
});

test("a test speaks a word without a clue with the device's voice, and the result says how each was asked", async ({
  newDevice,
}) => {
  const homework = await setPage(['école\tschool', 'forêt', 'chat', 'été\tsummer'], {
    activity: 'test',
    language: 'fr',
  });
  const { context, open } = await newDevice();
  await context.addInitScript(installVoices, FRENCH_VOICES);
  const pupil = await open(homework.url);
  const spoken = () => pupil.page.evaluate(() => window.spoken);
  await pupil.start();
  expect(await pupil.text()).not.toMatch(/école|Hear the word/);
  await pupil.type('ecole\n');
  expect(await pupil.announced()).toMatch(/^Right! Just mind the accents\./);
  await pupil.click('Next', 'Hear the word');
  expect(await spoken()).toEqual(['Local: forêt', 'Local: forêt']);
  expect(await pupil.text()).not.toContain('forêt');
  await pupil.click('f', 'o', 'r', 'ê', 't', 'Check', 'Next', 'I cannot hear it');
  expect(await pupil.text()).toContain('chat: c h a t');

  // Having seen the word, a pupil cannot have it count as heard.
  await pupil.page.reload();
  await pupil.start();
  await pupil.type('chat\n\n');
  await pupil.click('Check', 'I do not know it', 'Next');
  expect((await pupil.result()).words.map(({ prompt, moves }) => `${prompt} ${moves}`)).toEqual([
    'clue =ecole',
    'listen =forêt',
    'look =chat',
    'clue /resign',
  ]);
  fs.writeFileSync(path.join(homework.folder, 'code.txt'), await pupil.code());
  expect(mark(homework, homework.folder)).toMatchObject({ pupils: [{ won: 3 }], warnings: [] });
});

test('a voice that uses a server is never used', async ({ newDevice }) => {
  const { context, open } = await newDevice();
  await context.addInitScript(installVoices, FRENCH_VOICES.slice(0, 2));
  const pupil = await open((await setPage(['forêt'], { activity: 'test', language: 'fr' })).url);
  await pupil.start();
  expect(await pupil.text()).toContain('forêt: f o r ê t');
  expect(await pupil.button('Hear the word').count()).toBe(0);
  expect(await pupil.page.evaluate(() => window.spoken)).toEqual([]);
});
