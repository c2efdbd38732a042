/** One JSON file kept through conf, safe against other copies of the game, kills, a full disk and damage. */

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
  /** What messages call the file, where its name would say nothing. */
  readonly label?: FileLabel;
  /** Returns the migration for a parsed file that is in an older format, or `undefined` if the file is damaged. */
  readonly findMigration?: (value: unknown) => Migration<T> | undefined;
}

/** What a file was found to hold. */
interface State<T> {
  readonly data?: T;
  /** Why it must not be changed. */
  readonly problem?: Cause;
  /** Whether the file on the disk has yet to be migrated or set aside. */
  readonly needsRepair?: boolean;
  /** The migration that produced `data` in memory, while the file needs repair. */
  readonly migration?: Migration<T>;
}

const MISSING = 'missing';

/** Text that changes whenever a file does. */
export function fileStamp(file: string): string {
  try {
    const stats = withRetries(file, () => fs.statSync(file, { throwIfNoEntry: false }));
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : MISSING;
  } catch (error) {
    return systemErrorCode(error);
  }
}

function confAt(file: string, options: ConstructorParameters<typeof Conf>[0]): Conf {
  return new Conf({ cwd: path.dirname(file), configName: path.basename(file), fileExtension: '', ...options });
}

function loadWithConf(file: string): Record<string, unknown> {
  // Conf takes a missing file for an empty one, and makes its folder.
  fs.statSync(file);
  // It also reads the file at each step, so the first parse is handed back to it.
  let parsed: Record<string, unknown> | undefined;
  return confAt(file, { deserialize: (text) => (parsed ??= parseObject(text)) }).store;
}

/** A stored object. It is parsed again only when the file has changed, and before each change to it. */
export class JsonFile<T extends object> {
  readonly path: string;
  readonly #home: Home;
  readonly #options: Options<T>;
  #state: State<T> = {};
  #stamp: string | undefined;
  /** The lock under which the state was read. */
  #lock: Lock | undefined;
  #isUnsaved = false;

  constructor(home: Home, name: string, options: Options<T>) {
    this.path = home.pathOf(name);
    this.#home = home;
    this.#options = options;
  }

  /** Whether it has content that is only in memory. */
  get isUnsaved(): boolean {
    return this.#isUnsaved;
  }

  /** The content, or `undefined` if there is none that can be used. */
  read(): T | undefined {
    return this.#current().data;
  }

  /** Why the file must not be changed; `undefined` if it may be. */
  readOnlyCause(): Cause | undefined {
    return this.#current().problem;
  }

  /** Replaces the content, within `Home.change`. Without the lock, it holds until the file changes or the run ends. */
  save(data: T | undefined, mode?: number): void {
    const state = this.#current();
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
      confAt(draft, { configFileMode, serialize: () => text }).store = stored;
    };
    this.#home.makeFolder(path.dirname(this.path));
    saveFile(this.path, text, { lock, mode, write });
  }

  #current(): State<T> {
    const stamp = fileStamp(this.path);
    const { lock } = this.#home;
    // A coarse clock can hide a change from the stamp, and nothing may be saved on top of outdated content.
    const isCertain = !lock || lock === this.#lock || (this.#isUnsaved && !this.#state.needsRepair);
    if (stamp === this.#stamp && isCertain) return this.#state;
    // If loading throws, the next read loads the file again.
    if (this.#state.needsRepair) this.#stamp = undefined;
    this.#state = this.#open();
    this.#isUnsaved = false;
    this.#stamp = stamp;
    this.#lock = lock;
    return this.#state;
  }

  get #label(): FileLabel {
    return this.#options.label ?? { kind: 'file', name: path.basename(this.path) };
  }

  #content(): JsonContent<T> {
    return readJson(this.path, this.#options, loadWithConf);
  }

  /** Loads the file. An invalid file is repaired at once during a change, and otherwise queued for repair. */
  #open(): State<T> {
    this.#state.migration?.discardUnsaved?.();
    let content = this.#content();
    if (content.kind === 'invalid') {
      const migration = this.#options.findMigration?.(content.value);
      if (!this.#home.lock) {
        this.#home.queueRepair(this.path, () => this.#runQueuedRepair());
        return { data: migration?.convert(), needsRepair: true, migration };
      }
      const failure = this.#home.tryLocked((lock) => this.#repair(lock));
      if (failure && migration) throw failure;
      if (failure) return { problem: this.#reportDamage() };
      content = this.#content();
    }
    const problem = findReadOnlyCause(content, this.#label);
    if (problem) this.#home.addNotice({ code: 'leftAlone', cause: problem, path: this.path });
    return { data: 'data' in content ? content.data : undefined, problem };
  }

  /** Migrates the file or sets it aside, unless another process has already done so. */
  #repair(lock: Lock): void {
    const content = this.#content();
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
