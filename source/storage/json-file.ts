/**
 * One JSON file, stored through conf. It is safe against concurrent processes, killed processes, a full disk and
 * damage.
 *
 * Conf does not notice a partial write, and writes in place when `SNAP` is set. So it writes only a draft, which
 * `saveFile` checks and renames. Conf's own `migrations` are not used, because they would bypass that and the lock.
 */

import fs from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import { causeOf, FileError, systemErrorCode } from '../errors.ts';
import type { Cause, FileLabel } from '../problems.ts';
import type { Lock } from './disk/lock.ts';
import { withRetries } from './disk/retry.ts';
import { saveFile } from './disk/save-file.ts';
import type { Home } from './home.ts';
import { type FileFormat, findReadOnlyCause, type JsonContent, parseObject, readJson, setAside } from './read-json.ts';

/** Converts a file from an older format. */
export interface Migration<T> {
  /** Returns the content in the current format. It may save other files, which without the lock stay in memory. */
  readonly convert: () => T;
  /** Drops the other files that `convert` kept in memory. Another process may have saved newer ones since. */
  readonly discardUnsaved?: () => void;
  /** Called when the converted content cannot be written, and so exists only in memory. */
  readonly onNotSaved?: () => void;
}

interface Options<T> extends FileFormat<T> {
  /** How messages refer to the file, if its file name would mean nothing to a player. */
  readonly label?: FileLabel;
  /** Returns the migration for a parsed file that is in an older format, or `undefined` if the file is damaged. */
  readonly findMigration?: (value: unknown) => Migration<T> | undefined;
}

/** The result of loading the file. */
interface State<T> {
  readonly data?: T;
  /** Why the file must not be changed. */
  readonly problem?: Cause;
  /** Whether the file on the disk has yet to be migrated or set aside. */
  readonly needsRepair?: boolean;
  /** The migration that produced `data` in memory, while the file needs repair. */
  readonly migration?: Migration<T>;
}

const MISSING = 'missing';

/** Returns a string that changes whenever the file changes. */
export function fileStamp(file: string): string {
  try {
    const stats = withRetries(file, () => fs.statSync(file, { throwIfNoEntry: false }));
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : MISSING;
  } catch (error) {
    return systemErrorCode(error);
  }
}

function openConf(file: string, options: ConstructorParameters<typeof Conf>[0]): Conf {
  return new Conf({ cwd: path.dirname(file), configName: path.basename(file), fileExtension: '', ...options });
}

function loadWithConf(file: string): Record<string, unknown> {
  // This throws for a missing file. Conf would treat it as an empty one, and create its folder.
  fs.statSync(file);
  // Conf reads the file several times, so the first parse is reused.
  let parsed: Record<string, unknown> | undefined;
  const deserialize = (text: string): Record<string, unknown> => {
    parsed ??= parseObject(text);
    return parsed;
  };
  return openConf(file, { deserialize }).store;
}

/** A cached JSON file. It is parsed again only when the file has changed, and before each change to it. */
export class JsonFile<T extends object> {
  readonly path: string;
  readonly #home: Home;
  readonly #options: Options<T>;
  #state: State<T> = {};
  #stamp: string | undefined;
  /** The lock that was held when `#state` was loaded. */
  #lock: Lock | undefined;
  #isUnsaved = false;

  constructor(home: Home, name: string, options: Options<T>) {
    this.path = home.pathOf(name);
    this.#home = home;
    this.#options = options;
  }

  /** Whether the content exists only in memory. */
  get isUnsaved(): boolean {
    return this.#isUnsaved;
  }

  /** Returns the content, or `undefined` if the file is missing or cannot be used. Outside a change it never writes. */
  read(): T | undefined {
    return this.#currentState().data;
  }

  /** Returns why the file must not be changed, or `undefined` if it may be. */
  readOnlyCause(): Cause | undefined {
    return this.#currentState().problem;
  }

