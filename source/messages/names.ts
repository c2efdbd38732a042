/** Translates the names that the game itself gives to lists and players. A user's own names stay as they are. */
import type { ListTitle } from '../game/lists/topics.ts';
import { DEFAULT_NAME } from '../storage/roster.ts';
import type { Translate } from './translate-type.ts';

/** Returns a list's title. */
export function listTitle(t: Translate, { id, title }: ListTitle): string {
  return id === 'all' || id === 'dictionary' || id === 'custom' ? t(`listTitle-${id}`) : title;
}

/** Returns a player's name. The default name is stored in English. */
export function playerName(t: Translate, name: string): string {
  return name === DEFAULT_NAME ? t('players-unnamed') : name;
}
