/** Ids for rounds, lists and temporary files. */
import os from 'node:os';
import * as v from 'valibot';
import { shortHash } from '../engine/random.ts';
import { ID } from '../words/schemas.ts';

/** Returns a new id that is a valid file name, and that no other process will choose. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
}

/** Returns whether text has the form of an id, and so names the same file on every system. */
export function isId(text: string): boolean {
  return v.is(ID, text);
}

/** Returns an id for a data folder on this computer, which stays the same from week to week. */
export function computerId(dataFolder: string): string {
  return shortHash(`${os.hostname()} ${dataFolder}`);
}
