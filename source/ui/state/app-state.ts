/** In-memory state that is shared by all screens for one run of the app. It is never saved. */
import { createContext, useContext } from 'react';
import { type ListOptions, withoutOverride } from '../../game/lists/pool.ts';
import { freePlay } from '../../game/modes/free-play.ts';
import { type Game, isGameOf, newGame } from '../../game/modes/mode.ts';
import type { SettingKey } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';

/** The state that outlives individual screens. */
export interface AppState {
  /** The free-play game that the menu's Play row continues. Its `setup` holds the command line's options. */
  readonly freePlay: Pick<Game<ListOptions>, 'setup' | 'moves'>;
  /** The rounds played and the points scored by the current player in this run. */
  readonly rounds: number;
  readonly points: number;
}

/** The actions of `appStateReducer`. */
export type AppEvent =
  | { readonly type: 'gameMoved'; readonly game: Game }
  | { readonly type: 'roundEnded'; readonly points: number }
  | { readonly type: 'settingChanged'; readonly key: SettingKey }
  | { readonly type: 'playerChanged' };

/** Creates the state for the start of a run. */
export function createAppState(cliOptions: ListOptions = {}): AppState {
  return { freePlay: { setup: cliOptions, moves: [] }, rounds: 0, points: 0 };
}

/** Creates a free-play game for the current player, from the set-up and moves in the state. */
export function createFreePlayGame(store: Store, { freePlay: { setup, moves } }: AppState): Game<ListOptions> {
  return { ...newGame(store, freePlay, { ...setup, startsGently: true }), moves };
}

/**
 * Returns the state after an event. Switching players keeps the command line's options, but resets the totals and
 * restarts a seeded word order.
 */
export function appStateReducer(state: AppState, event: AppEvent): AppState {
  switch (event.type) {
    case 'gameMoved':
      return isGameOf(event.game, freePlay) && !event.game.setup.isTopic ? { ...state, freePlay: event.game } : state;
    case 'roundEnded':
      return { ...state, rounds: state.rounds + 1, points: state.points + event.points };
    case 'settingChanged':
      return { ...state, freePlay: { ...state.freePlay, setup: withoutOverride(state.freePlay.setup, event.key) } };
    case 'playerChanged':
      return createAppState(state.freePlay.setup);
  }
}

/** Provides the state and its dispatch function. */
export const AppStateContext = createContext<readonly [AppState, (event: AppEvent) => void]>([
  createAppState(),
  () => {},
]);

/** Returns the state, and the function that dispatches an event to it. */
export function useAppState(): readonly [AppState, (event: AppEvent) => void] {
  return useContext(AppStateContext);
}
