/** Everything that the game keeps, opened as one. Nothing is read until it is needed. */
import { History } from './history.ts';
import { Home } from './home.ts';
import { SavedRounds } from './saved-rounds.ts';
import { SettingsStore } from './settings.ts';
import { UserWordsStore } from './user-words.ts';

export interface Store {
  readonly home: Home;
  readonly settings: SettingsStore;
  readonly words: UserWordsStore;
  readonly history: History;
  readonly rounds: SavedRounds;
}

/** Opens the store in a folder, by default the one that `HANGMAN_HOME` or the platform names. */
export function openStore(folder?: string): Store {
  const home = new Home(folder);
  return {
    home,
    settings: new SettingsStore(home),
    words: new UserWordsStore(home),
    history: new History(home),
    rounds: new SavedRounds(home),
  };
}
