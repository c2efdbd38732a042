/** Schemas for the values that both the stored files and the homework files contain. */
import * as v from 'valibot';
import { findEntryFault, printable } from './entry.ts';
import { parseTag } from './language-tag.ts';

/** An id. It is a valid file name on every system, including those that ignore case. */
export const ID = v.pipe(v.string(), v.regex(/^[a-z\d]{1,40}$/));

/** Text that is safe to print in a terminal. */
export const SAFE_TEXT = v.pipe(
  v.string(),
  v.check((text) => printable(text) === text),
);

/** A language tag without a region, such as `fr`. */
export const LANGUAGE = v.pipe(
  v.string(),
  v.check((tag) => parseTag(tag) === tag),
);

/** A playable word and its clue. */
export const ENTRY = v.pipe(
  v.object({ word: SAFE_TEXT, clue: v.nullable(SAFE_TEXT) }),
  v.check((entry) => findEntryFault(entry) === null),
);
