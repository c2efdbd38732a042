/** The players as `settings.json` holds them, and the rules of their names and ids. */
import * as v from 'valibot';
import { shortHash } from './ids.ts';
import { parseSetting, SETTING_DEFINITIONS, SETTING_KEYS } from './settings-schema.ts';

const PLAYER = v.looseObject({ id: v.string(), name: v.string() });

/** The flat keys are not checked here, because one bad setting must not cost the others. */
export const SETTINGS_FORMAT = {
  version: 2,
  schema: v.looseObject({
    /** The id of the player whose settings the flat keys were when they were saved. */
    current: v.optional(v.string()),
    players: v.array(PLAYER),
    /** The ids of deleted players whose data is still to be erased. Until it is, they stay in `players` too. */
    deleted: v.array(v.string()),
    erased: v.optional(v.array(v.string())),
  }),
};

export type SettingsFile = v.InferOutput<typeof SETTINGS_FORMAT.schema>;

/** What results know a player by, and what people do. */
export interface PlayerIdentity {
  readonly id: string;
  readonly name: string;
}

/** A player with their settings, which are as stored and not yet checked. */
export type Player = PlayerIdentity & Readonly<Record<string, unknown>>;

/** Throws if the player with an id has been deleted. Each save of a player's data calls it under the lock. */
export type PlayerCheck = (playerId: string) => void;

export interface Roster {
  readonly current: Player;
  /** The current player is among them. */
  readonly players: readonly Player[];
  /** Deleted players whose data is still to be erased. */
  readonly deleted: readonly PlayerIdentity[];
  /** The hashed ids of those whose data is gone. A window that is still open must not save under one again. */
  readonly erased: readonly string[];
}

/** A roster's part for a folder in which nobody has been deleted. */
export const NOBODY_DELETED = { deleted: [], erased: [] } as const;

export const DEFAULT_NAME = String(SETTING_DEFINITIONS.name.default);

/** A stored name as it is safe to show. */
export function parsePlayerName(stored: unknown): string {
  return String(parseSetting('name', stored) ?? DEFAULT_NAME);
}

/** How often a player has been renamed. */
export function countRenames({ renames }: Player): number {
  return typeof renames === 'number' ? renames : 0;
}

/** The player of exactly that name, or else one who has it in another case. */
export function findPlayer<T extends PlayerIdentity>(players: readonly T[], name: string): T | undefined {
  return (
    players.find((player) => player.name === name) ??
    players.find((player) => player.name.toLowerCase() === name.toLowerCase())
  );
}

/** Whether an id was that of a player who has been deleted. */
export function isDeleted(id: string, { deleted, erased }: Pick<Roster, 'deleted' | 'erased'>): boolean {
  return deleted.some((player) => player.id === id) || erased.includes(shortHash(id));
}

/**
 * The id for a new player: their first name, with a number if another player has had that id. So the names in version
 * 1's results are ids as they stand, and two copies that add the same name at once add one player.
 */
export function newPlayerId(name: string, roster: Omit<Roster, 'current'>): string {
  const isTaken = (id: string): boolean => roster.players.some((player) => player.id === id) || isDeleted(id, roster);
  let id = name;
  for (let number = 2; isTaken(id); number++) id = `${name}#${number}`;
  return id;
}

/** The roster with a player changed or added. */
export function withPlayer(roster: Roster, player: Player): Roster {
  const at = roster.players.findIndex(({ id }) => id === player.id);
  return {
    ...roster,
    current: roster.current.id === player.id ? player : roster.current,
    players: at < 0 ? [...roster.players, player] : roster.players.with(at, player),
  };
}

/** An object's settings, or all that it has besides them. */
function part(object: object, areSettings: boolean): Record<string, unknown> {
  const isSetting = (key: string): boolean => SETTING_KEYS.some((setting) => setting === key);
  return Object.fromEntries(Object.entries(object).filter(([key]) => isSetting(key) === areSettings));
}

/** A player's settings under a file's flat keys. */
function settingsOf(player: Player, file: SettingsFile): Record<string, unknown> {
  const before = file.players.find(({ id }) => id === file.current);
  if (!before || before.id === player.id) return part(file, true);
  // Someone has typed this player's name into the file. The keys that they left as they stood are the other player's.
  const edited = Object.entries(part(file, true)).filter(([key, value]) => value !== before[key]);
  return { ...part(player, true), ...Object.fromEntries(edited) };
}

/** The roster in a file. The flat `name` says who is playing, and the other flat keys overrule that player's own. */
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
    ? { ...part(known, false), ...settingsOf(known, file), id: known.id, name: known.name }
    : { ...part(file, true), id: newPlayerId(name, stored), name };
  return withPlayer({ ...stored, current }, current);
}

/** The file for a roster. Keys of the old file that this release does not know survive. */
export function toSettingsFile({ current, players, deleted, erased }: Roster, old: object = {}): SettingsFile {
  return {
    ...part(current, true),
    ...part(old, false),
    current: current.id,
    players: [...players, ...deleted.map(({ id, name }) => ({ id, name }))],
    deleted: deleted.map(({ id }) => id),
    ...(erased.length > 0 && { erased: [...erased] }),
  };
}
