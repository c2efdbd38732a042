/** Sets up the two language settings for a run of the full screen. Plain mode and the text commands do not use it. */
import { findDefaultWordLanguage } from '../game/players/word-language.ts';
import type { Store } from '../storage/store.ts';
import { resolveInterface } from './catalogues.ts';

/** Applies `--interface`, and makes the words follow the menus for each player who has not chosen their language. */
export function applyFullScreenLanguages(store: Store, interfaceFlag?: string): void {
  store.settings.overrideInterface(interfaceFlag);
  store.settings.setDefaultLanguage((playerId, interfaceSetting) =>
    findDefaultWordLanguage(store, playerId, resolveInterface(interfaceSetting)),
  );
}
