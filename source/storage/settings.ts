/** Validated access to the players' settings. */
import type { Home } from './home.ts';
import type { PlayerStore } from './players.ts';
import type { Player } from './roster.ts';
import { DEFAULT_SETTINGS, fallbackNotice, parseSetting, SETTING_KEYS, type Settings } from './settings-schema.ts';

/** Reads and changes the settings. */
export class SettingsStore {
  readonly #home: Home;
  readonly #players: PlayerStore;
  readonly #parsed = new WeakMap<Player, Settings>();

  constructor(home: Home, players: PlayerStore) {
    this.#home = home;
    this.#players = players;
  }

  /** Returns the current player's settings. An invalid value falls back to its default, with a notice. */
  get(): Settings {
    return this.#parseCached(this.#players.current());
  }

  /** Returns the settings of the player with an id. Throws if they have been deleted. */
  of(playerId: string): Settings {
    return this.#parseCached(this.#players.get(playerId));
  }

  /** Saves some settings, and leaves the rest as they are. A `name` switches to that player first. */
  set(changes: Partial<Settings>): void {
    this.#players.set(changes);
  }

  /** Resets the current player's settings to their defaults, except for the name. */
  reset(): void {
    this.set({ ...DEFAULT_SETTINGS, name: undefined });
  }

  #parseCached(player: Player): Settings {
    const settings = this.#parsed.get(player) ?? this.#parse(player);
    this.#parsed.set(player, settings);
    return settings;
  }

  #parse(player: Player): Settings {
    const pairs = SETTING_KEYS.map((key) => {
      const value = key in player ? parseSetting(key, player[key]) : DEFAULT_SETTINGS[key];
      if (value === undefined) this.#home.addNotice(fallbackNotice(key));
      return [key, value ?? DEFAULT_SETTINGS[key]];
    });
    return Object.fromEntries(pairs) as Settings;
  }
}
