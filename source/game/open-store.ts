/** Opens the stored data, and tells storage which game modes there are. */
import type { Places } from '../storage/places.ts';
import { createStore, type Store } from '../storage/store.ts';
import { MODES } from './modes/all.ts';

/** Opens the store in a folder, by default the one that `HANGMAN_HOME` or the platform names. */
export function openStore(folder?: string, places?: Places): Store {
  return createStore(MODES, folder, places);
}
