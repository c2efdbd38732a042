/** Who plays on this computer: `settings.json`. */
import { UserError } from '../errors.ts';
import type { Home } from './home.ts';
import { JsonFile } from './json-file.ts';
import { settingsMigration } from './migrations/settings-v1.ts';
import {
  DEFAULT_NAME,
  findPlayer,
  type Identity,
  nameOf,
  newPlayerId,
  type Player,
  type Roster,
  rosterOf,
  SETTINGS_FORMAT,
  type SettingsFile,
  settingsFileOf,
  withPlayer,
} from './roster.ts';
import { fallbackNotice, parseSetting } from './settings-schema.ts';

/** Finds, switches and changes the players. */
export class PlayerStore {
  readonly #home: Home;
  readonly #file: JsonFile<SettingsFile>;
  readonly #recorded: () => readonly Identity[];
  #latest: { readonly data: SettingsFile | undefined; readonly roster: Roster } | undefined;
  /** The player of this run, where that is not the stored choice. */
  #guest: Player | undefined;

  /** `recorded` gives those who have rounds. Through it, the loss of this file costs nobody their figures. */
  constructor(home: Home, recorded: () => readonly Identity[]) {
    this.#home = home;
    this.#recorded = () => {
      const byId = new Map(recorded().map(({ id, name }) => [id, { id, name: nameOf(name) }]));
      return [...byId.values()].filter((player, _, all) => findPlayer(all, player.name) === player);
    };
    const migration = (value: unknown) => settingsMigration(home, value, this.#recorded);
    this.#file = new JsonFile(home, 'settings.json', { ...SETTINGS_FORMAT, migration });
  }

  /** Who is playing. It is the same object for as long as nothing changes. */
  current(): Player {
    const { current, players } = this.#roster();
    return this.#guest ? (players.find(({ id }) => id === this.#guest?.id) ?? this.#guest) : current;
  }

  /** Whether `playAs` has named the player. */
  get hasGuest(): boolean {
    return this.#guest !== undefined;
  }

  /** Every player. One who is known only by their rounds has the current settings. */
  all(): Player[] {
    const { players, deleted } = this.#roster();
    const isKnown = ({ id, name }: Identity): boolean =>
      deleted.includes(id) || players.some((player) => player.id === id || player.name === name);
    const others = this.#recorded().filter((player) => !isKnown(player));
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

  /** Makes the player of that name the current one for this run. One who is new is not stored until `saveGuest`. */
  playAs(name: string): void {
    this.#guest = this.#findOrMake(name);
  }

  /** Stores the player that `playAs` named, if they are new. */
  saveGuest(): void {
    const guest = this.#guest;
    const isNew = ({ players }: Roster): boolean => !players.some(({ id }) => id === guest?.id);
    if (guest && isNew(this.#roster())) this.#change((roster) => (isNew(roster) ? withPlayer(roster, guest) : roster));
  }

  /** Changes the current player's settings. With a name, it switches to that player first, who may be new. */
  set({ name, ...changes }: { readonly name?: string } & Readonly<Record<string, unknown>>): void {
    this.#change((roster) => {
      const player = { ...(name === undefined ? this.current() : this.#findOrMake(name)), ...changes };
      return withPlayer(name === undefined ? roster : { ...roster, current: player }, player);
    });
    if (name !== undefined) this.#guest = undefined;
  }

  /** Gives some settings to each player who passes a test, and says who they were. */
  setWhere(test: (player: Player) => boolean, changes: Readonly<Record<string, unknown>>): string[] {
    const chosen = ({ players }: Roster): Player[] => players.filter(test);
    const ids = chosen(this.#roster()).map(({ id }) => id);
    if (ids.length > 0) {
      this.#change((roster) => chosen(roster).reduce((now, each) => withPlayer(now, { ...each, ...changes }), roster));
    }
    return ids;
  }

  /** Renames a player, who keeps their id and so all that is theirs. */
  rename(from: string, name: string): void {
    this.#change((roster) => {
      const player = this.require(from);
      const others = this.all().filter(({ id }) => id !== player.id);
      const twin = name === player.name ? undefined : findPlayer(others, name);
      if (twin) throw new UserError({ code: 'playerNameTaken', name: twin.name });
      return withPlayer(roster, { ...player, name });
    });
  }

  /** Deletes a player. If they were playing, the first of the others is, or else a new player. */
  delete(id: string): void {
    this.#change((roster) => {
      const left = { players: this.all().filter((player) => player.id !== id), deleted: [...roster.deleted, id] };
      const next = left.players[0] ?? { id: newPlayerId(DEFAULT_NAME, left), name: DEFAULT_NAME };
      const current = roster.current.id === id ? next : roster.current;
      return withPlayer({ ...left, current }, current);
    });
  }

  #findOrMake(name: string): Player {
    const { players, deleted } = this.#roster();
    // An exact match needs no look at the history.
    const exact = players.find((player) => player.name === name);
    if (exact) return exact;
    const all = this.all();
    return findPlayer(all, name) ?? { ...this.current(), id: newPlayerId(name, { players: all, deleted }), name };
  }

  #roster(): Roster {
    const data = this.#file.read();
    if (this.#latest && this.#latest.data === data) return this.#latest.roster;
    if (data && 'name' in data && parseSetting('name', data.name) === undefined) {
      this.#home.addNotice(fallbackNotice('name'));
    }
    this.#latest = { data, roster: rosterOf(data) };
    return this.#latest.roster;
  }

  #change(change: (roster: Roster) => Roster): void {
    this.#home.change(() => this.#file.save(settingsFileOf(change(this.#roster()), this.#file.read())));
  }
}
