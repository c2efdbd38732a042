/** Who plays on this computer: `settings.json`. */
import { UserError } from '../errors.ts';
import type { Home } from './home.ts';
import { shortHash } from './ids.ts';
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

/** The first of the players with each name. */
function onePerName(players: readonly PlayerIdentity[]): PlayerIdentity[] {
  return players.filter((player) => findPlayer(players, player.name) === player);
}

/** Finds, switches and changes the players. */
export class PlayerStore {
  readonly #home: Home;
  readonly #file: JsonFile<SettingsFile>;
  readonly #recorded: () => readonly PlayerIdentity[];
  #latest: { readonly data: SettingsFile | undefined; readonly roster: Roster } | undefined;
  /** This window's player, as they were when they were chosen. Without one, it follows the stored choice. */
  #own: Player | undefined;
  #hasPlayerOverride = false;

  /** `recorded` gives those who have rounds. Through it, the loss of this file costs nobody their figures. */
  constructor(home: Home, recorded: () => readonly PlayerIdentity[]) {
    this.#home = home;
    this.#recorded = () => {
      const byId = new Map(recorded().map(({ id, name }) => [id, { id, name: parsePlayerName(name) }]));
      return [...byId.values()];
    };
    const findMigration = (value: unknown) => findSettingsMigration(home, value, () => onePerName(this.#recorded()));
    this.#file = new JsonFile(home, 'settings.json', { ...SETTINGS_FORMAT, findMigration });
  }

  /** Who is playing. It is the same object for as long as nothing changes. */
  current(): Player {
    return (this.#own && this.#find(this.#own.id)) ?? this.#roster().current;
  }

  /** Keeps the current player for this window, whoever another window switches to. */
  pinCurrent(): void {
    this.#own = this.current();
  }

  /** The player with an id, as they are now. Throws if they have been deleted. */
  get(id: string): Player {
    const player = this.#find(id) ?? this.all().find((each) => each.id === id);
    if (!player) throw new UserError({ code: 'playerDeleted' });
    return player;
  }

  /** Throws if the player with an id has been deleted. */
  requireNotDeleted(id: string): void {
    if (isDeleted(id, this.#roster())) throw new UserError({ code: 'playerDeleted' });
  }

  /** Whether `playAs` has named the player. */
  get hasPlayerOverride(): boolean {
    return this.#hasPlayerOverride;
  }

  /** Every player. One who is known only by their rounds has the current settings. */
  all(): Player[] {
    const { players } = this.#roster();
    const others = onePerName(this.#unlisted()).filter(({ name }) => !players.some((player) => player.name === name));
    return [...players, ...others.map((player) => ({ ...this.current(), ...player }))];
  }

  /** The player of that name. Throws if there is none, or if it could be either of two. */
  require(name: string): Player {
    const alike = this.all().filter((each) => findPlayer([each], name));
    const player = findPlayer(alike, name);
    if (!player) throw new UserError({ code: 'noSuchPlayer', name });
    if (alike.length > 1 && player.name !== name) {
      throw new UserError({ code: 'ambiguousPlayer', name, names: alike.map((each) => each.name) });
    }
    return player;
  }

  /** Makes the player of that name the current one for this run. One who is new is not stored until `savePlayerOverride`. */
  playAs(name: string): void {
    this.#own = this.#findOrMake(name);
    this.#hasPlayerOverride = true;
  }

  /** Stores the player that `playAs` named, if they are new. */
  savePlayerOverride(): void {
    const guest = this.#hasPlayerOverride && this.#own;
    if (!guest) return;
    const isNew = (roster: Roster): boolean =>
      !roster.players.some(({ id }) => id === guest.id) && !isDeleted(guest.id, roster);
    if (isNew(this.#roster())) this.#change((roster) => (isNew(roster) ? withPlayer(roster, guest) : roster));
  }

  /** Changes the current player's settings. With a name, it switches to that player first, who may be new. */
  set({ name, ...changes }: { readonly name?: string } & Readonly<Record<string, unknown>>): void {
    const { current } = this.#change((roster) => {
      const player = { ...(name === undefined ? this.current() : this.#findOrMake(name)), ...changes };
      return withPlayer(name === undefined ? roster : { ...roster, current: player }, player);
    });
    if (name === undefined) return;
    this.#own &&= current;
    this.#hasPlayerOverride = false;
  }

  /** The stored players who pass a test. */
  where(test: (player: Player) => boolean): Player[] {
    return this.#roster().players.filter(test);
  }

  /** Gives some settings to each player who passes a test. */
  setWhere(test: (player: Player) => boolean, changes: Readonly<Record<string, unknown>>): void {
    if (this.where(test).length === 0) return;
    this.#change((roster) => this.where(test).reduce((now, each) => withPlayer(now, { ...each, ...changes }), roster));
  }

  /** Renames a player, who keeps their id and so all that is theirs. */
  rename(from: string, name: string): void {
    this.#change((roster) => {
      const player = this.require(from);
      const others = this.all().filter(({ id }) => id !== player.id);
      const twin = name === player.name ? undefined : findPlayer(others, name);
      if (twin) throw new UserError({ code: 'playerNameTaken', name: twin.name });
      return withPlayer(roster, { ...player, name, renames: countRenames(player) + 1 });
    });
  }

  /**
   * Deletes a player, whose data is then still to be erased. If they were playing, the first of the others is, or else a
   * new player.
   */
  delete(id: string): void {
    this.#change((roster) => {
      const player = this.get(id);
      // After a loss of this file, one name may have rounds under several ids.
      const twins = this.#unlisted().filter((each) => each.name === player.name && each.id !== id);
      const left = {
        ...roster,
        players: this.all().filter((each) => each.id !== id),
        deleted: [...roster.deleted, player, ...twins],
      };
      const next = left.players[0] ?? { id: newPlayerId(DEFAULT_NAME, left), name: DEFAULT_NAME };
      const current = roster.current.id === id ? next : roster.current;
      return withPlayer({ ...left, current }, current);
    });
  }

  /** The deleted players whose data is still to be erased. */
  pendingErasure(): readonly PlayerIdentity[] {
    return this.#roster().deleted;
  }

  /** Forgets the names of deleted players, once their data is gone. It must run under the lock. */
  markErased(): void {
    const roster = this.#roster();
    const erased = [...roster.erased, ...roster.deleted.map(({ id }) => shortHash(id))];
    this.#file.save(toSettingsFile({ ...roster, deleted: [], erased }, this.#file.read()));
  }

  #find(id: string): Player | undefined {
    const roster = this.#roster();
    if (isDeleted(id, roster)) return undefined;
    return roster.players.find((player) => player.id === id) ?? (this.#own?.id === id ? this.#own : undefined);
  }

  /** Those who have rounds, but are neither in the file nor deleted. */
  #unlisted(): PlayerIdentity[] {
    const roster = this.#roster();
    const isListed = (id: string): boolean => roster.players.some((player) => player.id === id);
    return this.#recorded().filter(({ id }) => !isListed(id) && !isDeleted(id, roster));
  }

  #findOrMake(name: string): Player {
    const roster = this.#roster();
    // An exact match needs no look at the history.
    const exact = roster.players.find((player) => player.name === name);
    if (exact) return exact;
    const players = this.all();
    return findPlayer(players, name) ?? { ...this.current(), id: newPlayerId(name, { ...roster, players }), name };
  }

  #roster(): Roster {
    const data = this.#file.read();
    if (this.#latest && this.#latest.data === data) return this.#latest.roster;
    if (data && 'name' in data && parseSetting('name', data.name) === undefined) {
      this.#home.addNotice(fallbackNotice('name'));
    }
    this.#latest = { data, roster: parseRoster(data) };
    return this.#latest.roster;
  }

  #change(change: (roster: Roster) => Roster): Roster {
    return this.#home.change(() => {
      const roster = change(this.#roster());
      this.#file.save(toSettingsFile(roster, this.#file.read()));
      return roster;
    });
  }
}
