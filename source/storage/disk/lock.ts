/**
 * A lock between copies of the game that is safe to take from a holder who has stopped.
 *
 * The lock is a folder, and its holder has a folder inside it: the seat. Each new file passes through the seat on its
 * way into place. Taking the lock over removes the seat, so a holder that wakes up later cannot put an outdated file
 * in place, and starts again instead. Locks that only go stale, as the usual libraries' do, would let it go on.
 */
import fs from 'node:fs';
import path from 'node:path';
import { FileError, systemErrorCode } from '../../errors.ts';
import { newId } from '../ids.ts';
import { hostId, isRunning } from './processes.ts';
import { sleep, withRetries } from './retry.ts';

const STALE_MS = 4000;
const MAX_ATTEMPTS = 5;
/** Waits are counted and not timed, so that a copy does not give up for having been paused itself. About 30 seconds. */
const MAX_WAITS = 2000;
/** What the system says when another copy changes the lock under our hands. */
const RACE_CODES = ['EEXIST', 'ENOENT', 'ENOTEMPTY'];

/** Another copy has the lock. */
export class LockLostError extends FileError {
  constructor() {
    super({ code: 'locked' });
  }
}

/** A lock that this process has taken. */
export class Lock {
  readonly #seat: string;

  constructor(seat: string) {
    this.#seat = seat;
  }

  /** Throws if the lock has been taken over. */
  check(): void {
    if (!fs.existsSync(this.#seat)) throw new LockLostError();
  }

  /** Renames a draft to its target, unless the lock has been taken over. */
  rename(draft: string, target: string): void {
    const seated = path.join(this.#seat, 'draft');
    try {
      withRetries(target, () => fs.renameSync(draft, seated));
      withRetries(target, () => fs.renameSync(seated, target));
    } catch (error) {
      this.check();
      if (systemErrorCode(error) !== 'EXDEV') throw error;
      // A file that is linked to another disk cannot pass through the seat, and has only the check above.
      withRetries(target, () => fs.renameSync(draft, target));
    }
  }
}

/** Runs a step on the lock's folder. It gives `false` if another copy got in its way. */
function unlessRaced(folder: string, step: () => boolean | void): boolean {
  try {
    return withRetries(folder, step) !== false;
  } catch (error) {
    if (RACE_CODES.includes(systemErrorCode(error))) return false;
    throw error;
  }
}

/** Removes these seats, and the lock unless another copy has sat down since. */
function vacate(folder: string, seats: readonly string[]): void {
  unlessRaced(folder, () => {
    for (const seat of seats) fs.rmSync(path.join(folder, seat), { recursive: true, force: true });
    fs.rmdirSync(folder);
  });
}

function tryToTake(folder: string, seat: string): boolean {
  if (!unlessRaced(folder, () => fs.mkdirSync(folder))) return false;
  // After a pause here, the folder may be another copy's.
  const isAlone =
    unlessRaced(folder, () => fs.mkdirSync(path.join(folder, seat))) &&
    unlessRaced(folder, () => fs.readdirSync(folder).join() === seat);
  if (!isAlone) vacate(folder, [seat]);
  return isAlone;
}

/** A seat's name says which process on which computer holds the lock. */
function newSeat(): string {
  return [process.pid, newId(), hostId()].join('-');
}

/**
 * Whether the seats show that their holder has gone: its process has ended, or the lock's date is far from now. Another
 * computer's processes cannot be seen from here and its clock may differ, so its seat shows nothing.
 */
function isAbandoned(folder: string, seats: readonly string[], staleMs: number): boolean {
  const [pid, , host] = seats[0]?.split('-') ?? [];
  if (host !== undefined && host !== hostId()) return false;
  const hasEnded = host !== undefined && !isRunning(Number(pid));
  return hasEnded || Math.abs(Date.now() - fs.statSync(folder).mtimeMs) > staleMs;
}

/** Takes the lock. It frees one that is abandoned, or that it has seen the same holder keep for too long. */
function take(folder: string, seat: string, staleMs: number): void {
  let watched = { holder: '', since: performance.now() };
  for (let waits = 0; !tryToTake(folder, seat); waits++) {
    if (waits === MAX_WAITS) throw new LockLostError();
    unlessRaced(folder, () => {
      const seats = fs.readdirSync(folder);
      if (seats.join() !== watched.holder) watched = { holder: seats.join(), since: performance.now() };
      if (performance.now() - watched.since > staleMs || isAbandoned(folder, seats, staleMs)) vacate(folder, seats);
    });
    sleep(5 + 20 * Math.random());
  }
}

/** Runs an action under the lock, and again from its start if the lock is taken over meanwhile. */
export function withLock<T>(folder: string, action: (lock: Lock) => T): T {
  for (let attempt = 1; ; attempt++) {
    const seat = newSeat();
    // A longer timeout on each retry keeps two slow writers from taking the lock from each other for ever.
    take(folder, seat, attempt * STALE_MS);
    try {
      return action(new Lock(path.join(folder, seat)));
    } catch (error) {
      // Without the lock, any error may come of the other copy's changes.
      if (fs.existsSync(path.join(folder, seat)) || attempt === MAX_ATTEMPTS) throw error;
    } finally {
      try {
        vacate(folder, [seat]);
      } catch {
        // The work is done, and a lock that stays behind is taken over.
      }
    }
  }
}
