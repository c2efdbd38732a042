/** Retries file operations that Windows refuses while a virus scanner or another program has the file open. */
import { systemErrorCode } from '../../errors.ts';

const TRANSIENT_CODES = ['EPERM', 'EBUSY'];
const RETRY_DELAYS_MS = [10, 20, 40, 80, 150, 300, 400];

/** Paths for which every retry failed. They are not retried again, because that would delay every key. */
const failingPaths = new Set<string>();

/** Blocks the process for a time. Saving is synchronous, so that no key is handled in the middle of it. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Runs an action on a path, and retries it for up to a second while it fails with a transient error. */
export function withRetries<T>(path: string, action: () => T): T {
  for (let attempt = 0; ; attempt++) {
    try {
      const result = action();
      failingPaths.delete(path);
      return result;
    } catch (error) {
      if (!TRANSIENT_CODES.includes(systemErrorCode(error))) throw error;
      const delay = RETRY_DELAYS_MS[attempt];
      if (delay === undefined) failingPaths.add(path);
      if (delay === undefined || failingPaths.has(path)) throw error;
      sleep(delay);
    }
  }
}
