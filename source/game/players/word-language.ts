/** The language of the words on the full screen, for a player who has not chosen one. */
import { categoryNames } from '../../storage/built-in.ts';
import { hasBuiltInWords } from '../../storage/languages.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';

/** Counts the wins in a language's categories. One whose name two languages share counts for both. */
function countWonBuiltInWords(store: Store, playerId: string, language: string): number {
  const { byList } = store.history.of(playerId, 'tally');
  return categoryNames(language).reduce((sum, name) => sum + (byList.get(name)?.sums.won ?? 0), 0);
}

/**
 * Returns the menus' language if it has words. A player who has won more built-in words in English is not new, and
 * keeps English, with its stars and its daily word.
 */
export function findDefaultWordLanguage(store: Store, playerId: string, menuLanguage: string): string {
  const { language: english } = DEFAULT_SETTINGS;
  if (menuLanguage === english || !hasBuiltInWords(menuLanguage)) return english;
  const playsEnglish =
    countWonBuiltInWords(store, playerId, english) > countWonBuiltInWords(store, playerId, menuLanguage);
  return playsEnglish ? english : menuLanguage;
}
