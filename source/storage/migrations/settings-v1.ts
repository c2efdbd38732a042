/** Migrates version 1 of `settings.json`, which had one set of settings for every name that played. */
import * as v from 'valibot';
import type { Home } from '../home.ts';
import type { Migration } from '../json-file.ts';
import {
  NOBODY_DELETED,
  newPlayerId,
  type PlayerIdentity,
  parseRoster,
  type SettingsFile,
  toSettingsFile,
  withPlayer,
} from '../roster.ts';
import { backUp } from './backup.ts';

const VERSION_1 = v.looseObject({ version: v.optional(v.literal(1)) });

/**
 * Returns the migration for a parsed `settings.json` of version 1. Each name that has played becomes a player, with its
 * exact spelling and a copy of the shared settings.
 */
export function findSettingsMigration(
  home: Home,
  value: unknown,
  findRecorded: () => readonly PlayerIdentity[],
): Migration<SettingsFile> | undefined {
  if (!v.is(VERSION_1, value)) return undefined;
  const convert = (): SettingsFile => {
    backUp(home, 'settings.json', 1);
    const { current: shared } = parseRoster({ ...value, players: [], deleted: [] });
    const others = findRecorded().map((player) => ({ ...shared, ...player }));
    const id = others.find(({ name }) => name === shared.name)?.id;
    const current = { ...shared, id: id ?? newPlayerId(shared.name, { players: others, ...NOBODY_DELETED }) };
    const roster = withPlayer({ current, players: others, ...NOBODY_DELETED }, current);
    return toSettingsFile(roster, value);
  };
  return { convert };
}
