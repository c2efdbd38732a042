/** One JSON file kept through conf, safe against other copies of the game, kills, a full disk and damage. */

import fs from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import { causeOf, FileError, systemErrorCode } from '../errors.ts';
import type { Cause, FileLabel } from '../problems.ts';
import type { Lock } from './disk/lock.ts';
import { retrying } from './disk/retry.ts';
import { saveFile } from './disk/save-file.ts';
import type { Home } from './home.ts';
import { type Content, type Format, parseObject, problemOf, readJson, setAside } from './read-json.ts';

interface Options<T> extends Format<T> {
  /** What messages call the file, where its name would say nothing. */
  readonly label?: FileLabel;
  /** For content in an older format, the work that makes the new content of it. That may save other files. */
  readonly migration?: (value: unknown) => (() => T) | undefined;
}

/** What a file was found to hold. */
interface State<T> {
  readonly data?: T;
  /** Why it must not be changed. */
  readonly problem?: Cause;
}

const MISSING = 'missing';

/** Text that changes whenever a file does. */
export function stampOf(file: string): string {
  try {
    const stats = retrying(file, () => fs.statSync(file, { throwIfNoEntry: false }));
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
  problem(): Cause | undefined {
    return this.#current().problem;
  }

  /** Replaces the content, within `Home.change`. Without the lock, it holds until the file changes or the run ends. */
  save(data: T | undefined, mode?: number): void {
    const { problem } = this.#current();
    const { lock } = this.#home;
    if (lock && problem) throw new FileError(problem);
    if (!lock) {
      [this.#state, this.#isUnsaved] = [{ data, problem }, true];
      return;
    }
    if (data) this.#write(data, lock, mode);
    else {
      lock.check();
      retrying(this.path, () => fs.rmSync(this.path, { force: true }));
    }
    [this.#stamp, this.#isUnsaved] = [undefined, false];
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
    const stamp = stampOf(this.path);
    const { lock } = this.#home;
    // A coarse clock can hide a change from the stamp, and nothing may be saved on top of outdated content.
    const isCertain = !lock || lock === this.#lock || this.#isUnsaved;
    if (stamp === this.#stamp && isCertain) return this.#state;
    this.#isUnsaved = false;
    this.#state = this.#open();
    [this.#stamp, this.#lock] = [stamp, lock];
    return this.#state;
  }

  get #label(): FileLabel {
    return this.#options.label ?? { kind: 'file', name: path.basename(this.path) };
  }

  #content(): Content<T> {
    return readJson(this.path, this.#options, loadWithConf);
  }

  #open(): State<T> {
    let content = this.#content();
    if (content.kind === 'unfit') {
      const failure = this.#home.tryLocked((lock) => this.#repair(lock));
      if (failure) return this.#withoutRepair(content.value, failure);
      content = this.#content();
    }
    const problem = problemOf(content, this.#label);
    if (problem) this.#home.addNotice({ code: 'leftAlone', cause: problem, path: this.path });
    return { data: 'data' in content ? content.data : undefined, problem };
  }

  /** Migrates the file or sets it aside, unless another copy has been quicker. */
  #repair(lock: Lock): void {
    const content = this.#content();
    if (content.kind !== 'unfit') return;
    const migrate = this.#options.migration?.(content.value);
    if (migrate) return this.#write(migrate(), lock);
    lock.check();
    setAside(this.#home, this.path, this.#label);
  }

  /** An older file that cannot be written is migrated in memory, and stays as it is on the disk. */
  #withoutRepair(value: unknown, failure: Error): State<T> {
    const migrate = this.#options.migration?.(value);
    if (migrate && this.#home.lock) throw failure;
    if (migrate) return { data: migrate(), problem: causeOf(failure) };
    const problem: Cause = { code: 'damaged', file: this.#label };
    this.#home.addNotice({ code: 'leftAlone', cause: problem, path: this.path });
    return { problem };
  }
}
