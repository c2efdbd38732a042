/** The players on this computer, which are stored in `settings.json`. */

import { shortHash } from '../engine/random.ts';
import { UserError } from '../errors.ts';
import type { Home } from './home.ts';
import { JsonFile } from './json-file.ts';
import { findSettingsMigration } from './migrations/settings-v1.ts';
import {
  countRenames,
  DEFAULT_NAME,
  findPlayer,
  isDeleted,
  newPlayerId,
  type Player,
  type PlayerIdentity,
  parsePlayerName,
  parseRoster,
  type Roster,
  SETTINGS_FORMAT,
  type SettingsFile,
  toSettingsFile,
  withPlayer,
} from './roster.ts';
import { fallbackNotice, parseSetting } from './settings-schema.ts';

/** Keeps the first player with each name. */
function uniqueByName(players: readonly PlayerIdentity[]): PlayerIdentity[] {
  return players.filter((player) => findPlayer(players, player.name) === player);
}

/** Finds, switches and changes the players. */
export class PlayerStore {
  readonly #home: Home;
  readonly #file: JsonFile<SettingsFile>;
  readonly #findRecorded: () => readonly PlayerIdentity[];
  #cache: { readonly data: SettingsFile | undefined; readonly roster: Roster } | undefined;
  /**
   * The player that this process has pinned, as they were then. Without one, the current player is the stored choice.
   */
  #pinned: Player | undefined;
  #hasPlayerOverride = false;

