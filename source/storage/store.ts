/** Combines all stored data in one `Store`. No file is read until it is needed. */
import { Classes } from './classroom/classes.ts';
import { History } from './history/history.ts';
import { SkillCache } from './history/skills.ts';
import { Home } from './home.ts';
import { fileStamp } from './json-file.ts';
import type { ModeFormat } from './mode-format.ts';
import { type Places, systemPlaces } from './places.ts';
import { PlayerStore } from './players.ts';
import { Records } from './records.ts';
import type { PlayerCheck } from './roster.ts';
import { SavedGames } from './saved-games.ts';
import { SavedRounds } from './saved-rounds.ts';
import { SettingsStore } from './settings.ts';
import { SyncCopies } from './sync-copies.ts';
import { UserWordsStore } from './user-words.ts';

/** All stored data. Reading from it never writes: see `Home.queueRepair`. */
export interface Store {
  readonly home: Home;
  readonly players: PlayerStore;
  readonly settings: SettingsStore;
  readonly words: UserWordsStore;
  readonly history: History;
  readonly skills: SkillCache;
  readonly rounds: SavedRounds;
  readonly games: SavedGames;
  readonly records: Records;
  readonly classes: Classes;
  readonly copies: SyncCopies;
  /** The folders in which to look for the user's own files. */
  readonly places: Places;
}

/** Creates the store for a list of modes. The folder is by default the one that `HANGMAN_HOME` or the platform names. */
export function createStore(modes: readonly ModeFormat[], folder?: string, places = systemPlaces()): Store {
  const home = new Home(folder);
  const players: PlayerStore = new PlayerStore(home, () => [
    ...[...history.forAllKeys('tally')].map(([id, { name }]) => ({ id, name })),
    ...rounds.waiting().map(({ origin }) => ({ id: origin.playerId, name: origin.player })),
  ]);
  const checkPlayer: PlayerCheck = (id) => players.requireNotDeleted(id);
  const history = new History(home, checkPlayer, modes);
  const skills = new SkillCache(home, checkPlayer);
  const rounds = new SavedRounds(home, checkPlayer, modes);
  const games = new SavedGames(home, checkPlayer, modes);
  const records = new Records(home, checkPlayer, modes);
  const settings = new SettingsStore(home, players);
  const copies = new SyncCopies(home, modes);
  const words = new UserWordsStore(home, copies);
  const classes = new Classes(home);
  return { home, players, settings, words, history, skills, rounds, games, records, classes, copies, places };
}

/** Returns a string that changes whenever this process or another changes the stored data. */
export function storeStamp({ home }: Store): string {
  // Every save into a folder is a rename, which also changes the folder's stamp.
  const parts = [
    'settings.json',
    'words.json',
    'history.jsonl',
    'records.json',
    'classes.json',
    'lists',
    'rounds',
    'games',
  ];
  return [home.writeCount, ...parts.map((name) => fileStamp(home.pathOf(name)))].join();
}