  /**
   * Replaces the content, or deletes the file if `data` is `undefined`. Call it within `Home.change`. Without the lock,
   * the content stays in memory until the file changes or the program ends.
   */
  save(data: T | undefined, mode?: number): void {
    const state = this.#currentState();
    const { lock } = this.#home;
    if (lock && state.problem) throw new FileError(state.problem);
    if (!lock) {
      this.#state = { ...state, data };
      this.#isUnsaved = true;
      return;
    }
    if (data) this.#write(data, lock, mode);
    else {
      lock.check();
      withRetries(this.path, () => fs.rmSync(this.path, { force: true }));
    }
    this.#stamp = undefined;
    this.#isUnsaved = false;
  }

  #write(data: T, lock: Lock, mode?: number): void {
    const stored = { ...data, version: this.#options.version };
    const text = JSON.stringify(stored, undefined, '\t');
    const write = (draft: string, configFileMode: number): void => {
      openConf(draft, { configFileMode, serialize: () => text }).store = stored;
    };
    this.#home.makeFolder(path.dirname(this.path));
    saveFile(this.path, text, { lock, mode, write });
  }

  #currentState(): State<T> {
    const stamp = fileStamp(this.path);
    const { lock } = this.#home;
    // File times can be too coarse to show a change, so the file is loaded again under each new lock.
    const canTrustCache = !lock || lock === this.#lock || (this.#isUnsaved && !this.#state.needsRepair);
    if (stamp === this.#stamp && canTrustCache) return this.#state;
    // If loading throws, the next read loads the file again.
    if (this.#state.needsRepair) this.#stamp = undefined;
    this.#state = this.#load();
    this.#isUnsaved = false;
    this.#stamp = stamp;
    this.#lock = lock;
    return this.#state;
  }

  get #label(): FileLabel {
    return this.#options.label ?? { kind: 'file', name: path.basename(this.path) };
  }

  #readFromDisk(): JsonContent<T> {
    return readJson(this.path, this.#options, loadWithConf);
  }

  /** Loads the file. An invalid file is repaired at once during a change, and otherwise queued for repair. */
  #load(): State<T> {
    this.#state.migration?.discardUnsaved?.();
    let content = this.#readFromDisk();
    if (content.kind === 'invalid') {
      const migration = this.#options.findMigration?.(content.value);
      if (!this.#home.lock) {
        this.#home.queueRepair(this.path, () => this.#runQueuedRepair());
        return { data: migration?.convert(), needsRepair: true, migration };
      }
      const failure = this.#home.tryLocked((lock) => this.#repair(lock));
      if (failure && migration) throw failure;
      if (failure) return { problem: this.#reportDamage() };
      content = this.#readFromDisk();
    }
    const problem = findReadOnlyCause(content, this.#label);
    if (problem) this.#home.addNotice({ code: 'leftAlone', cause: problem, path: this.path });
    return { data: 'data' in content ? content.data : undefined, problem };
  }

  /** Migrates the file or sets it aside, unless another process has already done so. */
  #repair(lock: Lock): void {
    const content = this.#readFromDisk();
    if (content.kind !== 'invalid') return;
    const migration = this.#options.findMigration?.(content.value);
    if (migration) return this.#write(migration.convert(), lock);
    lock.check();
    setAside(this.#home, this.path, this.#label);
  }

  /** Takes the lock and repairs the file. If that fails, the content in memory stays in use, and changes are refused. */
  #runQueuedRepair(): void {
    const { data, needsRepair, migration } = this.#state;
    if (!needsRepair) return;
    const failure = this.#home.tryLocked((lock) => {
      migration?.discardUnsaved?.();
      this.#repair(lock);
    });
    if (!failure) {
      this.#state = {};
      this.#stamp = undefined;
    } else if (migration) {
      // This puts back the files that were discarded above.
      migration.convert();
      migration.onNotSaved?.();
      this.#state = { data, problem: causeOf(failure) };
    } else {
      this.#state = { data, problem: this.#reportDamage() };
    }
  }

  /** Adds the notice for a damaged file that could not be set aside, and returns its cause. */
  #reportDamage(): Cause {
    const cause: Cause = { code: 'damaged', file: this.#label };
    this.#home.addNotice({ code: 'leftAlone', cause, path: this.path });
    return cause;
  }
}
