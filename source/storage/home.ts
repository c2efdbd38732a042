/** The folder that holds the players' data: its paths, its lock, and the handling of read and write errors. */

import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { causeOf, systemErrorCode, UserError } from '../errors.ts';
import type { Problem } from '../problems.ts';
import { type Lock, LockLostError, withLock } from './disk/lock.ts';
import { withRetries } from './disk/retry.ts';

/** Returns whether an error means that the file does not exist. */
export function isMissingFileError(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(systemErrorCode(error));
}

/**
 * The data folder. It also collects notices for the front end to show, and queues the repairs that reads find
 * necessary.
 */
export class Home {
  readonly folder: string;
  /**
   * Whether a failed write only adds a notice, as in a game. Otherwise it throws, as in a command whose job is to save.
   */
  continueOnWriteError = false;
  /** Whether the latest write, or the check for write access, failed. */
  isNotSaving = false;
  /** Whether a change could not be saved, and exists only in memory. */
  hasUnsavedChange = false;
  /** How many writes have been attempted. */
  writeCount = 0;
  /** Called when a notice is added. */
  onNotice = (): void => {};
  readonly #noticeKeys = new Set<string>();
  readonly #repairs = new Map<string, () => void>();
  #notices: Problem[] = [];
  #lock: Lock | undefined;

  constructor(folder = process.env.HANGMAN_HOME || envPaths('hangman-tui', { suffix: '' }).config) {
    this.folder = path.resolve(folder);
  }

  /** Returns the path of a file or a subfolder in the data folder. */
  pathOf(...parts: readonly string[]): string {
    return path.join(this.folder, ...parts);
  }

  /** Returns the names of the JSON files in a subfolder, without their extension. Hidden files are skipped. */
  listJsonNames(folder: string): string[] {
    const folderPath = this.pathOf(folder);
    try {
      const names = withRetries(folderPath, () => fs.readdirSync(folderPath));
      return names.flatMap((name) => /^([^.].*)\.json$/.exec(name)?.[1] ?? []);
    } catch (error) {
      if (!isMissingFileError(error))
        this.addNotice({ code: 'unreadableFolder', cause: causeOf(error), path: folderPath });
      return [];
    }
  }

  /** Creates the data folder, or a folder inside it, if it is missing. */
  makeFolder(folder = this.folder): void {
    withRetries(folder, () => fs.mkdirSync(folder, { recursive: true }));
  }

  /** Adds a notice for the player, unless the same one has been added before. */
  addNotice(notice: Problem): void {
    // The key leaves out the system's message, which differs from file to file for the same cause.
    const key = JSON.stringify(notice, (name, value: unknown) => (name === 'message' ? undefined : value));
    if (this.#noticeKeys.has(key)) return;
    this.#noticeKeys.add(key);
    this.#notices.push(notice);
    this.onNotice();
  }

  /** Returns the notices that have not been shown yet, and clears them. */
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

  /** Whether a repair is queued. */
  get needsRepair(): boolean {
    return this.#repairs.size > 0;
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

  /** Turns on `continueOnWriteError`, and adds a notice at once if the folder cannot be written. It creates nothing. */
  prepareToPlay(): void {
    this.continueOnWriteError = true;
    let nearestExisting = this.folder;
    while (!fs.existsSync(nearestExisting) && nearestExisting !== path.dirname(nearestExisting))
      nearestExisting = path.dirname(nearestExisting);
    try {
      fs.accessSync(`${nearestExisting}${path.sep}.`, fs.constants.W_OK);
    } catch (error) {
      this.#handleWriteError(error);
    }
  }

  /** Runs an action that writes, and returns whether it succeeded. See `continueOnWriteError` for a failure. */
  write(action: () => void): boolean {
    this.runRepairs();
    this.writeCount++;
    try {
      this.makeFolder();
      action();
      this.isNotSaving = false;
    } catch (error) {
      if (error instanceof UserError) throw error;
      this.#handleWriteError(error);
    }
    return !this.isNotSaving;
  }

  /** The folder's lock, while this process holds it. */
  get lock(): Lock | undefined {
    return this.#lock;
  }

  /** Runs an action while holding the folder's lock. The action runs again if another process takes the lock over. */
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

  /**
   * Like `locked`, but returns the error instead of throwing it. It is for maintenance that the player did not ask for.
   */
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
   * Runs an action that reads files and then saves one, under the lock. If that fails and `continueOnWriteError` is
   * set, the action runs again without the lock, and its save is kept in memory.
   */
  change<T>(action: () => T): T {
    let result: T | undefined;
    const isSaved = this.write(() =>
      this.locked(() => {
        result = action();
      }),
    );
    if (isSaved) return result as T;
    result = action();
    this.hasUnsavedChange = true;
    return result;
  }

  #handleWriteError(error: unknown): void {
    const values = { cause: causeOf(error), path: this.folder };
    if (!this.continueOnWriteError) throw new UserError({ code: 'nothingSaved', ...values });
    this.isNotSaving = true;
    // An error without a system code concerns one file, and not the whole folder.
    this.addNotice({ code: systemErrorCode(error) ? 'notSaving' : 'changeNotSaved', ...values });
  }
}
