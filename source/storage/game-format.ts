/** A saved game as its file holds it. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../engine/letters.ts';
import { TEAMS } from '../engine/match.ts';
import { ASSIGNMENT } from './classroom/formats.ts';
import { ENTRY, LANGUAGE, MOVES, ORIGIN, SAFE_TEXT, SETUP } from './round-format.ts';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

const HOMEWORK = v.object({
  assignment: ASSIGNMENT,
  /** The folder of the assignment's file, where the result goes too. */
  folder: v.string(),
  /** Another file for the result. `replaces` is the stamp of what stood there, if the pupil has let that go. */
  output: v.optional(v.object({ file: v.string(), replaces: v.optional(v.string()) })),
});

const MATCH = v.object({
  teams: v.pipe(v.array(SAFE_TEXT), v.minLength(TEAMS.min), v.maxLength(TEAMS.max)),
  /** The team that begins the first word. */
  first: COUNT,
  words: COUNT,
  language: LANGUAGE,
  accents: v.picklist(ACCENT_MODES),
  showsClues: v.boolean(),
  /** The list, and the words that were drawn from it. Without one, the teams type the words. */
  list: v.optional(v.object({ id: v.string(), name: SAFE_TEXT, title: SAFE_TEXT, entries: v.array(ENTRY) })),
});

const GAME_MOVES = v.array(
  v.variant('kind', [
    v.object({ kind: v.literal('dealt'), origin: ORIGIN, setup: SETUP, moves: MOVES }),
    v.object({ kind: v.literal('choice'), option: v.object({ code: v.literal('endMatch') }) }),
  ]),
);

export const SAVED_MODES = ['homework', 'match'] as const;

/** What is packed into the file, so that the words still to come cannot be read there. */
export const GAME = v.variant('mode', [
  v.object({ mode: v.literal('homework'), setup: HOMEWORK, moves: GAME_MOVES }),
  v.object({ mode: v.literal('match'), setup: MATCH, moves: GAME_MOVES }),
]);

export const GAME_FORMAT = {
  version: 1,
  schema: v.object({
    savedAt: v.number(),
    isOver: v.boolean(),
    data: v.string(),
  }),
};

export type HomeworkSetup = Readonly<v.InferOutput<typeof HOMEWORK>>;
export type MatchSetup = Readonly<v.InferOutput<typeof MATCH>>;
export type StoredGame = v.InferOutput<typeof GAME>;
export type GameFile = v.InferOutput<typeof GAME_FORMAT.schema>;
