/** Hooks that start games, switch players and change settings. */
import { advance, type Stage } from '../../game/modes/driver.ts';
import type { Game } from '../../game/modes/mode.ts';
import { changeSetting } from '../../game/players/settings.ts';
import type { SettingKey, Settings, SettingValue } from '../../storage/settings-schema.ts';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { createFreePlayGame, useAppState } from './app-state.ts';
import { useSettings } from './hooks.ts';

/** The functions that open the game screen. */
export interface GameActions {
  /**
   * Opens the game screen at a stage. An ending with nothing to display is skipped, in favour of free play if the
   * ending offers it, or else of going back.
   */
  readonly show: (stage: Stage) => void;
  /** Advances a game to its next stage and shows it. The default game is free play. */
  readonly play: (game?: Game) => void;
  /** Like `play`, but if advancing throws, as when a save fails, it goes back before it rethrows. */
  readonly playOrLeave: (game: Game) => void;
}

/** Returns the game actions. `method` says whether a game opens on top of the current screen or replaces it. */
export function useGameActions(method: 'push' | 'replace' = 'push'): GameActions {
  const { store } = useServices();
  const navigation = useNavigation();
  const [appState, dispatch] = useAppState();
  const show = (stage: Stage): void => {
    if (stage.kind === 'end' && stage.news.length === 0 && !stage.heading) {
      if (stage.offersFreePlay) play();
      else navigation.back();
      return;
    }
    dispatch({ type: 'gameMoved', game: stage.game });
    navigation[method]({ name: 'game', stage });
  };
  const play = (game: Game = createFreePlayGame(store, appState)): void => show(advance(store, game));
  const playOrLeave = (game: Game): void => {
    try {
      play(game);
    } catch (error) {
      navigation.back();
      throw error;
    }
  };
  return { show, play, playOrLeave };
}

/** Returns a function that switches to the player with a given name, and adds that player if the name is new. */
export function useSwitchPlayer(): (name: string) => void {
  const { store } = useServices();
  const [, dispatch] = useAppState();
  return (name) => {
    const previousId = store.players.current().id;
    store.settings.set({ name });
    if (store.players.current().id !== previousId) dispatch({ type: 'playerChanged' });
  };
}

/**
 * Returns the stored settings with the command line's overrides applied, and a function that saves a setting and drops
 * its override.
 */
export function useEffectiveSettings(): readonly [Settings, (key: SettingKey, value: SettingValue) => void] {
  const { store } = useServices();
  const [appState, dispatch] = useAppState();
  const { list, settingOverrides } = appState.freePlay.setup;
  const saveSetting = (key: SettingKey, value: SettingValue): void => {
    changeSetting(store, key, value);
    dispatch({ type: 'settingChanged', key });
  };
  return [{ ...useSettings(), ...settingOverrides, ...(list && { list: list.name }) }, saveSetting];
}
