/** What lasts from the start of the app to its end, and is never stored. */
import { createContext, useContext } from 'react';
import { type ListOptions, withoutOverride } from '../../game/lists/pool.ts';
import { freePlay } from '../../game/modes/free-play.ts';
import { type Game, isGameOf, newGame } from '../../game/modes/mode.ts';
import type { SettingKey } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';

export interface AppState {
  /** The free play that Play goes on with. Its set-up is what the command line asked for. */
  readonly freePlay: Pick<Game<ListOptions>, 'setup' | 'moves'>;
  /** The language that `--interface` names, until the player chooses one. */
  readonly interface?: string;
  /** The current player's rounds and points so far. */
  readonly rounds: number;
  readonly points: number;
}

export type AppEvent =
  | { readonly type: 'gameMoved'; readonly game: Game }
  | { readonly type: 'roundEnded'; readonly points: number }
  | { readonly type: 'settingChanged'; readonly key: SettingKey }
  | { readonly type: 'playerChanged' };

/** A visit before its first round. */
export function createAppState(cliOptions: ListOptions = {}): AppState {
  return { freePlay: { setup: cliOptions, moves: [] }, rounds: 0, points: 0 };
}

/** The visit's free play, as a game of the current player's. */
export function createFreePlayGame(store: Store, { freePlay: { setup, moves } }: AppState): Game<ListOptions> {
  return { ...newGame(store, freePlay, setup), moves };
}

/** The visit after an event. A new player keeps the command line's options, and starts a seeded order from its top. */
export function appStateReducer(visit: AppState, event: AppEvent): AppState {
  switch (event.type) {
    case 'gameMoved':
      return isGameOf(event.game, freePlay) ? { ...visit, freePlay: event.game } : visit;
    case 'roundEnded':
      return { ...visit, rounds: visit.rounds + 1, points: visit.points + event.points };
    case 'settingChanged':
      if (event.key === 'interface') return { ...visit, interface: undefined };
      return { ...visit, freePlay: { ...visit.freePlay, setup: withoutOverride(visit.freePlay.setup, event.key) } };
    case 'playerChanged':
      return { ...visit, ...createAppState(visit.freePlay.setup) };
  }
}

export const AppStateContext = createContext<readonly [AppState, (event: AppEvent) => void]>([
  createAppState(),
  () => {},
]);

/** The visit, and the function that tells it of an event. */
export function useAppState(): readonly [AppState, (event: AppEvent) => void] {
  return useContext(AppStateContext);
}
