/** Names for rounds, lists and drafts that no other copy of the game will choose. */
import * as v from 'valibot';
import { seededRandom } from '../engine/random.ts';
import { ID } from '../words/schemas.ts';

/** A new id, fit to be a file name. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
}

/** Whether text has the form of an id, and so names one and the same file on every system. */
export function isId(text: string): boolean {
  return v.is(ID, text);
}

/** An id that depends only on some text, and does not show it. */
export function shortHash(text: string): string {
  return (seededRandom(text) * 2 ** 32).toString(36);
}
