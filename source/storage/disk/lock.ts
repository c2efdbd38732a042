/**
 * A lock between processes, which can safely be taken over from a holder that is paused or dead.
 *
 * The lock is a folder, and its holder creates a subfolder in it. Every new file is renamed into the holder's
 * subfolder, and from there to its target. A takeover removes the subfolder, so the rename of a holder that resumes
 * later fails, and its action runs again. With a lock that only goes stale, as in the usual libraries, that holder
 * would overwrite newer data.
 */
import fs from 'node:fs';
import path from 'node:path';
import { FileError, systemErrorCode } from '../../errors.ts';
import { newId } from '../ids.ts';
import { hostId, isRunning } from './processes.ts';
import { sleep, withRetries } from './retry.ts';

const STALE_MS = 4000;
const MAX_ATTEMPTS = 5;
/**
 * About 30 seconds. Waits are counted and not timed, so that a process does not give up because it was itself paused.
 */
const MAX_WAITS = 2000;
const MIN_WAIT_MS = 5;
const WAIT_JITTER_MS = 20;
/** The error codes that occur when another process changes the lock's folder at the same time. */
const RACE_CODES = ['EEXIST', 'ENOENT', 'ENOTEMPTY'];

/** Thrown when another process holds the lock. */
export class LockLostError extends FileError {
  constructor() {
    super({ code: 'locked' });
  }
}

/** A lock that this process has taken. */
export class Lock {
  readonly #holderFolder: string;

  constructor(holderFolder: string) {
    this.#holderFolder = holderFolder;
  }

  /** Throws if the lock has been taken over. */
  check(): void {
    if (!fs.existsSync(this.#holderFolder)) throw new LockLostError();
  }

  /** Renames a temporary file to its target. Throws if the lock has been taken over. */
  rename(draft: string, target: string): void {
    const staged = path.join(this.#holderFolder, 'draft');
    try {
      withRetries(target, () => fs.renameSync(draft, staged));
      withRetries(target, () => fs.renameSync(staged, target));
    } catch (error) {
      this.check();
      if (systemErrorCode(error) !== 'EXDEV') throw error;
      // A target that is linked to another disk cannot be renamed through the subfolder, so only the check above
      // protects it.
      withRetries(target, () => fs.renameSync(draft, target));
    }
  }
}

/** Runs a step on the lock's folder. Returns `false` if the step does, or if another process interfered. */
function tryStep(folder: string, step: () => boolean | void): boolean {
  try {
    return withRetries(folder, step) !== false;
  } catch (error) {
    if (RACE_CODES.includes(systemErrorCode(error))) return false;
    throw error;
  }
}

/** Removes these holders' subfolders, and then the lock's folder, unless another process has taken the lock. */
function release(folder: string, holders: readonly string[]): void {
  tryStep(folder, () => {
    for (const holder of holders) fs.rmSync(path.join(folder, holder), { recursive: true, force: true });
    fs.rmdirSync(folder);
  });
}

function tryAcquire(folder: string, holder: string): boolean {
  if (!tryStep(folder, () => fs.mkdirSync(folder))) return false;
  // If this process was paused here, the folder may now belong to another.
  const isOnlyHolder =
    tryStep(folder, () => fs.mkdirSync(path.join(folder, holder))) &&
    tryStep(folder, () => fs.readdirSync(folder).join() === holder);
  if (!isOnlyHolder) release(folder, [holder]);
  return isOnlyHolder;
}

/** Returns a name for a holder's subfolder, which identifies the process and its computer. */
function newHolderName(): string {
  return [process.pid, newId(), hostId()].join('-');
}

/**
 * Returns whether the holder is gone: its process has ended, or the lock's time is far from now. It returns `false` for
 * a holder on another computer, whose processes cannot be checked and whose clock may differ.
 */
function isAbandoned(folder: string, holders: readonly string[], staleMs: number): boolean {
  const [pid, , host] = holders[0]?.split('-') ?? [];
  if (host !== undefined && host !== hostId()) return false;
  const hasEnded = host !== undefined && !isRunning(Number(pid));
  return hasEnded || Math.abs(Date.now() - fs.statSync(folder).mtimeMs) > staleMs;
}

/**
 * Waits for the lock and takes it. It removes a lock that is abandoned, or that one holder has kept for more than
 * `staleMs`.
 */
function acquire(folder: string, holder: string, staleMs: number): void {
  let watched = { holder: '', since: performance.now() };
  for (let waits = 0; !tryAcquire(folder, holder); waits++) {
    if (waits === MAX_WAITS) throw new LockLostError();
    tryStep(folder, () => {
      const holders = fs.readdirSync(folder);
      if (holders.join() !== watched.holder) watched = { holder: holders.join(), since: performance.now() };
      if (performance.now() - watched.since > staleMs || isAbandoned(folder, holders, staleMs))
        release(folder, holders);
    });
    sleep(MIN_WAIT_MS + WAIT_JITTER_MS * Math.random());
  }
}

/** Runs an action under the lock, and again from its start if the lock is taken over meanwhile. */
export function withLock<T>(folder: string, action: (lock: Lock) => T): T {
  for (let attempt = 1; ; attempt++) {
    const holder = newHolderName();
    // Raise the timeout on each retry, so that two slow writers do not keep taking the lock from each other.
    acquire(folder, holder, attempt * STALE_MS);
    try {
      return action(new Lock(path.join(folder, holder)));
    } catch (error) {
      // Retry if the lock was taken over, because the other process's changes may have caused the error.
      if (fs.existsSync(path.join(folder, holder)) || attempt === MAX_ATTEMPTS) throw error;
    } finally {
      try {
        release(folder, [holder]);
      } catch {
        // The action has finished, and the next process will take over a lock that is left behind.
      }
    }
  }
}
