/**
 * A paste from a terminal that does not mark pastes, as Windows does not for Node 20. It comes as keys, faster than
 * anyone types. Only a screen that takes whole lists asks for such keys as a paste; for any other they stay keys.
 */
import { setTimeout } from 'node:timers/promises';
import type { Key } from './keys.ts';

/** How a screen tells a paste from keys that were typed ahead. */
export interface PasteTest {
  readonly isPaste: (text: string) => boolean;
  /** Whether a line's end waits a moment for more, because a paste may come a line or a character at a time. */
  readonly isPatient?: boolean;
}

const PAUSE_MS = 60;
const CHARACTERS: Readonly<Record<string, string>> = { enter: '\n', tab: '\t' };

/** The text of the keys at the front of the queue that have any, one piece for each. */
function typedAtFront(queue: readonly Key[]): string[] {
  const end = queue.findIndex(({ name }) => name !== 'text' && !CHARACTERS[name]);
  return queue.slice(0, end < 0 ? undefined : end).map(({ name, text }) => CHARACTERS[name] ?? text);
}

/** Takes a paste off the front of a queue that may still be growing, if there is one. */
export async function takePaste(queue: Key[], { isPaste, isPatient }: PasteTest): Promise<Key | undefined> {
  const start = typedAtFront(queue).join('');
  if (!isPaste(start) && !(isPatient && /[\n\t]/.test(start))) return undefined;
  for (let length = -1; length !== queue.length; await setTimeout(PAUSE_MS)) length = queue.length;
  const pieces = typedAtFront(queue);
  const text = pieces.join('');
  if (!isPaste(text)) return undefined;
  queue.splice(0, pieces.length);
  return { name: 'paste', text };
}
