/** Writing the page and the SCORM package, by command and from Set homework. */

import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openAssignment } from '../../source/game/classroom/assignments.ts';
import { printPage } from '../../source/page-export/html.ts';
import { isPageMessage, pickPageMessages } from '../../source/page-export/page-messages.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { findPackageFolders, loadPageBundle } from '../../source/storage/classroom/page-bundle.ts';
import { builtInLanguages, interfaceLanguages, readMessages } from '../../source/storage/languages.ts';
import { visitXml } from '../../source/words/containers/xml.ts';
import { openApp } from '../drivers/app.tsx';
import { setHomework } from '../drivers/classroom.ts';
import { fixture, program, scratch } from '../drivers/program.ts';
import { messagesIn } from '../drivers/sentences.ts';

const exportTo = (file, output, ...flags) => program().run(['homework', 'export', file, '--output', output, ...flags]);
const listIds = (text) => text.match(/^[\w-]+(?= =)/gm).sort();

test('an assignment of version 1 becomes a page that holds the same assignment', () => {
  const file = fixture('homework', 'version-1', 'Semaine-3.hangman');
  const page = path.join(scratch(), 'week.HTML');
  expect(exportTo(file, page)).toMatchObject({ status: 0, out: '', err: expect.stringContaining(`Wrote ${page}`) });
  expect(openAssignment(page).assignment).toEqual(openAssignment(file).assignment);
});

test('the SCORM package has a manifest that names its page, with the title as text', () => {
  const folder = scratch();
  const zip = path.join(folder, 'week.zip');
  expect(exportTo(setHomework(folder, ['fig'], { title: 'R&D <3' }).file, zip).status).toBe(0);
  const files = unzipSync(fs.readFileSync(zip));
  const manifest = strFromU8(files['imsmanifest.xml']);
  const pages = [];
  visitXml(manifest, ({ attributes }) => attributes['adlcp:scormtype'] === 'sco' && pages.push(attributes.href));
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', ...pages]);
  expect(pages).toEqual(['index.html']);
  expect(manifest).toContain('<title>R&amp;D &lt;3</title>');
});

test('a wrong ending, a file that is no assignment and an existing file are refused, and nothing is written', () => {
  const folder = scratch();
  const { file } = setHomework(folder, ['fig']);
  const mine = path.join(folder, 'mine.html');
  fs.writeFileSync(mine, 'mine');
  expect(exportTo(file, path.join(folder, 'a.pdf'))).toMatchObject({
    status: 2,
    err: expect.stringMatching(/\.html.*\.zip/),
  });
  expect(exportTo(mine, path.join(folder, 'b.html')).err).toContain('is not a homework file');
  expect(exportTo(file, mine).err).toContain('already exists');
  expect([fs.readdirSync(folder), fs.readFileSync(mine, 'utf8')]).toEqual([['mine.html', 'week3.hangman'], 'mine']);
  expect(exportTo(file, mine, '--yes').status).toBe(0);
});

test('a page of 20 words is under 500 KB in any language, and shows no word or clue in its source', async () => {
  for (const language of builtInLanguages()) {
    const words = builtInWords(language)
      .filter(({ length }) => length > 8)
      .slice(0, 20);
    const html = await printPage(
      setHomework(
        scratch(),
        words.map((word) => `${word}\tIt has stripes`),
        { language, hints: 'all' },
      ),
    );
    expect(Buffer.byteLength(html)).toBeLessThan(500_000);
    expect([...words, 'stripes'].filter((word) => html.includes(word))).toEqual([]);
  }
});

test('the page credits each package that it holds', async () => {
  const html = await printPage(setHomework(scratch(), ['fig']));
  expect(html).toMatch(/^react-dom [\d.]+, MIT\nMIT License\s+Copyright/m);
  expect(html).toMatch(/^@fluent\/bundle [\d.]+, Apache-2\.0$/m);
});

test('the page holds exactly the messages that its script asks for', async () => {
  const { script } = await loadPageBundle();
  const isAskedFor = (id) => script.includes(`"${id}"`) || script.includes(`\`${id.replace(/^(\w+-\w+-).*/, '$1')}\${`);
  // Only messages about long lists use this one.
  const askedFor = [...messagesIn('en').keys()].filter((id) => isAskedFor(id) && id !== 'format-more');
  expect(listIds(pickPageMessages(readMessages('en')))).toEqual([...askedFor, 'page-noScript'].sort());
});

test.each(interfaceLanguages())("%s has all of the page's messages", (tag) => {
  expect(listIds(pickPageMessages(readMessages(tag)))).toEqual(
    [...messagesIn('en').keys()].filter(isPageMessage).sort(),
  );
});

test('Set homework replaces its own page and no other file, and makes the package on a key', async () => {
  const app = openApp({ words: ['fig'] });
  const inFolder = (name) => path.join(app.store.places.current, name);
  const readId = (name) => openAssignment(inFolder(name)).assignment.id;
  fs.writeFileSync(inFolder('Custom-words.html'), 'mine');
  expect(await app.choose('Classroom', 'Set homework', 'Custom words', 'Make')).toContain('Custom-words-2.html');
  const firstId = readId('Custom-words-2.html');
  expect(await app.press('z')).toContain('Custom-words-2-SCORM.zip');
  expect(Object.keys(unzipSync(fs.readFileSync(inFolder('Custom-words-2-SCORM.zip'))))).toContain('imsmanifest.xml');

  await app.press('enter');
  expect(await app.choose('Set homework', 'Custom words', 'Set new', 'Make', 'Replace')).toContain(
    'Custom-words-2.html',
  );
  expect(readId('Custom-words-2.html')).toBe(readId('Custom-words.hangman'));
  expect(readId('Custom-words-2.html')).not.toBe(firstId);
  expect(fs.readFileSync(inFolder('Custom-words.html'), 'utf8')).toBe('mine');
});

test.each([
  ['inside the game', '../../node_modules', '/lib/node_modules/hangman-tui/node_modules'],
  ['beside the game', '../../..', '/lib/node_modules'],
])('the licences are found for dependencies that are installed %s', (_, relative, folder) => {
  const files = ['react/index.js', 'react/cjs/react.js', '@fluent/bundle/esm/index.js'];
  const inputs = ['main.tsx', '../engine/round.ts', ...files.map((file) => `${relative}/${file}`)];
  expect(findPackageFolders(path.resolve('/lib/node_modules/hangman-tui/source/page'), inputs)).toEqual([
    path.resolve(folder, 'react'),
    path.resolve(folder, '@fluent/bundle'),
  ]);
});
