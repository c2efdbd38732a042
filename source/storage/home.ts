/** The folder that holds the player's data, and what to do when it cannot be read or written. */

import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { causeOf, systemErrorCode, UserError } from '../errors.ts';
import type { Problem } from '../problems.ts';
import { type Lock, LockLostError, withLock } from './disk/lock.ts';
import { withRetries } from './disk/retry.ts';

/** Whether an error says that there is no such file. */
export function isMissingFileError(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(systemErrorCode(error));
}

/** The data folder. It collects notices for the front end to show. */
export class Home {
  readonly folder: string;
  /** Whether a failed write is only a notice, as in a game, or an error, as in a command whose job is to save. */
  continueOnWriteError = false;
  /** Whether the latest write, or the check for one, failed. */
  isNotSaving = false;
  /** Whether a change to the settings or the words has been kept in memory alone. */
  hasUnsavedChange = false;
  /** How many writes have been tried. */
  writeCount = 0;
  /** Called when there is a new notice to take. */
  onNotice = (): void => {};
  readonly #given = new Set<string>();
  readonly #repairs = new Map<string, () => void>();
  #notices: Problem[] = [];
  #lock: Lock | undefined;

  constructor(folder = process.env.HANGMAN_HOME || envPaths('hangman-tui', { suffix: '' }).config) {
    this.folder = path.resolve(folder);
  }

  /** The path of something in the folder. */
  pathOf(...parts: readonly string[]): string {
    return path.join(this.folder, ...parts);
  }

  /** The names of the JSON files in one of its folders, without their ending. */
  listJsonNames(folder: string): string[] {
    const where = this.pathOf(folder);
    try {
      return withRetries(where, () => fs.readdirSync(where)).flatMap(
        (name) => /^([^.].*)\.json$/.exec(name)?.[1] ?? [],
      );
    } catch (error) {
      if (!isMissingFileError(error)) this.addNotice({ code: 'unreadableFolder', cause: causeOf(error), path: where });
      return [];
    }
  }

  /** Makes the folder, or one inside it, if it is missing. */
  makeFolder(folder = this.folder): void {
    withRetries(folder, () => fs.mkdirSync(folder, { recursive: true }));
  }

  /** Notes something that the player should know. The same notice is given only once. */
  addNotice(notice: Problem): void {
    // The system's own message differs from one file to the next, for one and the same cause.
    const key = JSON.stringify(notice, (name, value: unknown) => (name === 'message' ? undefined : value));
    if (this.#given.has(key)) return;
    this.#given.add(key);
    this.#notices.push(notice);
    this.onNotice();
  }

  /** The notices not yet shown. */
  takeNotices(): Problem[] {
    const notices = this.#notices;
    this.#notices = [];
    return notices;
  }

  /**
   * Queues a write that a read has found necessary: migrating a file, setting it aside, or updating an index. Reads
   * themselves never write. A later repair for the same file replaces an earlier one.
   */
  queueRepair(file: string, repair: () => void): void {
    this.#repairs.set(file, repair);
  }

  /** Runs the queued repairs. Every write does this first. It must not be called while a screen is rendering. */
  runRepairs(): void {
    // A repair must not be part of a locked action, which may be run again.
    if (this.#lock) return;
    for (const [file, repair] of this.#repairs) {
      this.#repairs.delete(file);
      repair();
    }
  }

  /** Says at once if nothing can be saved, without creating anything, and from now on plays on regardless. */
  prepareToPlay(): void {
    this.continueOnWriteError = true;
    let nearest = this.folder;
    while (!fs.existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
    try {
      fs.accessSync(`${nearest}${path.sep}.`, fs.constants.W_OK);
    } catch (error) {
      this.#failed(error);
    }
  }

  /** Runs a write, and says whether it worked. */
  write(action: () => void): boolean {
    this.runRepairs();
    this.writeCount++;
    try {
      this.makeFolder();
      action();
      this.isNotSaving = false;
    } catch (error) {
      if (error instanceof UserError) throw error;
      this.#failed(error);
    }
    return !this.isNotSaving;
  }

  /** The folder's lock, while this process has it. */
  get lock(): Lock | undefined {
    return this.#lock;
  }

  /** Runs an action while no other copy changes the folder. It runs again if it was paused and lost the lock. */
  locked(action: (lock: Lock) => void): void {
    if (this.#lock) return action(this.#lock);
    withLock(this.pathOf('saving.lock'), (lock) => {
      this.#lock = lock;
      try {
        action(lock);
      } finally {
        this.#lock = undefined;
      }
    });
  }

  /** `locked`, for upkeep that the player did not ask for. It gives the error that stopped it, if one did. */
  tryLocked(action: (lock: Lock) => void): Error | undefined {
    try {
      this.locked(action);
      return undefined;
    } catch (error) {
      if (!(error instanceof Error) || (error instanceof LockLostError && this.#lock)) throw error;
      return error;
    }
  }

  /**
   * Runs an action that reads files and saves one, under the lock. If that fails and the game plays on, the action
   * runs again without the lock, and what it saves then is kept in memory.
   */
  change<T>(action: () => T): T {
    let result: T | undefined;
    if (this.write(() => this.locked(() => (result = action())))) return result as T;
    result = action();
    this.hasUnsavedChange = true;
    return result;
  }

  #failed(error: unknown): void {
    const values = { cause: causeOf(error), path: this.folder };
    if (!this.continueOnWriteError) throw new UserError({ code: 'nothingSaved', ...values });
    this.isNotSaving = true;
    // An error that is not the system's concerns one file.
    this.addNotice({ code: systemErrorCode(error) ? 'notSaving' : 'changeNotSaved', ...values });
  }
}
