/** Dispatches each key to the active screen's bindings, and holds the notices that are shown until the next key. */
import { UserError } from '../../errors.ts';
import type { Problem } from '../../problems.ts';
import type { Home } from '../../storage/home.ts';
import type { Key } from '../../terminal/keys.ts';
import type { PasteTest } from '../../terminal/unmarked-paste.ts';
import { type Bindings, findBinding } from '../bindings.ts';
import type { StoredData } from './stored-data.ts';

/** The snapshot that React subscribes to. */
export interface KeyState {
  /** How many keys have been pressed. */
  readonly count: number;
  /** The errors and notices that were raised since the last key press. */
  readonly notices: readonly Problem[];
}

/** An external store for `useSyncExternalStore`. It notifies its subscribers after each key and each timed action. */
export class KeyDispatcher {
  readonly #home: Home;
  readonly #storedData: StoredData;
  readonly #listeners = new Set<() => void>();
  #bindings: Bindings = [];
  #state: KeyState;

  constructor(home: Home, storedData: StoredData) {
    this.#home = home;
    this.#storedData = storedData;
    this.#state = { count: 0, notices: home.takeNotices() };
    // A read during rendering can raise a notice. A store must not change while React renders, so publishing is
    // deferred.
    home.onNotice = () => queueMicrotask(() => this.#addNotices());
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  readonly getState = (): KeyState => this.#state;

  /** The active screen's test for unmarked pastes, if it has one. */
  get pasteTest(): PasteTest | undefined {
    return findBinding(this.#bindings, { name: 'paste', text: '' })?.unmarkedPasteTest;
  }

  /** Makes these bindings the active ones. Returns a function that unbinds them. */
  bind(bindings: Bindings): () => void {
    this.#bindings = bindings;
    return () => {
      this.#bindings = [];
    };
  }

  /** Runs the binding that matches a key. Returns whether there was one. */
  async press(key: Key): Promise<boolean> {
    const binding = findBinding(this.#bindings, key);
    this.#state = { count: this.#state.count + 1, notices: [] };
    await this.run(() => binding?.run(key));
    return binding !== undefined;
  }

  /** Runs a key handler or a timed action, and waits for the re-render. A `UserError` is shown as a notice. */
  async run(action: () => Promise<void> | void): Promise<void> {
    const problems: Problem[] = [];
    try {
      // Await only an asynchronous action, so that a synchronous one is published in the same tick.
      const promise = action();
      if (promise) await promise;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const isAlreadyShown = this.#state.notices.some(({ code }) => code === error.problem.code);
      if (!isAlreadyShown) problems.push(error.problem);
    }
    this.#storedData.refresh();
    this.#publish([...problems, ...this.#home.takeNotices()]);
    // React has already queued its render as a microtask, so the render is finished when this resumes.
    await Promise.resolve();
    // Rendering only queues the repair of a damaged or old file. Its result and its notice need one more render.
    if (this.#home.needsRepair) {
      this.#home.runRepairs();
      this.#storedData.refresh();
    }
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
