/** Hooks for the choices that belong to one mode, such as the Quest's difficulty and the latest topic. */

import type { Difficulty } from '../../engine/rules.ts';
import type { WordList } from '../../game/lists/catalog.ts';
import type { ListOptions } from '../../game/lists/pool.ts';
import { createTopicOptions, freePlay } from '../../game/modes/free-play.ts';
import { newGame } from '../../game/modes/mode.ts';
import { type ModeChoice, readModeChoices, saveModeChoice } from '../../storage/mode-choices.ts';
import { useServices } from '../services.ts';
import { useAppState } from './app-state.ts';
import { useStored } from './hooks.ts';
import { useEffectiveSettings, useGameActions } from './playing.ts';
import type { Reader } from './stored-data.ts';

/** The name under which the choices of Topics are stored. */
export const TOPICS = 'topics';

/** A mode's choices. The difficulty follows the setting until one is chosen for the mode. */
export interface ModeChoiceState extends ModeChoice {
  readonly difficulty: Difficulty;
  readonly choose: (choice: ModeChoice) => void;
}

const readChoices: Reader<Readonly<Record<string, ModeChoice>>> = (store) => readModeChoices(store.players);

/** Returns the current player's choices for a mode, and the function that saves one. */
export function useModeChoice(mode: string): ModeChoiceState {
  const { store } = useServices();
  const [settings] = useEffectiveSettings();
  const choice = useStored(readChoices)[mode];
  return {
    ...choice,
    difficulty: choice?.difficulty ?? settings.difficulty,
    choose: (newChoice) => saveModeChoice(store.players, mode, newChoice),
  };
}

/** Returns a function that gives the options for playing a list as a topic. */
export function useTopicOptions(): (list: WordList) => ListOptions {
  const [appState] = useAppState();
  const { difficulty } = useModeChoice(TOPICS);
  return (list) => createTopicOptions(appState.freePlay.setup, list, difficulty);
}

/** Returns a function that plays a list as a topic. Topics then opens on that list. */
export function usePlayTopic(): (list: WordList) => void {
  const { store } = useServices();
  const { play } = useGameActions();
  const { choose } = useModeChoice(TOPICS);
  const getOptions = useTopicOptions();
  return (list) => {
    play(newGame(store, freePlay, getOptions(list)));
    choose({ listId: list.id });
  };
}
