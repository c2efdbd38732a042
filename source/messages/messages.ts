/** The shape of a catalogue. English defines it, so the type checker holds every other language complete. */
import type * as english from './en/index.ts';

export type Messages = typeof english;
