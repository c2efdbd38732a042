/** Steps in between the program and the file system, to pause it, refuse it or look at what a kill would leave. */
import fs from 'node:fs';
import { vi } from 'vitest';

const READS = ['openSync', 'readFileSync', 'readdirSync', 'realpathSync', 'statSync'];
export const WRITES = ['mkdirSync', 'renameSync', 'rmSync', 'rmdirSync', 'writeFileSync'];

/** An error as the system gives it. */
export const systemError = (code) => Object.assign(new Error(code), { code });

/** Runs some work, and `before(call, path)` ahead of each of its calls to the file system. */
export function intercepted(before, work) {
  let isInside = false;
  const spies = [...READS, ...WRITES].map((call) => {
    const real = fs[call];
    return vi.spyOn(fs, call).mockImplementation((...args) => {
      if (isInside) return real(...args);
      isInside = true;
      try {
        before(call, String(args[0]));
        return real(...args);
      } finally {
        isInside = false;
      }
    });
  });
  try {
    return work();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs some work on a file system that cannot be written, which not even an administrator gets past. */
export function readOnly(work) {
  return intercepted((call, file) => {
    const isThere = call === 'mkdirSync' && fs.existsSync(file);
    if (WRITES.includes(call) && !isThere) throw systemError('EROFS');
  }, work);
}

/**
 * Runs a trial once for each call that its work makes to the file system. The trial is given `run(event, work)`, which
 * lets the event happen just before that call. It gives the number of trials.
 */
export function atEachStep(trial) {
  for (let step = 0; ; step++) {
    let calls = 0;
    trial((event, work) => {
      intercepted((call, file) => calls++ === step && event(call, file), work);
      if (calls <= step) event();
    });
    if (calls <= step) return step;
  }
}

/** Makes the folder's lock, if someone has it, look as old as after a long pause. */
export function ageLock({ home }) {
  if (fs.existsSync(home.pathOf('saving.lock'))) fs.utimesSync(home.pathOf('saving.lock'), 1, 1);
}
