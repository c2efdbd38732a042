/** Reads and writes the browser's storage, which a private window, a frame or a full disk may refuse at any time. */

const PREFIX = 'hangman-';

/** Returns the text that is stored under a key, or `undefined` if there is none or it cannot be read. */
export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores text under a key, and returns whether that worked. */
export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}
