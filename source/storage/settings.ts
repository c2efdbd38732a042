/** The stored settings: the flat keys of `settings.json`. */
import type { Home } from './home.ts';
import { type Data, JsonFile } from './json-file.ts';
import { DEFINITIONS, describeChoices, parseSetting, SETTING_KEYS, type Settings } from './settings-schema.ts';

/** Reads and changes the settings. */
export class SettingsStore {
  readonly #home: Home;
  readonly #file: JsonFile;
  readonly #parsed = new WeakMap<Data, Settings>();

  constructor(home: Home) {
    this.#home = home;
    this.#file = new JsonFile(home, 'settings');
  }

  /** The settings now. A bad value falls back to its default, with a notice. */
  get(): Settings {
    const data = this.#file.read();
    const settings = this.#parsed.get(data) ?? this.#parse(data);
    this.#parsed.set(data, settings);
    return settings;
  }

  /** Saves some settings, and leaves the rest as they are. */
  set(changes: Partial<Settings>): void {
    this.#file.update((data) => ({ ...data, ...changes }));
  }

  /** Puts every setting back to its default. */
  reset(): void {
    this.set(this.#parse({}));
  }

  #parse(data: Data): Settings {
    const pairs = SETTING_KEYS.map((key) => {
      const fallback = DEFINITIONS[key].default;
      const value = key in data ? parseSetting(key, data[key]) : fallback;
      if (value === undefined) {
        this.#home.tell(`The stored ${key} setting is not ${describeChoices(key)}, so ${fallback} is used.`);
      }
      return [key, value ?? fallback];
    });
    return Object.fromEntries(pairs) as Settings;
  }
}
