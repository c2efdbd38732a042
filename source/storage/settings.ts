/** Validated access to the players' settings. */
import type { Home } from './home.ts';
import type { PlayerStore } from './players.ts';
import type { Player } from './roster.ts';
import { DEFAULT_SETTINGS, fallbackNotice, parseSetting, SETTING_KEYS, type Settings } from './settings-schema.ts';

/** Returns the word language for a player who has not chosen one, given their `interface` setting. */
type DefaultLanguageFinder = (playerId: string, interfaceSetting: string) => string;

/** Reads and changes the settings. */
export class SettingsStore {
  readonly #home: Home;
  readonly #players: PlayerStore;
  #parsed = new WeakMap<Player, Settings>();
  #interfaceOverride: string | undefined;
  #findDefaultLanguage: DefaultLanguageFinder | undefined;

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
    if (changes.interface !== undefined) this.overrideInterface(undefined);
    this.#players.set(changes);
  }

  /** Resets the current player's settings, except for the name. The word language is then unchosen, as for a new player. */
  reset(): void {
    this.overrideInterface(undefined);
    this.#players.set({ ...DEFAULT_SETTINGS, name: undefined, language: undefined, modeChoices: undefined });
  }

  /** Replaces the `interface` setting in this process, until that setting is changed. */
  overrideInterface(setting: string | undefined): void {
    this.#interfaceOverride = setting;
    this.#parsed = new WeakMap();
  }

  /** Replaces the default of the `language` setting in this process. */
  setDefaultLanguage(find: DefaultLanguageFinder): void {
    this.#findDefaultLanguage = find;
    this.#parsed = new WeakMap();
  }

  #parseCached(player: Player): Settings {
    const settings = this.#parsed.get(player) ?? this.#parse(player);
    this.#parsed.set(player, settings);
    return settings;
  }

  #parse(player: Player): Settings {
    const pairs = SETTING_KEYS.map((key) => {
      const value = player[key] === undefined ? DEFAULT_SETTINGS[key] : parseSetting(key, player[key]);
      if (value === undefined) this.#home.addNotice(fallbackNotice(key));
      return [key, value ?? DEFAULT_SETTINGS[key]];
    });
    const stored = Object.fromEntries(pairs) as Settings;
    const interfaceSetting = this.#interfaceOverride ?? stored.interface;
    const defaultLanguage =
      player.language === undefined ? this.#findDefaultLanguage?.(player.id, interfaceSetting) : undefined;
    return { ...stored, interface: interfaceSetting, language: defaultLanguage ?? stored.language };
  }
}
