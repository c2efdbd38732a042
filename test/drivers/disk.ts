/** Intercepts calls to `node:fs`, so that a test can simulate a pause, an error or a kill before any one of them. */
import fs from 'node:fs';
import { vi } from 'vitest';

const READS = ['openSync', 'readFileSync', 'readdirSync', 'realpathSync', 'statSync'];
export const WRITES = ['mkdirSync', 'renameSync', 'rmSync', 'rmdirSync', 'writeFileSync'];

/** Creates an error with a `code`, like those that `node:fs` throws. */
export const systemError = (code) => Object.assign(new Error(code), { code });

/** Runs `work`, and calls `before(functionName, path)` before each of its file system calls. Nested calls are ignored. */
export function intercepted(before, work) {
  let isInCall = false;
  const spies = [...READS, ...WRITES].map((call) => {
    const original = fs[call];
    return vi.spyOn(fs, call).mockImplementation((...args) => {
      if (isInCall) return original(...args);
      isInCall = true;
      try {
        before(call, String(args[0]));
        return original(...args);
      } finally {
        isInCall = false;
      }
    });
  });
  try {
    return work();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs `work` with every write failing as on a read-only file system. File modes would not stop an administrator. */
export function readOnly(work) {
  return intercepted((call, file) => {
    const isExistingFolder = call === 'mkdirSync' && fs.existsSync(file);
    if (WRITES.includes(call) && !isExistingFolder) throw systemError('EROFS');
  }, work);
}

/**
 * Runs `trial` repeatedly, and returns the number of file system calls. The trial receives `run(event, work)`, which in
 * the nth trial calls `event` just before the nth file system call of `work`, and in the last trial after `work`.
 */
export function atEachStep(trial) {
  for (let step = 0; ; step++) {
    let calls = 0;
    trial((event, work) => {
      intercepted((call, file) => {
        calls++;
        if (calls - 1 === step) event(call, file);
      }, work);
      if (calls <= step) event();
    });
    if (calls <= step) return step;
  }
}

/** Backdates the data folder's lock, if it is held, so that it looks stale. */
export function ageLock({ home }) {
  if (fs.existsSync(home.pathOf('saving.lock'))) fs.utimesSync(home.pathOf('saving.lock'), 1, 1);
}
