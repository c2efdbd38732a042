/** The word editor's search. It matches words and clues, and ignores case and accents. */
import type { Entry } from '../../../words/entry.ts';

/** Each entry's normalized `word<TAB>clue`, cached by list so that a keystroke does not normalize the list again. */
const searchTextCache = new WeakMap<readonly Entry[], readonly string[]>();

/** Converts text to lower case and removes its accents. */
function normalizeForSearch(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}

/** Returns the entries that contain the query. Matches in the word come before matches in the clue. */
export function searchEntries<T extends Entry>(entries: readonly T[], query: string): readonly T[] {
  const normalizedQuery = normalizeForSearch(query.trim());
  if (normalizedQuery === '') return entries;
  const searchTexts =
    searchTextCache.get(entries) ?? entries.map(({ word, clue }) => normalizeForSearch(`${word}\t${clue ?? ''}`));
  searchTextCache.set(entries, searchTexts);
  const wordMatches: T[] = [];
  const clueMatches: T[] = [];
  entries.forEach((entry, index) => {
    const text = searchTexts[index] ?? '';
    const matchIndex = text.indexOf(normalizedQuery);
    if (matchIndex === -1) return;
    if (matchIndex < text.indexOf('\t')) wordMatches.push(entry);
    else clueMatches.push(entry);
  });
  return wordMatches.concat(clueMatches);
}
