/** Runs before each test file. Files share a worker, so this also undoes what a file may leave behind. */
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, vi } from 'vitest';
import './seed.ts';

const folder = fs.mkdtempSync(path.join(process.env.HANGMAN_TEST_ROOT, 'file-'));
process.env.HANGMAN_TEST_SCRATCH = folder;

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}, 0);
