/** Converts between `settings.json` and the roster of players, and has the rules for their names and ids. */
import * as v from 'valibot';
import { shortHash } from '../engine/random.ts';
import { parseSetting, SETTING_DEFINITIONS, SETTING_KEYS } from './settings-schema.ts';

const PLAYER = v.looseObject({ id: v.string(), name: v.string() });

/**
 * The format of `settings.json`. Its top-level setting keys are not validated here, so that one bad value does not
 * invalidate the file.
 */
export const SETTINGS_FORMAT = {
  version: 2,
  schema: v.looseObject({
    /** The id of the player whose settings were saved as the top-level keys. */
    current: v.optional(v.string()),
    players: v.array(PLAYER),
    /** The ids of deleted players whose data has not been erased yet. Until then, they also stay in `players`. */
    deleted: v.array(v.string()),
    erased: v.optional(v.array(v.string())),
  }),
};

export type SettingsFile = v.InferOutput<typeof SETTINGS_FORMAT.schema>;

/** A player's id, which stored rounds and results refer to, and their name. */
export interface PlayerIdentity {
  readonly id: string;
  readonly name: string;
}

/** A player with their settings as stored, which have not been validated. */
export type Player = PlayerIdentity & Readonly<Record<string, unknown>>;

/** Throws if the player with an id has been deleted. Each save of a player's data calls it under the lock. */
export type PlayerCheck = (playerId: string) => void;

/** All the players. */
export interface Roster {
  readonly current: Player;
  /** Includes the current player. */
  readonly players: readonly Player[];
  /** Deleted players whose data has not been erased yet. */
  readonly deleted: readonly PlayerIdentity[];
  /**
   * The hashed ids of players whose data has been erased. A process that is still running must not save under one of
   * them.
   */
  readonly erased: readonly string[];
}

/** The `deleted` and `erased` fields of a roster in which nobody has been deleted. */
export const NOBODY_DELETED = { deleted: [], erased: [] } as const;

export const DEFAULT_NAME = String(SETTING_DEFINITIONS.name.default);

/** Returns a stored name cleaned for display, or the default name if it is invalid. */
export function parsePlayerName(stored: unknown): string {
  return String(parseSetting('name', stored) ?? DEFAULT_NAME);
}

/** Returns how often a player has been renamed. */
export function countRenames({ renames }: Player): number {
  return typeof renames === 'number' ? renames : 0;
}

/** Finds the player with exactly this name, or else one whose name differs only in case. */
export function findPlayer<T extends PlayerIdentity>(players: readonly T[], name: string): T | undefined {
  return (
    players.find((player) => player.name === name) ??
    players.find((player) => player.name.toLowerCase() === name.toLowerCase())
  );
}

/** Returns whether an id belongs to a deleted player. */
export function isDeleted(id: string, { deleted, erased }: Pick<Roster, 'deleted' | 'erased'>): boolean {
  return deleted.some((player) => player.id === id) || erased.includes(shortHash(id));
}

/**
 * Returns the id for a new player: their name, plus a number if another player has had that id. So the names in version
 * 1's results are valid ids, and two processes that add the same name at once add only one player.
 */
export function newPlayerId(name: string, roster: Omit<Roster, 'current'>): string {
  const isTaken = (id: string): boolean => roster.players.some((player) => player.id === id) || isDeleted(id, roster);
  let id = name;
  for (let number = 2; isTaken(id); number++) id = `${name}#${number}`;
  return id;
}

/** Returns the roster with a player replaced or added. */
export function withPlayer(roster: Roster, player: Player): Roster {
  const index = roster.players.findIndex(({ id }) => id === player.id);
  return {
    ...roster,
    current: roster.current.id === player.id ? player : roster.current,
    players: index < 0 ? [...roster.players, player] : roster.players.with(index, player),
  };
}

/** Returns only the entries of an object whose keys are settings. */
function pickSettings(object: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([key]) => isSettingKey(key)));
}

/** Returns only the entries of an object whose keys are not settings. */
function omitSettings(object: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !isSettingKey(key)));
}

function isSettingKey(key: string): boolean {
  return SETTING_KEYS.some((setting) => setting === key);
}

/** Returns the current player's settings, taking into account edits to the file's top-level keys. */
function mergeTopLevelSettings(player: Player, file: SettingsFile): Record<string, unknown> {
  const previousPlayer = file.players.find(({ id }) => id === file.current);
  if (!previousPlayer || previousPlayer.id === player.id) return pickSettings(file);
  // Someone has edited `name` in the file. The keys that they left unchanged still hold the previous player's settings.
  const edited = Object.entries(pickSettings(file)).filter(([key, value]) => value !== previousPlayer[key]);
  return { ...pickSettings(player), ...Object.fromEntries(edited) };
}

/**
 * Builds the roster from the file. The top-level `name` selects the current player, and the other top-level keys
 * override that player's settings.
 */
export function parseRoster(file: SettingsFile = { players: [], deleted: [] }): Roster {
  const all = file.players.map((player) => ({ ...player, name: parsePlayerName(player.name) }));
  const stored = {
    players: all.filter(({ id }) => !file.deleted.includes(id)),
    deleted: file.deleted.map((id) => ({ id, name: all.find((player) => player.id === id)?.name ?? id })),
    erased: file.erased ?? [],
  };
  const name = parsePlayerName(file.name);
  const known = findPlayer(stored.players, name);
  const current = known
    ? { ...omitSettings(known), ...mergeTopLevelSettings(known, file), id: known.id, name: known.name }
    : { ...pickSettings(file), id: newPlayerId(name, stored), name };
  return withPlayer({ ...stored, current }, current);
}

/** Returns the file's content for a roster. Keys in the previous content that this release does not know are kept. */
export function toSettingsFile({ current, players, deleted, erased }: Roster, previous: object = {}): SettingsFile {
  return {
    ...pickSettings(current),
    ...omitSettings(previous),
    current: current.id,
    players: [...players, ...deleted.map(({ id, name }) => ({ id, name }))],
    deleted: deleted.map(({ id }) => id),
    ...(erased.length > 0 && { erased: [...erased] }),
  };
}
