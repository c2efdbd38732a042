/** Runs the built program as a child process, and creates temporary folders. */
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const LAUNCHER = path.join(ROOT, 'scripts', 'launch.cjs');

/** Creates an empty temporary folder. Under Vitest it is removed when the test file ends. */
export function scratch() {
  return fs.mkdtempSync(path.join(process.env.HANGMAN_TEST_SCRATCH ?? os.tmpdir(), 'hangman-'));
}

/** Returns the path of a file in `test/fixtures`. */
export function fixture(...parts) {
  return path.join(ROOT, 'test', 'fixtures', ...parts);
}

/** Returns the environment for a child process: this data folder, and none of the user's terminal or Node options. */
export function environment(home, overrides = {}) {
  const omitted = /^(NO_COLOR|FORCE_COLOR|INK_SCREEN_READER|CI|NODE_EXTRA_CA_CERTS|NODE_OPTIONS)$/;
  const kept = Object.entries(process.env).filter(([name]) => !omitted.test(name));
  return { ...Object.fromEntries(kept), TERM: 'xterm-256color', HANGMAN_HOME: home, ...overrides };
}

/**
 * Returns functions that run the program with one data folder: `run` waits for it to end, `start` does not, and `json`
 * parses its `--json` output. `file` writes a temporary file. Arguments are an array or a space-separated string.
 */
export function program(home = scratch(), env = {}) {
  const toNodeArgs = (args) => [LAUNCHER, ...(typeof args === 'string' ? args.split(' ') : args)];
  const options = { env: environment(home, env) };
  const run = (args, input = '') => {
    const { status, stdout, stderr } = spawnSync(process.execPath, toNodeArgs(args), {
      ...options,
      input,
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
    return { status, out: stdout, err: stderr };
  };
  const start = (args) => {
    const child = spawn(process.execPath, toNodeArgs(args), options);
    const result = { status: null, out: '', err: '' };
    child.stdout.on('data', (text) => {
      result.out += text;
    });
    child.stderr.on('data', (text) => {
      result.err += text;
    });
    child.stdin.on('error', () => {});
    const ended = new Promise((resolve) => child.on('close', (status) => resolve({ ...result, status })));
    return { child, result, ended };
  };
  const file = (name, content) => {
    const target = path.join(scratch(), name);
    fs.writeFileSync(target, content);
    return target;
  };
  return { home, run, start, file, json: (args) => JSON.parse(run(`${args} --json`).out) };
}
