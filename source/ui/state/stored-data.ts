/** The store as React sees it: snapshots that stay the same until something stored changes. */
import { type Store, storeStamp } from '../../storage/store.ts';

/** Reads something from the store. It must change nothing, and be the same function each time. */
export type Reader<T> = (store: Store) => T;

/** Keeps each reader's latest value, and tells its subscribers when those are out of date. */
export class StoredData {
  readonly #store: Store;
  readonly #listeners = new Set<() => void>();
  readonly #snapshots = new WeakMap<Reader<unknown>, { readonly stamp: string; readonly value: unknown }>();
  #stamp: string;

  constructor(store: Store) {
    this.#store = store;
    this.#stamp = storeStamp(store);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** A reader's value. With `mayBeStale`, any that it has given before will do. */
  snapshot<T>(read: Reader<T>, mayBeStale = false): T {
    const known = this.#snapshots.get(read);
    if (known && (mayBeStale || known.stamp === this.#stamp)) return known.value as T;
    const value = read(this.#store);
    this.#snapshots.set(read, { stamp: this.#stamp, value });
    return value;
  }

  /** Looks for changes, by this copy of the game or by another. */
  refresh(): void {
    const stamp = storeStamp(this.#store);
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    for (const listener of this.#listeners) listener();
  }
}
