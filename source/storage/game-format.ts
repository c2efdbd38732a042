/** The format of a saved game's file. Each mode supplies the schemas of its own set-up and options. */
import * as v from 'valibot';
import type { Gift, Move, Setup as RoundSetup } from '../engine/round.ts';
import { SAFE_TEXT } from '../words/schemas.ts';
import { type GameFormat, isKnownMode, type ModeFormat } from './mode-format.ts';
import { COUNT, GIFTS, MOVES, ORIGIN, type Origin, SETUP } from './round-format.ts';

/** One move of a saved game: a whole round, a chosen option, or seconds that have passed. */
export type StoredMove<Option> =
  | {
      readonly kind: 'dealt';
      readonly origin: Origin;
      readonly setup: RoundSetup;
      readonly moves: readonly Move[];
      readonly gifts?: readonly Gift[];
      readonly refusedWords?: readonly string[];
    }
  | { readonly kind: 'choice'; readonly option: Option }
  | { readonly kind: 'time'; readonly seconds: number };

/** The content of a saved game. It is packed into the file's `data`, so that the coming words cannot be read there. */
export interface StoredGame<Setup = unknown, Option = unknown> {
  readonly mode: string;
  readonly setup: Setup;
  readonly moves: readonly StoredMove<Option>[];
}

/** Builds the schema of a `StoredGame` of the named mode. */
export function createGameSchema<Setup, Option>(
  modeName: string,
  format: GameFormat<Setup, Option>,
  modes: readonly ModeFormat[],
): v.GenericSchema<unknown, StoredGame<Setup, Option>> {
  const origin = v.pipe(
    ORIGIN,
    v.check(({ mode }) => isKnownMode(modes, mode)),
  );
  const move = v.variant('kind', [
    v.object({
      kind: v.literal('dealt'),
      origin,
      setup: SETUP,
      moves: MOVES,
      gifts: v.optional(GIFTS),
      refusedWords: v.optional(v.array(SAFE_TEXT)),
    }),
    v.object({ kind: v.literal('choice'), option: format.option ?? v.never() }),
    v.object({ kind: v.literal('time'), seconds: COUNT }),
  ]);
  return v.object({ mode: v.literal(modeName), setup: format.setup, moves: v.array(move) });
}

/** The file around the packed game. Version 2 adds charms and optional keys, so version 1 reads as it is. */
export const GAME_FILE_FORMAT = {
  version: 2,
  schema: v.object({
    savedAt: v.number(),
    isOver: v.boolean(),
    data: v.string(),
  }),
};

export type GameFile = v.InferOutput<typeof GAME_FILE_FORMAT.schema>;
