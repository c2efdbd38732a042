/** Hands each key to the top screen, and keeps what lasts only until the next key. */
import { UserError } from '../../errors.ts';
import type { Problem } from '../../problems.ts';
import type { Home } from '../../storage/home.ts';
import type { Key } from '../../terminal/keys.ts';
import type { PasteTest } from '../../terminal/unmarked-paste.ts';
import { type Bindings, findBinding } from '../bindings.ts';
import type { StoredData } from './stored-data.ts';

export interface KeyState {
  /** How many keys have been pressed. */
  readonly count: number;
  /** What the player should be told. */
  readonly notices: readonly Problem[];
}

/** An external store for React, which changes once for each key, and for each second of a clock. */
export class KeyDispatcher {
  readonly #home: Home;
  readonly #storedData: StoredData;
  readonly #listeners = new Set<() => void>();
  #bindings: Bindings = [];
  #state: KeyState;

  constructor(home: Home, storedData: StoredData) {
    [this.#home, this.#storedData] = [home, storedData];
    this.#state = { count: 0, notices: home.takeNotices() };
    // A notice may come of reading while React draws, when its stores must hold still.
    home.onNotice = () => queueMicrotask(() => this.#addNotices());
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly getState = (): KeyState => this.#state;

  /** How the top screen tells a paste that the terminal has not marked, if it takes one. */
  get pasteTest(): PasteTest | undefined {
    return findBinding(this.#bindings, { name: 'paste', text: '' })?.unmarkedPasteTest;
  }

  /** Makes these the keys that work, until the function that it gives is called. */
  bind(bindings: Bindings): () => void {
    this.#bindings = bindings;
    return () => void (this.#bindings = []);
  }

  /** Runs a key's binding, and says whether it has one. */
  async press(key: Key): Promise<boolean> {
    const binding = findBinding(this.#bindings, key);
    this.#state = { count: this.#state.count + 1, notices: [] };
    await this.run(() => binding?.run(key));
    return binding !== undefined;
  }

  /** Does what a key or the clock asks for, and draws it. If that cannot be done, a notice says why. */
  async run(action: () => Promise<void> | void): Promise<void> {
    const problems: Problem[] = [];
    try {
      const work = action();
      if (work) await work;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!this.#state.notices.some(({ code }) => code === error.problem.code)) problems.push(error.problem);
    }
    this.#storedData.refresh();
    this.#publish([...problems, ...this.#home.takeNotices()]);
    // React draws in a microtask of its own, which is ahead of this one.
    await Promise.resolve();
    // Rendering only queues the repair of a damaged or old file. Its notice needs one more render.
    this.#home.runRepairs();
    this.#addNotices();
    await Promise.resolve();
  }

  #addNotices(): void {
    const notices = this.#home.takeNotices();
    if (notices.length > 0) this.#publish(notices);
  }

  #publish(notices: readonly Problem[]): void {
    this.#state = { ...this.#state, notices: [...this.#state.notices, ...notices] };
    for (const listener of this.#listeners) listener();
  }
}
