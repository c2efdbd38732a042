/** Waits out the moments in which Windows refuses a file, because a scanner or another program has it open. */
import { systemErrorCode } from '../../errors.ts';

const PASSING_CODES = ['EPERM', 'EBUSY'];
const PAUSES_MS = [10, 20, 40, 80, 150, 300, 400];

/** Paths that stayed refused through every pause. Waiting for them again would hold up each key. */
const refused = new Set<string>();

/** Stops the program for a while. Saving is synchronous, so that no key is handled in the middle of it. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Runs an action on a path, and again for up to a second while its error may be a passing one. */
export function withRetries<T>(path: string, action: () => T): T {
  for (let attempt = 0; ; attempt++) {
    try {
      const result = action();
      refused.delete(path);
      return result;
    } catch (error) {
      if (!PASSING_CODES.includes(systemErrorCode(error))) throw error;
      const pause = PAUSES_MS[attempt];
      if (pause === undefined) refused.add(path);
      if (pause === undefined || refused.has(path)) throw error;
      sleep(pause);
    }
  }
}
