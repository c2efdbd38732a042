/** Opens the pupil's page in a real browser, and uses it by its controls' names as a pupil would. */
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as fflate from 'fflate/browser';
import { chromium } from 'playwright-core';
import { test as baseTest, expect } from 'vitest';
import { findCodes } from '../../source/homework/code.ts';
import { printPage } from '../../source/page-export/html.ts';
import { setHomework } from './classroom.ts';
import { findBrowser } from './find-browser.ts';
import { scratch } from './program.ts';

const executablePath = findBrowser();

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Sets homework in a new folder, and writes its page there. Returns the assignment with the page's `url`. */
export async function setPage(lines, overrides) {
  const folder = scratch();
  const assignment = setHomework(folder, lines, overrides);
  const page = path.join(folder, 'week3.html');
  fs.writeFileSync(page, await printPage(assignment));
  return { ...assignment, folder, page, url: pathToFileURL(page).href };
}

/** Returns what a pupil can do and see in a tab, or in a frame of it. */
export function asPupil(page, frame = page) {
  const button = (name) => frame.getByRole('button', { name, exact: true });
  const box = (name) => frame.getByRole('textbox', { name, exact: true });
  const pupil = {
    page,
    button,
    box,
    /** All the text of the page, including that for screen readers. */
    text: async () => (await frame.locator('body').innerText()).replace(/\s+/g, ' '),
    announced: () => frame.getByRole('status').last().innerText(),
    code: () => box('Your code').inputValue(),
    result: async () => findCodes(fflate, await pupil.code())[0].content,
    async click(...names) {
      for (const name of names) await button(name).click();
    },
    /** Types on a real keyboard. `\n` is Enter. */
    type: (text) => page.keyboard.type(text),
    async start(name = 'Robin') {
      await box('Your name').fill(name);
      await box('Your name').press('Enter');
    },
    async spell(text) {
      await box('Spell it').fill(text);
      await button('Check').click();
    },
  };
  return pupil;
}

/** Gives a browser these voices, and records in `spoken` what they say. It runs in the page. */
export function installVoices(voices) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
}

const browserTest = baseTest.extend({
  browser: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
    async ({}, provide) => {
      const browser = await chromium.launch({ executablePath });
      await provide(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  /** Creates a device with its own storage. The test fails if a page on it throws, or breaks its security policy. */
  newDevice: async ({ browser }, provide) => {
    const problems = [];
    await provide(async (options) => {
      const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce', ...options });
      context.on('weberror', (error) => problems.push(error.error().message));
      context.on('console', (message) => /Content Security/.test(message.text()) && problems.push(message.text()));
      const open = async (url) => {
        const page = await context.newPage();
        await page.goto(url);
        return asPupil(page);
      };
      return { context, open };
    });
    for (const context of browser.contexts()) await context.close();
    expect(problems).toEqual([]);
  },
  /** Opens a page on a new device. */
  open: ({ newDevice }, provide) => provide(async (url, options) => (await newDevice(options)).open(url)),
});

/** `test`, with the fixtures `newDevice` and `open`. It is skipped where there is no browser. */
export const test = executablePath ? browserTest : browserTest.skip;
