/** The schemas of an assignment, which a teacher hands out, and of a result, which a pupil hands in. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../engine/letters.ts';
import { MAX_REFUSED_WORDS } from '../engine/misspellings.ts';
import { PROMPTS } from '../engine/round.ts';
import { ENTRY, ID, LANGUAGE, SAFE_TEXT } from '../words/schemas.ts';
import { ACTIVITIES, MAX_GOES } from './activities.ts';

/** `clue` shows each clue for free, `none` allows no hint, and `all` shows the clue and allows the paid hints too. */
export const HINT_LEVELS = ['clue', 'none', 'all'] as const;

/** The pictures that a teacher can choose for hangman. */
export const PICTURES = ['balloons', 'snowman', 'gallows', 'none'] as const;

/** The most that an assignment or a result may hold. `title` counts characters as they are written. */
export const LIMITS = { words: 500, title: 60, lives: 100, movesPerWord: 500 } as const;

/** A title or a pupil's name. One written character may take several UTF-16 code units. */
const NAME = v.pipe(SAFE_TEXT, v.trim(), v.nonEmpty(), v.maxLength(4 * LIMITS.title));

/** The content of an assignment file. Version 1 has none of the optional keys, and no `answer` in its entries. */
export const ASSIGNMENT = v.object({
  id: ID,
  title: NAME,
  /** When it was set, in ISO 8601. */
  setAt: v.optional(v.pipe(v.string(), v.isoTimestamp())),
  activity: v.optional(v.picklist(ACTIVITIES), 'hangman'),
  picture: v.optional(v.picklist(PICTURES), 'balloons'),
  language: LANGUAGE,
  lives: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.lives)),
  accents: v.picklist(ACCENT_MODES),
  hints: v.picklist(HINT_LEVELS),
  entries: v.pipe(v.array(ENTRY), v.nonEmpty(), v.maxLength(LIMITS.words)),
});

/** What a result holds of one word. Version 1 has none of the optional keys. */
const RESULT_WORD = v.object({
  /** When it was first dealt, in milliseconds since 1970. */
  at: v.number(),
  /** The first go, as `printMoves` prints it. */
  moves: v.string(),
  /** In hangman, the whole words that were refused because they did not fit the board. */
  refused: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_REFUSED_WORDS))),
  /** In `spell` and `test`, how the word was asked. */
  prompt: v.optional(v.picklist(PROMPTS)),
  /** In `spell`, the moves of each later go. */
  again: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_GOES - 1))),
});

/** The content of a result file. */
export const RESULT = v.object({
  /** The assignment's id. */
  assignment: ID,
  /** An id that is the same in every file that one pupil writes for the assignment on one computer. */
  attempt: ID,
  pupil: NAME,
  /** An id for the computer, the same in every week. It tells two pupils of one name apart. Version 1 has none. */
  computer: v.optional(ID),
  /** How often the pupil has changed their name. Among an attempt's files, the highest count marks the latest name. */
  renames: v.optional(v.number()),
  /** The finished words, in the assignment's order. */
  words: v.pipe(v.array(RESULT_WORD), v.nonEmpty(), v.maxLength(LIMITS.words)),
});

export type Assignment = Readonly<v.InferOutput<typeof ASSIGNMENT>>;
export type HomeworkResult = Readonly<v.InferOutput<typeof RESULT>>;
export type ResultWord = Readonly<v.InferOutput<typeof RESULT_WORD>>;
