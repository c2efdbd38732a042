/** Makes word lists of the words that pupils got wrong. */
import { groupBy } from '../../engine/group-by.ts';
import type { Store } from '../../storage/store.ts';
import { printLine } from '../../words/entry.ts';
import { findRuleOfPlayed, type PlayedEntry } from '../../words/played-entry.ts';
import { saveNewList, setAnswerRule, uniqueListName } from '../lists/own-lists.ts';

/** Saves words as new lists, one for each language, named by a title and a suffix. Returns the lists' names. */
export function saveRevisionLists(
  store: Store,
  title: string,
  suffix: string,
  words: readonly { readonly entry: PlayedEntry; readonly language: string }[],
): string[] {
  return [...groupBy(words, ({ language }) => language)].map(([language, group]) => {
    const entries = group.map(({ entry }) => entry);
    const name = uniqueListName(store, title, suffix);
    const id = store.words.change(() => saveNewList(store, name, language, entries.map(printLine)));
    setAnswerRule(store, id, findRuleOfPlayed(entries));
    return name;
  });
}
