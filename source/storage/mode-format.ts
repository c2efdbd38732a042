/** What storage needs to know about a game mode. The store is given one of these for each mode when it is opened. */
import type * as v from 'valibot';
import type { GameRun, Ranking } from '../engine/records.ts';

/** The schemas for a mode whose whole game is saved in `games/`. */
export interface GameFormat<Setup = unknown, Option = unknown> {
  readonly setup: v.GenericSchema<unknown, Setup>;
  /** The options that the player can choose between rounds, if the mode offers any. */
  readonly option?: v.GenericSchema<unknown, Option>;
  /** Whether a player can have several saved games of the mode, each with an id. Otherwise they have at most one. */
  readonly hasIds?: boolean;
}

/** How a mode's best runs are kept in `records.json`. */
export interface RecordsFormat<ModeRun extends GameRun = GameRun> extends Ranking<ModeRun> {
  /** The key of the mode's runs in the file. */
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, ModeRun>;
}

/** The stored name of a mode, and the formats of its stored data. */
export interface ModeFormat {
  readonly name: string;
  readonly savedGame?: GameFormat;
  readonly records?: RecordsFormat;
}

/** Returns whether a stored name is that of one of the modes. Data of any other mode cannot be used. */
export function isKnownMode(modes: readonly ModeFormat[], name: string): boolean {
  return modes.some((mode) => mode.name === name);
}
