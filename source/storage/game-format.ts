/** A saved game as its file holds it. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../engine/letters.ts';
import { TEAMS } from '../engine/match.ts';
import { CHARM_NAMES } from '../engine/quest/charms.ts';
import { DIFFICULTIES } from '../engine/rules.ts';
import { ASSIGNMENT } from './classroom/formats.ts';
import { COUNT, ENTRY, GIFTS, LANGUAGE, MOVES, ORIGIN, SAFE_TEXT, SETUP } from './round-format.ts';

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

const SPRINT = v.object({ seed: SAFE_TEXT, difficulty: v.picklist(DIFFICULTIES), language: LANGUAGE });

const LETTERS = v.array(SAFE_TEXT);

const QUEST = v.object({
  ...SPRINT.entries,
  hearts: COUNT,
  forks: v.array(v.array(v.intersect([ENTRY, v.object({ topic: SAFE_TEXT, title: SAFE_TEXT })]))),
  host: v.array(ENTRY),
  letters: v.object({ vowel: LETTERS, consonant: LETTERS, rare: LETTERS }),
});

const OPTION = v.variant('code', [
  v.object({ code: v.picklist(['endMatch', 'goOn']) }),
  v.object({ code: v.literal('path'), side: COUNT, title: SAFE_TEXT, shape: SAFE_TEXT, bounty: COUNT }),
  v.object({ code: v.literal('buyCharm'), charm: v.picklist(CHARM_NAMES), price: COUNT, lacks: COUNT }),
  v.object({ code: v.literal('buyHeart'), price: COUNT, lacks: COUNT }),
]);

const GAME_MOVES = v.array(
  v.variant('kind', [
    v.object({ kind: v.literal('dealt'), origin: ORIGIN, setup: SETUP, moves: MOVES, gifts: v.optional(GIFTS) }),
    v.object({ kind: v.literal('choice'), option: OPTION }),
    v.object({ kind: v.literal('time'), seconds: COUNT }),
  ]),
);

export const SAVED_MODES = ['homework', 'match', 'quest', 'sprint'] as const;

/** What is packed into the file, so that the words still to come cannot be read there. */
export const GAME = v.variant('mode', [
  v.object({ mode: v.literal('homework'), setup: HOMEWORK, moves: GAME_MOVES }),
  v.object({ mode: v.literal('match'), setup: MATCH, moves: GAME_MOVES }),
  v.object({ mode: v.literal('quest'), setup: QUEST, moves: GAME_MOVES }),
  v.object({ mode: v.literal('sprint'), setup: SPRINT, moves: GAME_MOVES }),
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
export type SprintSetup = Readonly<v.InferOutput<typeof SPRINT>>;
export type StoredGame = v.InferOutput<typeof GAME>;
export type GameFile = v.InferOutput<typeof GAME_FORMAT.schema>;
