/** The interface of the places where work is saved, and the text that they hold. */

import { packValue, unpackValue } from '../../homework/packed.ts';
import { fflate } from '../compression.ts';
import { WORK, type Work } from './work.ts';

/** The browser's storage, or a learning platform. */
export interface WorkStore {
  /** Set for a learning platform, which gets the marks itself. */
  readonly isPlatform: boolean;
  /** The pupil's name, if the store knows it. */
  readonly pupil?: string;
  /** An id that is the same every week, and so tells two pupils of one name apart. */
  readonly computer?: string;
  /** Returns a pupil's latest work, if they have any. */
  readonly load: (pupil: string) => Work | undefined;
  /** Returns whether the work was saved for good. If not, `load` still finds it until the page is closed. */
  readonly save: (work: Work) => boolean;
  /** Called when a pupil has finished and leaves. */
  readonly close?: () => void;
}

const MAX_WORK_BYTES = 8 * 1024 * 1024;

/** Packs work as text that cannot be read at a glance. */
export function packWork(work: Work): string {
  return packValue(fflate, work);
}

/** Unpacks work. Returns `undefined` if the text is empty, damaged or from a newer release. */
export function unpackWork(text: string): Work | undefined {
  return unpackValue(fflate, text, WORK, MAX_WORK_BYTES).content;
}

/** Returns a new random id. */
export function createRandomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}
