/** The SCORM package on a learning platform, whose side scorm-again plays. */
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import { seededShuffle } from '../../source/engine/random.ts';
import { packWork } from '../../source/page/work/work-store.ts';
import { printScormPackage } from '../../source/page-export/scorm-package.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { asPupil, test } from '../drivers/browser.ts';
import { setHomework } from '../drivers/classroom.ts';
import { fixture, scratch } from '../drivers/program.ts';
import { A_TO_Z } from '../drivers/rounds.ts';

const RUNTIME = fs.readFileSync(createRequire(import.meta.url).resolve('scorm-again/scorm12'), 'utf8');
const STUDENT = { student_id: '17', student_name: 'Hood, Robin' };

/** Records every call that the platform refuses. It runs in the platform's page. */
function startPlatform(cmi) {
  window.API = new window.Scorm12API({ logLevel: 5 });
  window.API.loadFromJSON(cmi, 'cmi');
  window.refused = [];
  const setValue = window.API.LMSSetValue.bind(window.API);
  window.API.LMSSetValue = (element, value) => {
    const answer = setValue(element, value);
    if (answer !== 'true') window.refused.push(`${element} = ${value}`);
    return answer;
  };
  document.body.innerHTML = '<iframe src="index.html" width="900" height="650"></iframe>';
}

async function createPackage(lines, overrides) {
  return strFromU8(unzipSync(await printScormPackage(setHomework(scratch(), lines, overrides)))['index.html']);
}

/** Launches a package's page on a new device, as a platform that has stored `cmi` would. */
async function launch(newDevice, html, cmi = {}) {
  const { context } = await newDevice();
  await context.route('**/*', (route) =>
    route.fulfill({ contentType: 'text/html', body: route.request().url().endsWith('index.html') ? html : '<body>' }),
  );
  const page = await context.newPage();
  await page.goto('http://localhost/course/');
  await page.addScriptTag({ content: RUNTIME });
  await page.evaluate(startPlatform, { ...cmi, core: { ...STUDENT, ...cmi.core } });
  return {
    ...asPupil(page, page.frameLocator('iframe')),
    async readCmi() {
      expect(await page.evaluate(() => window.refused)).toEqual([]);
      return page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
    },
  };
}

const listAnswers = ({ interactions }) =>
  Object.values(interactions).map(({ id, correct_responses, student_response, result }) =>
    [id, correct_responses[0].pattern, student_response, result].join(' '),
  );

test('the platform gives the name, gets the marks, and lets the pupil go on from another device', async ({
  newDevice,
}) => {
  const html = await createPackage(['fig', 'café', 'cat', 'dog'], { lives: 2, id: 'scorm1' });
  const first = await launch(newDevice, html);
  await first.button('Start').waitFor();
  expect(await first.text()).toContain('Hello, Robin Hood!');
  expect(await first.box('Your name').count()).toBe(0);
  await first.click('Start');
  await first.type('fig\naxy\nz');
  const stopped = await first.readCmi();
  expect(stopped.core).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
    score: { raw: '25', max: '100' },
  });
  expect(listAnswers(stopped)).toEqual(['word_1 fig fig correct', 'word_2 café _a__ wrong']);
  await first.page.evaluate(() => document.querySelector('iframe').remove());
  expect(await first.page.evaluate(() => window.API.isTerminated())).toBe(true);

  const second = await launch(newDevice, html, {
    suspend_data: stopped.suspend_data,
    interactions: stopped.interactions,
  });
  await second.click('Start');
  expect(await second.text()).toMatch(/Word 3 of 4.*Lives: 1 of 2/);
  await second.type('cat\n\ndgo\ndog\n');
  expect(await second.text()).toContain('Your teacher has your marks.');
  expect(await second.result()).toMatchObject({ pupil: 'Robin Hood', words: { length: 4 } });
  const finished = await second.readCmi();
  expect(finished.core).toMatchObject({ lesson_status: 'completed', score: { raw: '75' } });
  expect(listAnswers(finished).slice(2)).toEqual(['word_3 cat cat correct', 'word_4 dog dgo correct']);

  const third = await launch(newDevice, html, { suspend_data: finished.suspend_data });
  await third.click('Start');
  expect(await third.text()).toContain('You found 3 of 4 words.');
  await third.click('Done');
  expect((await third.readCmi()).core.session_time).toMatch(/^0+:0\d:\d\d$/);
  await third.click('Start');
  expect(await third.text()).toContain('Your teacher has your marks.');
});

test('the longest homework resumes within 4,096 characters, with its score', async ({ newDevice }) => {
  const words = [...new Set(builtInWords('en').filter((word) => /^[a-y]+$/.test(word)))].slice(0, 500);
  const html = await createPackage(words, { lives: 26, id: 'long' });
  const playWord = (word, index) => {
    const letters = seededShuffle(A_TO_Z, word, String).filter((letter) => word.includes(letter));
    return { at: 37 * index, moves: index % 5 === 0 ? '/resign' : letters.join('\t') };
  };
  const work = {
    version: 1,
    assignment: 'long',
    attempt: 'a',
    pupil: 'Robin Hood',
    revision: 1,
    goes: words.slice(0, 498).map(playWord),
  };
  expect(packWork(work).length).toBeGreaterThan(4096);
  const first = await launch(newDevice, html, { suspend_data: packWork(work) });
  await first.click('Start');
  await first.type('z');
  const { suspend_data } = await first.readCmi();
  expect(suspend_data.length).toBeLessThanOrEqual(4096);

  const second = await launch(newDevice, html, { suspend_data });
  await second.click('Start');
  expect(await second.text()).toMatch(/Word 499 of 500.*Lives: 25 of 26/);
  await second.type(`\n${words[498]}\n\n\n${words[499]}\n\n`);
  expect((await second.readCmi()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '80' } });
  // The moves of the earlier words are gone, so a result would be untrue.
  expect(await second.box('Your code').count()).toBe(0);
});

test('a pupil is told when the platform stops taking their work', async ({ newDevice }) => {
  const pupil = await launch(newDevice, await createPackage(['fig']));
  await pupil.click('Start');
  await pupil.page.evaluate(() => {
    window.API.LMSCommit = () => 'false';
  });
  await pupil.type('fig\n');
  expect(await pupil.text()).toContain('Your marks could not be sent. Hand in your file or your code.');
  expect((await pupil.result()).words).toHaveLength(1);
});

test("suspend data of version 1 goes on, but not in another week's package", async ({ newDevice }) => {
  const suspend_data = fs.readFileSync(fixture('homework', 'page', 'suspend-data.txt'), 'utf8').trim();
  const pupil = await launch(newDevice, await createPackage(['fig', 'dog', 'cat'], { id: 'page2' }), { suspend_data });
  await pupil.click('Start');
  await pupil.type('at\n');
  expect(await pupil.text()).toContain('You found 2 of 3 words.');

  const nextWeek = await launch(newDevice, await createPackage(['pig', 'hen', 'cow']), { suspend_data });
  await nextWeek.click('Start');
  expect(await nextWeek.text()).toContain('Word 1 of 3');
});

test("without a platform, the package's page asks for the name", async ({ open }) => {
  const file = `${scratch()}/index.html`;
  fs.writeFileSync(file, await createPackage(['fig']));
  const pupil = await open(`file://${file}`);
  await pupil.start('Ann');
  await pupil.type('fig\n');
  expect((await pupil.result()).pupil).toBe('Ann');
});
