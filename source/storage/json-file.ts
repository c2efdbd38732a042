/** One JSON file kept through conf, safe against other copies of the game, kills and damage. */
import fs from 'node:fs';
import Conf from 'conf';
import { lockSync } from 'proper-lockfile';
import { codeOf } from '../errors.ts';
import type { Home } from './home.ts';

export type Data = Readonly<Record<string, unknown>>;

const VERSION = 1;
/** A lock this old was left by a copy that was killed. */
const STALE_MS = 4000;
const LONGEST_WAIT_MS = 30_000;

/** Whether a value is a JSON object. */
export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function withLock(file: string, action: () => void): void {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  let release: (() => void) | undefined;
  while (!release) {
    try {
      release = lockSync(file, { realpath: false, stale: STALE_MS, fs });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + 20 * Math.random());
    }
  }
  try {
    action();
  } finally {
    release();
  }
}

/** A stored object. It is parsed again only when the file has changed, and keys unknown to this release survive. */
export class JsonFile {
  readonly #home: Home;
  readonly #name: string;
  readonly #path: string;
  readonly #isSound: (data: Data) => boolean;
  #data: Data = {};
  #stamp: string | undefined;

  /** `isSound` says whether an object has the shape of this file. */
  constructor(home: Home, name: string, isSound: (data: Data) => boolean = () => true) {
    this.#home = home;
    this.#name = name;
    this.#path = home.pathOf(`${name}.json`);
    this.#isSound = isSound;
  }

  /** The file's content; empty if it is missing or unreadable. */
  read(): Data {
    const stamp = this.#stampNow();
    if (stamp === this.#stamp) return this.#data;
    this.#stamp = stamp;
    try {
      this.#data = stamp === '' ? {} : this.#open().data;
    } catch {
      this.#data = {};
      try {
        withLock(this.#path, () => (this.#data = this.#openOrSetAside().data));
      } catch {
        this.#home.tell(`${this.#path} cannot be read, so it is left alone and not used.`);
      }
    }
    return this.#data;
  }

  /** Changes the file as it is now, under a lock. If it cannot be written, the change holds for this run. */
  update(change: (data: Data) => Data): void {
    const isSaved = this.#home.write(() =>
      withLock(this.#path, () => {
        const { conf, data } = this.#openOrSetAside();
        if (Number(data.version) > VERSION) throw new Error(`a newer release of the game wrote ${this.#name}.json`);
        const changed = { ...change(data), version: VERSION };
        conf.store = changed;
        [this.#data, this.#stamp] = [changed, this.#stampNow()];
      }),
    );
    if (!isSaved) this.#data = change(this.read());
  }

  #stampNow(): string {
    try {
      const { ino, size, mtimeMs } = fs.statSync(this.#path);
      return `${ino} ${size} ${mtimeMs}`;
    } catch {
      return '';
    }
  }

  /** Conf reads the file at each step, so the one parse made as it opens is kept and handed back to it. */
  #open(): { conf: Conf; data: Data } {
    let data: Data | undefined;
    const deserialize = (text: string): Data => {
      const parsed: unknown = data ?? JSON.parse(text.replace(/^\ufeff/, ''));
      if (!isData(parsed) || (!data && !this.#isSound(parsed))) throw new SyntaxError('wrong shape');
      data = parsed;
      return data;
    };
    const conf = new Conf({ cwd: this.#home.folder, configName: this.#name, deserialize });
    return { conf, data: data ?? {} };
  }

  #openOrSetAside(): { conf: Conf; data: Data } {
    try {
      return this.#open();
    } catch {
      this.#home.setAside(this.#path);
      return this.#open();
    }
  }
}
