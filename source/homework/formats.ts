/** The schemas of an assignment, which a teacher hands out, and of a result, which a pupil hands in. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../engine/letters.ts';
import { ENTRY, ID, LANGUAGE, SAFE_TEXT } from '../words/schemas.ts';

/** `clue` shows each clue for free, `none` allows no hint, and `all` shows the clue and allows the paid hints too. */
export const HINT_LEVELS = ['clue', 'none', 'all'] as const;

/** The most that an assignment or a result may hold. `title` counts characters as they are written. */
export const LIMITS = { words: 500, title: 60, lives: 100, movesPerWord: 500 } as const;

/** A title or a pupil's name. One written character may take several UTF-16 code units. */
const NAME = v.pipe(SAFE_TEXT, v.trim(), v.nonEmpty(), v.maxLength(4 * LIMITS.title));

/** The content of an assignment file. Version 1 has no `answer` in its entries, so they are played whole. */
export const ASSIGNMENT = v.object({
  id: ID,
  title: NAME,
  language: LANGUAGE,
  lives: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.lives)),
  accents: v.picklist(ACCENT_MODES),
  hints: v.picklist(HINT_LEVELS),
  entries: v.pipe(v.array(ENTRY), v.nonEmpty(), v.maxLength(LIMITS.words)),
});

/** The content of a result file. */
export const RESULT = v.object({
  /** The assignment's id. */
  assignment: ID,
  /** An id that is the same in every file that one pupil writes for the assignment on one computer. */
  attempt: ID,
  pupil: NAME,
  /** How often the pupil has changed their name. Among an attempt's files, the highest count marks the latest name. */
  renames: v.optional(v.number()),
  /** The finished words, in the assignment's order: the time at which each was dealt, and its `printMoves` text. */
  words: v.pipe(v.array(v.object({ at: v.number(), moves: v.string() })), v.nonEmpty(), v.maxLength(LIMITS.words)),
});

export type Assignment = Readonly<v.InferOutput<typeof ASSIGNMENT>>;
export type HomeworkResult = Readonly<v.InferOutput<typeof RESULT>>;
