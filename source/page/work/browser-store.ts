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
  /** The text that was saved last. While it is still stored, it need not be unpacked before each move. */
  let lastSaved: { readonly text: string; readonly work: Work } | undefined;
  const unpack = (text: string): Work | undefined => (text === lastSaved?.text ? lastSaved.work : unpackWork(text));
  return {
    isPlatform: false,
    computer: findBrowserId(),
    load(pupil) {
      const stored = readStored(toKey(pupil));
      return unsaved.get(toKey(pupil)) ?? (stored === undefined ? undefined : unpack(stored));
    },
    save(work) {
      const key = toKey(work.pupil);
      const stored = readStored(key);
      // What this page cannot read may be the work that a newer page saved.
      const mayWrite = stored === undefined || unpack(stored) !== undefined;
      lastSaved = { text: packWork(work), work };
      const isSaved = mayWrite && writeStored(key, lastSaved.text);
      if (isSaved) unsaved.delete(key);
      else unsaved.set(key, work);
      return isSaved;
    },
  };
}
