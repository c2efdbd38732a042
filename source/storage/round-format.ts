/** The schemas of a saved round. Saved games and the history use some of them too. */
import * as v from 'valibot';
import { ACCENT_MODES } from '../engine/letters.ts';
import { ACTION_KINDS, type Gift, GUESS_KINDS, type Move, PROMPTS, type Setup } from '../engine/round.ts';
import { DIFFICULTIES, RULE_NAMES } from '../engine/rules.ts';
import { printable } from '../words/entry.ts';
import { ALTERNATIVES, ANSWER, LANGUAGE, SAFE_TEXT } from '../words/schemas.ts';
import { isRanked, keepWordsOfFirstShape } from './migrations/rounds-v1.ts';

/** A whole number that is not negative. */
export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A round's `Setup`, without the keyboard, which is looked up from the language. */
export const SETUP = v.object({
  words: v.pipe(v.array(ANSWER), v.nonEmpty(), v.transform(keepWordsOfFirstShape)),
  written: v.optional(v.array(v.object({ word: SAFE_TEXT, answer: SAFE_TEXT, alternatives: ALTERNATIVES }))),
  clue: v.nullable(SAFE_TEXT),
  freeClue: v.boolean(),
  noHints: v.optional(v.boolean()),
  clueSale: v.optional(v.object({ price: COUNT, coins: COUNT })),
  prompt: v.optional(v.picklist(PROMPTS)),
  rules: v.picklist(RULE_NAMES),
  difficulty: v.picklist(DIFFICULTIES),
  accents: v.picklist(ACCENT_MODES),
  lives: v.pipe(v.number(), v.integer(), v.minValue(1)),
  language: LANGUAGE,
});

/** A round's moves. */
export const MOVES = v.array(
  v.union([
    v.object({ kind: v.picklist(GUESS_KINDS), text: v.pipe(v.string(), v.transform(printable)) }),
    v.object({ kind: v.picklist(ACTION_KINDS) }),
  ]),
);

/** What a game gave the player during a round. */
export const GIFTS = v.array(
  v.object({
    after: COUNT,
    letters: v.optional(v.array(SAFE_TEXT)),
    lives: v.optional(COUNT),
    penalty: v.optional(COUNT),
    clue: v.optional(SAFE_TEXT),
    charm: v.optional(SAFE_TEXT),
    coins: v.optional(COUNT),
    combo: v.optional(COUNT),
    multiplier: v.optional(COUNT),
    factor: v.optional(COUNT),
  }),
);

const STORED_ORIGIN = v.object({
  id: v.string(),
  playerId: v.string(),
  /** The player's name when the round began. */
  player: SAFE_TEXT,
  mode: v.string(),
  /** Whether the result goes into the history. */
  counts: v.boolean(),
  /** Whether it also counts for the winning streak and the records. */
  ranked: v.optional(v.boolean()),
  /** The category or list that the word came from: its id, its name when the round began, and its title on screen. */
  listId: v.string(),
  list: SAFE_TEXT,
  title: SAFE_TEXT,
  deck: v.optional(SAFE_TEXT),
  /** The name of the list that was picked in Topics, so that Continue goes on with it. */
  topic: v.optional(SAFE_TEXT),
  /** A daily word's date. */
  date: v.optional(SAFE_TEXT),
  /** When the round was dealt, in milliseconds since 1970. */
  dealtAt: v.optional(v.number()),
});

/** A round's `Origin`. */
export const ORIGIN = v.pipe(
  STORED_ORIGIN,
  v.transform((origin) => ({ ...origin, ranked: isRanked(origin) })),
);

/** Where a round came from, and how its result is recorded. */
export type Origin = Readonly<v.InferOutput<typeof ORIGIN>>;

/** What is saved of a round, and is enough to replay it. */
export interface SavedRound {
  readonly origin: Origin;
  readonly setup: Setup;
  readonly moves: readonly Move[];
  /** Only a quest's round has gifts. Such a round is saved on its own only while the history cannot be written. */
  readonly gifts?: readonly Gift[];
}

/** The format of a file in `rounds/`. */
export const ROUND_FORMAT = {
  version: 2,
  schema: v.object({
    savedAt: v.number(),
    /** The id of the process that saved the round, and the `hostId` of its computer. */
    pid: v.nullable(v.number()),
    host: v.optional(v.string()),
    origin: ORIGIN,
    setup: SETUP,
    moves: MOVES,
    gifts: v.optional(GIFTS),
  }),
};

export type StoredRound = v.InferOutput<typeof ROUND_FORMAT.schema>;
