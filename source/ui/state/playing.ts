/** Hooks that start games and change what is played. */
import type { WordList } from '../../game/lists/catalog.ts';
import { withoutOverride } from '../../game/lists/pool.ts';
import { advance, type Stage } from '../../game/modes/driver.ts';
import { freePlay } from '../../game/modes/free-play.ts';
import { type Game, newGame } from '../../game/modes/mode.ts';
import { changeSetting } from '../../game/players/settings.ts';
import type { SettingKey, Settings, SettingValue } from '../../storage/settings-schema.ts';
import { useNavigation } from '../navigation/context.ts';
import { useServices } from '../services.ts';
import { createFreePlayGame, useAppState } from './app-state.ts';
import { useSettings } from './hooks.ts';

export interface GameActions {
  /** Shows a stage of a game. */
  readonly show: (stage: Stage) => void;
  /** Shows a game's next stage; by default that of free play. */
  readonly play: (game?: Game) => void;
  /** Leaves a game by way of its next stage. If that cannot be saved, it leaves all the same. */
  readonly playOrLeave: (game: Game) => void;
  /** Makes a list the one to play, and plays it. */
  readonly playList: (list: WordList) => void;
}

/** Opens games above the current screen, or in its place. */
export function useGameActions(how: 'push' | 'replace' = 'push'): GameActions {
  const { store } = useServices();
  const navigation = useNavigation();
  const [visit, record] = useAppState();
  const show = (stage: Stage): void => {
    if (stage.kind === 'end' && stage.news.length === 0 && !stage.heading)
      return stage.offersFreePlay ? play() : navigation.back();
    record({ type: 'gameMoved', game: stage.game });
    navigation[how]({ name: 'game', stage });
  };
  const play = (game: Game = createFreePlayGame(store, visit)): void => show(advance(store, game));
  const playOrLeave = (game: Game): void => {
    try {
      play(game);
    } catch (error) {
      navigation.back();
      throw error;
    }
  };
  const playList = (list: WordList): void => {
    const game = newGame(store, freePlay, withoutOverride(visit.freePlay.setup, 'list'));
    // A list that cannot be played must not become the setting.
    freePlay.next(store, { ...game, setup: { ...game.setup, list } });
    changeSetting(store, 'list', list.name);
    play(game);
  };
  return { show, play, playOrLeave, playList };
}

/** The function that makes the player of a name the current one. A new name adds a player. */
export function useSwitchPlayer(): (name: string) => void {
  const { store } = useServices();
  const [, record] = useAppState();
  return (name) => {
    const before = store.players.current().id;
    store.settings.set({ name });
    if (store.players.current().id !== before) record({ type: 'playerChanged' });
  };
}

/** The settings that Play follows, with the command line's on top, and the function that changes one for good. */
export function useEffectiveSettings(): readonly [Settings, (key: SettingKey, value: SettingValue) => void] {
  const { store } = useServices();
  const [visit, record] = useAppState();
  const { list, settingOverrides } = visit.freePlay.setup;
  const change = (key: SettingKey, value: SettingValue): void => {
    changeSetting(store, key, value);
    record({ type: 'settingChanged', key });
  };
  return [{ ...useSettings(), ...settingOverrides, ...(list && { list: list.name }) }, change];
}
