/** Keeps every test away from the user's data, and builds the bundle once for all of them. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { LAUNCHER } from './program.ts';

export default function setup() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'hangman-tests-'));
  process.env.HANGMAN_TEST_SCRATCH = folder;
  process.env.HANGMAN_HOME = path.join(folder, 'home');
  // The full screen follows the system's language.
  process.env.LC_ALL = 'en_US.UTF-8';
  execFileSync(process.execPath, [LAUNCHER, '--version']);
  return () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
