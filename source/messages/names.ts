/** Translates the names that the game itself gives to modes, lists and players. A user's own names stay as they are. */
import type { ListTitle } from '../game/lists/topics.ts';
import { MODES, type ModeName } from '../game/modes/all.ts';
import { DEFAULT_NAME } from '../storage/roster.ts';
import type { Translate } from './translate-type.ts';

/** Narrows a string to a mode's name. The default is never used, because storage refuses an unknown mode. */
function toModeName(name: string): ModeName {
  return MODES.find((mode) => mode.name === name)?.name ?? 'play';
}

/** Returns a mode's title. */
export function modeTitle(t: Translate, mode: string): string {
  return t(`modes-${toModeName(mode)}`);
}

/** Returns the menu's description of Continue, for a waiting game of a mode. */
export function describeContinue(t: Translate, mode: string): string {
  return t(`menu-continueIn-${toModeName(mode)}`);
}

/** Returns a list's title. */
export function listTitle(t: Translate, { id, title }: ListTitle): string {
  return id === 'all' || id === 'dictionary' || id === 'custom' ? t(`listTitle-${id}`) : title;
}

/** Returns a player's name. The default name is stored in English. */
export function playerName(t: Translate, name: string): string {
  return name === DEFAULT_NAME ? t('players-unnamed') : name;
}
