/** Saves each pupil's work in the browser, under the assignment and a hash of their name. */
import { shortHash } from '../../engine/random.ts';
import { readStored, writeStored } from './local-storage.ts';
import type { Work } from './work.ts';
import { createRandomId, packWork, unpackWork, type WorkStore } from './work-store.ts';

/** Returns this browser's id, and creates it on the first call. There is none where it cannot be kept. */
function findBrowserId(): string | undefined {
  const id = readStored('computer') ?? createRandomId();
  return writeStored('computer', id) ? id : undefined;
}

/** Returns what tells one name from another: its letters and digits, whatever their case or the order of its parts. */
export function normalizeName(name: string): string {
  const parts = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return parts.sort().join(' ');
}

/** Creates the store for one assignment. */
export function createBrowserStore(assignmentId: string): WorkStore {
  const unsaved = new Map<string, Work>();
  const toKey = (pupil: string): string => `work-${assignmentId}-${shortHash(normalizeName(pupil))}`;
  return {
    isPlatform: false,
    computer: findBrowserId(),
    load: (pupil) => unsaved.get(toKey(pupil)) ?? unpackWork(readStored(toKey(pupil)) ?? ''),
    save(work) {
      const key = toKey(work.pupil);
      const stored = readStored(key);
      // What this page cannot read may be the work that a newer page saved.
      const isSaved = (stored === undefined || unpackWork(stored) !== undefined) && writeStored(key, packWork(work));
      if (isSaved) unsaved.delete(key);
      else unsaved.set(key, work);
      return isSaved;
    },
  };
}
