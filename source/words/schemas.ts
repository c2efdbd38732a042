/** Schemas for the values that both the stored files and the homework files contain. */
import * as v from 'valibot';
import { MAX_ALTERNATIVES } from '../engine/answers.ts';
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

/** Text that can be played. */
export const ANSWER = v.pipe(
  SAFE_TEXT,
  v.check((word) => findEntryFault({ word, clue: null }) === null),
);

/** The other texts that win as the whole word. */
export const ALTERNATIVES = v.pipe(v.array(ANSWER), v.maxLength(MAX_ALTERNATIVES), v.readonly());

/** A `PlayedEntry`. */
export const ENTRY = v.pipe(
  v.object({
    word: SAFE_TEXT,
    clue: v.nullable(SAFE_TEXT),
    answer: v.optional(ANSWER),
    alternatives: v.optional(ALTERNATIVES),
  }),
  v.check((entry) => findEntryFault(entry) === null),
);
