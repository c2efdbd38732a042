/**
 * Detects pastes in terminals without bracketed paste, such as Windows's under Node 20. There a paste arrives as a burst
 * of keys. Detection runs only on screens that accept a whole list; on other screens the keys stay keys.
 */
import { setTimeout } from 'node:timers/promises';
import type { Key } from './keys.ts';

/** A screen's rules for distinguishing a paste from keys that were typed ahead. */
export interface PasteTest {
  readonly isPaste: (text: string) => boolean;
  /** Whether to wait briefly for more input after Enter or Tab, since a paste may arrive in pieces. */
  readonly waitsAfterLineEnd?: boolean;
}

/** A paste is complete when no key has arrived for this long. */
const PAUSE_MS = 60;
const TEXT_BY_KEY_NAME: Readonly<Record<string, string>> = { enter: '\n', tab: '\t' };

/** Returns the text of each key at the front of the queue, up to the first key that has no text. */
function getLeadingText(queue: readonly Key[]): string[] {
  const end = queue.findIndex(({ name }) => name !== 'text' && !TEXT_BY_KEY_NAME[name]);
  return queue.slice(0, end < 0 ? undefined : end).map(({ name, text }) => TEXT_BY_KEY_NAME[name] ?? text);
}

/** Removes a paste from the front of the queue and returns it, if there is one. The queue may grow while this waits. */
export async function takeUnmarkedPaste(
  queue: Key[],
  { isPaste, waitsAfterLineEnd }: PasteTest,
): Promise<Key | undefined> {
  const textSoFar = getLeadingText(queue).join('');
  if (!isPaste(textSoFar) && !(waitsAfterLineEnd && /[\n\t]/.test(textSoFar))) return undefined;
  let previousLength: number;
  do {
    previousLength = queue.length;
    await setTimeout(PAUSE_MS);
  } while (queue.length !== previousLength);
  const pieces = getLeadingText(queue);
  const text = pieces.join('');
  if (!isPaste(text)) return undefined;
  queue.splice(0, pieces.length);
  return { name: 'paste', text };
}
