/** Measures the pupil's page in Chrome with the processor slowed, as on a school's old Chromebook. */
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { seededShuffle } from '../../../source/engine/random.ts';
import { loadCategories } from '../../../source/storage/built-in.ts';
import { setHomework } from '../../../test/drivers/classroom.ts';
import { findBrowser, NO_BROWSER } from '../../../test/drivers/find-browser.ts';
import { printTimes } from '../statistics.ts';
import { type Bench, RUNS } from './setup.ts';

const WORD_COUNT = 20;
const SLOWDOWN = 4;
/** The browser is busy for this long after it opens a window, in milliseconds. That is no part of the page's start. */
const NEW_WINDOW_TIME = 1500;
/** The pause before each key, in milliseconds. It is that of a quick player. */
const PAUSE_TIME = 300;
const LETTERS = 'etaoinsrhldcumfpgwybvkxjqz';

/** Records when the name's box is first painted, and how long after each key its frame is. It runs in the page. */
const RECORDER = `{
  const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  window.readyTime = new Promise((resolve) =>
    new MutationObserver(() => document.getElementById('name') && resolve(afterPaint())).observe(document, { childList: true, subtree: true }),
  );
  addEventListener('keydown', ({ timeStamp }) => { window.keyTime = afterPaint().then((time) => time - timeStamp); }, true);
}`;

/** Opens a page in a new browser profile, so that nothing is cached. */
async function openSlowed(browser: Browser, file: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, locale: 'en-GB' });
  await page.waitForTimeout(NEW_WINDOW_TIME);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(RECORDER);
  await page.goto(pathToFileURL(file).href);
  return page;
}

async function timeKey(page: Page, key: string): Promise<number> {
  await page.waitForTimeout(PAUSE_TIME);
  await page.keyboard.press(key);
  return page.evaluate<number>('keyTime');
}

/** Plays every word by guessing common letters first. Returns the times of the letters, and of Enter between words. */
async function timeHangman(page: Page): Promise<{ letters: number[]; nextWords: number[] }> {
  const letters = [];
  const nextWords = [];
  await page.getByRole('textbox').fill('Robin');
  for (let word = 0; word < WORD_COUNT; word++) {
    nextWords.push(await timeKey(page, 'Enter'));
    for (const letter of LETTERS) {
      letters.push(await timeKey(page, letter));
      if (await page.evaluate('document.activeElement.tagName === "BUTTON"')) break;
    }
  }
  return { letters, nextWords };
}

/** Measures a page of hangman with all hints, which is the largest. */
export async function measurePage(bench: Bench): Promise<void> {
  const executablePath = findBrowser();
  if (!executablePath) return console.log(NO_BROWSER);
  const allEntries = loadCategories('en').flatMap(({ entries }) => entries.map(({ word, clue }) => ({ word, clue })));
  const entries = seededShuffle(allEntries, 'bench', ({ word }) => word).slice(0, WORD_COUNT);
  const assignment = setHomework(bench.scratch, [], { entries, hints: 'all' });
  const file = path.join(bench.scratch, 'page.html');
  const { ms } = bench.runToExit(
    [bench.launcher, 'homework', 'export', assignment.file, '--output', file],
    bench.homes.empty,
  );
  console.log(`the page: ${Math.round(fs.statSync(file).size / 1000)} KB, exported in ${ms.toFixed(0)} ms`);

  const browser = await chromium.launch({ executablePath });
  const readyTimes = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await openSlowed(browser, file);
    readyTimes.push(await page.evaluate<number>('readyTime'));
    await page.close();
  }
  const { letters, nextWords } = await timeHangman(await openSlowed(browser, file));
  console.log(`Chrome ${browser.version()}, slowed ${SLOWDOWN} times`);
  await browser.close();
  printTimes('ready', readyTimes);
  printTimes('a letter', letters);
  printTimes('the next word', nextWords);
}