  /** `findRecorded` returns the players who have rounds. They are recovered from there if `settings.json` is lost. */
  constructor(home: Home, findRecorded: () => readonly PlayerIdentity[]) {
    this.#home = home;
    this.#findRecorded = () => {
      const byId = new Map(findRecorded().map(({ id, name }) => [id, { id, name: parsePlayerName(name) }]));
      return [...byId.values()];
    };
    const findMigration = (value: unknown) =>
      findSettingsMigration(home, value, () => uniqueByName(this.#findRecorded()));
    this.#file = new JsonFile(home, 'settings.json', { ...SETTINGS_FORMAT, findMigration });
  }

  /** Returns the current player. It is the same object for as long as nothing changes. */
  current(): Player {
    return (this.#pinned && this.#find(this.#pinned.id)) ?? this.#roster().current;
  }

  /** Pins the current player for this process, so that a switch in another process has no effect here. */
  pinCurrent(): void {
    this.#pinned = this.current();
  }

  /** Returns the player with an id. Throws if they have been deleted. */
  get(id: string): Player {
    const player = this.#find(id) ?? this.all().find((other) => other.id === id);
    if (!player) throw new UserError({ code: 'playerDeleted' });
    return player;
  }

  /** Throws if the player with an id has been deleted. */
  requireNotDeleted(id: string): void {
    if (isDeleted(id, this.#roster())) throw new UserError({ code: 'playerDeleted' });
  }

  /** Whether `playAs` has chosen the player for this run. */
  get hasPlayerOverride(): boolean {
    return this.#hasPlayerOverride;
  }

  /** Returns every player. One who is known only from their rounds gets the current player's settings. */
  all(): Player[] {
    const { players } = this.#roster();
    const others = uniqueByName(this.#findUnlisted()).filter(
      ({ name }) => !players.some((player) => player.name === name),
    );
    return [...players, ...others.map((player) => this.#withCurrentSettings(player))];
  }

  /** Returns the player with a name. Throws if there is none, or if the name matches several in different cases. */
  require(name: string): Player {
    const matches = this.all().filter((other) => findPlayer([other], name));
    const player = findPlayer(matches, name);
    if (!player) throw new UserError({ code: 'noSuchPlayer', name });
    if (matches.length > 1 && player.name !== name) {
      throw new UserError({ code: 'ambiguousPlayer', name, names: matches.map((other) => other.name) });
    }
    return player;
  }

  /** Makes the player with a name the current one for this run. A new one is not stored until `savePlayerOverride`. */
  playAs(name: string): void {
    this.#pinned = this.#findOrCreate(name);
    this.#hasPlayerOverride = true;
  }

  /** Stores the player that `playAs` chose, if they are new. */
  savePlayerOverride(): void {
    const chosen = this.#hasPlayerOverride && this.#pinned;
    if (!chosen) return;
    const isNew = (roster: Roster): boolean =>
      !roster.players.some(({ id }) => id === chosen.id) && !isDeleted(chosen.id, roster);
    if (isNew(this.#roster())) this.#change((roster) => (isNew(roster) ? withPlayer(roster, chosen) : roster));
  }

  /** Changes the current player's settings. With a name, it switches to that player first, who may be new. */
  set({ name, ...changes }: { readonly name?: string } & Readonly<Record<string, unknown>>): void {
    const { current } = this.#change((roster) => {
      const player = { ...(name === undefined ? this.current() : this.#findOrCreate(name)), ...changes };
      return withPlayer(name === undefined ? roster : { ...roster, current: player }, player);
    });
    if (name === undefined) return;
    this.#pinned &&= current;
    this.#hasPlayerOverride = false;
  }

  /** Returns the stored players who match a predicate. */
  where(predicate: (player: Player) => boolean): Player[] {
    return this.#roster().players.filter(predicate);
  }

  /** Changes some settings of each player who matches a predicate. */
  setWhere(predicate: (player: Player) => boolean, changes: Readonly<Record<string, unknown>>): void {
    if (this.where(predicate).length === 0) return;
    this.#change((roster) =>
      this.where(predicate).reduce((changed, player) => withPlayer(changed, { ...player, ...changes }), roster),
    );
  }

  /** Renames a player. Their id stays the same, so they keep all their data. */
  rename(from: string, name: string): void {
    this.#change((roster) => {
      const player = this.require(from);
      const others = this.all().filter(({ id }) => id !== player.id);
      const namesake = name === player.name ? undefined : findPlayer(others, name);
      if (namesake) throw new UserError({ code: 'playerNameTaken', name: namesake.name });
      return withPlayer(roster, { ...player, name, renames: countRenames(player) + 1 });
    });
  }

  /**
   * Marks a player as deleted, so that `eraseDeletedPlayers` erases their data. If they were the current player, the
   * first remaining player takes over, or else a new one.
   */
  delete(id: string): void {
    this.#change((roster) => {
      const player = this.get(id);
      // If `settings.json` was lost, one name may have rounds under several ids.
      const namesakes = this.#findUnlisted().filter((other) => other.name === player.name && other.id !== id);
      const remaining = {
        ...roster,
        players: this.all().filter((other) => other.id !== id),
        deleted: [...roster.deleted, player, ...namesakes],
      };
      const next = remaining.players[0] ?? { id: newPlayerId(DEFAULT_NAME, remaining), name: DEFAULT_NAME };
      const current = roster.current.id === id ? next : roster.current;
      return withPlayer({ ...remaining, current }, current);
    });
  }

  /** Returns the deleted players whose data has not been erased yet. */
  pendingErasure(): readonly PlayerIdentity[] {
    return this.#roster().deleted;
  }

  /** Removes the names of the deleted players, once their data is erased. The caller must hold the lock. */
  markErased(): void {
    const roster = this.#roster();
    const erased = [...roster.erased, ...roster.deleted.map(({ id }) => shortHash(id))];
    this.#file.save(toSettingsFile({ ...roster, deleted: [], erased }, this.#file.read()));
  }

  #find(id: string): Player | undefined {
    const roster = this.#roster();
    if (isDeleted(id, roster)) return undefined;
    return roster.players.find((player) => player.id === id) ?? (this.#pinned?.id === id ? this.#pinned : undefined);
  }

  /** Returns the players who have rounds, but are neither in the file nor deleted. */
  #findUnlisted(): PlayerIdentity[] {
    const roster = this.#roster();
    const isListed = (id: string): boolean => roster.players.some((player) => player.id === id);
    return this.#findRecorded().filter(({ id }) => !isListed(id) && !isDeleted(id, roster));
  }

  #findOrCreate(name: string): Player {
    const roster = this.#roster();
    // An exact match avoids reading the history.
    const exact = roster.players.find((player) => player.name === name);
    if (exact) return exact;
    const players = this.all();
    return (
      findPlayer(players, name) ?? this.#withCurrentSettings({ id: newPlayerId(name, { ...roster, players }), name })
    );
  }

  /** Gives a new player the current player's settings, but not what that player chose in a mode. */
  #withCurrentSettings(identity: PlayerIdentity): Player {
    const { modeChoices: _, ...settings } = this.current();
    return { ...settings, ...identity };
  }

  #roster(): Roster {
    const data = this.#file.read();
    if (this.#cache && this.#cache.data === data) return this.#cache.roster;
    if (data && 'name' in data && parseSetting('name', data.name) === undefined) {
      this.#home.addNotice(fallbackNotice('name'));
    }
    this.#cache = { data, roster: parseRoster(data) };
    return this.#cache.roster;
  }

  #change(change: (roster: Roster) => Roster): Roster {
    return this.#home.change(() => {
      const roster = change(this.#roster());
      this.#file.save(toSettingsFile(roster, this.#file.read()));
      return roster;
    });
  }
}
