/** Runs once before all tests: keeps them away from the user's data, and builds the bundle that they share. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findBrowser, NO_BROWSER } from './find-browser.ts';
import { LAUNCHER } from './program.ts';

/** Says when the page's tests will be skipped. With `REQUIRE_BROWSER` set, that is an error. */
function checkBrowser() {
  if (findBrowser()) return;
  if (process.env.REQUIRE_BROWSER) throw new Error(NO_BROWSER);
  console.warn(`${NO_BROWSER} The tests of the pupil's page in a browser are skipped.`);
}

export default function setup() {
  checkBrowser();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-tests-'));
  process.env.HANGMAN_TEST_ROOT = folder;
  process.env.HANGMAN_HOME = path.join(folder, 'home');
  // The full-screen interface uses the system's language.
  process.env.LC_ALL = 'en_US.UTF-8';
  delete process.env.LANGUAGE;
  // It would lead to the user's own Downloads and Desktop.
  delete process.env.XDG_CONFIG_HOME;
  execFileSync(process.execPath, [LAUNCHER, '--version']);
  // This must not block. Vitest is stopping the last worker at the same time, and would miss its reply and time out.
  return () => fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
