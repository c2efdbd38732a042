/** Adapts the store to `useSyncExternalStore`, with snapshots that stay identical until the stored data changes. */
import { type Store, storeStamp } from '../../storage/store.ts';

/**
 * Reads a value from the store. It must not write or read the clock. Its identity is the cache key, so it must be a
 * stable function.
 */
export type Reader<T> = (store: Store) => T;

/** Caches each reader's latest value, and notifies subscribers when the stored data has changed. */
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

  /** Returns a reader's value. With `mayBeStale`, a cached value is returned even if the data has changed. */
  snapshot<T>(read: Reader<T>, mayBeStale = false): T {
    const cached = this.#snapshots.get(read);
    if (cached && (mayBeStale || cached.stamp === this.#stamp)) return cached.value as T;
    const value = read(this.#store);
    this.#snapshots.set(read, { stamp: this.#stamp, value });
    return value;
  }

  /** Checks whether this process or another has changed the stored data, and if so notifies the subscribers. */
  refresh(): void {
    const stamp = storeStamp(this.#store);
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    for (const listener of this.#listeners) listener();
  }
}
