/** The lists as topics to play, each with how far the player has got in it. */
import type { Progress } from '../../engine/results.ts';
import { categoriesOf } from '../../storage/built-in.ts';
import { CUSTOM } from '../../storage/list-files.ts';
import type { Store } from '../../storage/store.ts';
import { wordKey } from '../../words/entry.ts';
import {
  allWordsList,
  categoryLists,
  findList,
  findSourceList,
  userLists,
  visibleEntries,
  type WordList,
} from './catalog.ts';

/** What a list is called on screen. The catalogue has the titles of those that are the game's own. */
export type ListTitle = Pick<WordList, 'id' | 'title'>;

export interface Topic {
  readonly list: WordList;
  readonly total: number;
  /** How many of the words that it has now have been won, and the best stars of each, added up. */
  readonly won: number;
  readonly stars: number;
}

/** The stars of a list's words. A player's list may have been played in several languages, or under a former name. */
function starsIn(store: Store, progress: Progress, list: WordList): ReadonlyMap<string, number>[] {
  if (list.kind !== 'user') return [progress.get(list.id)?.get(list.language) ?? []].flat();
  const ids = [list.id, findSourceList(store.words.get(), list.id)?.formerName];
  return ids.flatMap((id) => [...(progress.get(id ?? '')?.values() ?? [])]);
}

function topicOf(store: Store, progress: Progress, list: WordList): Topic {
  const known = starsIn(store, progress, list);
  const stars = (known.length > 0 ? visibleEntries(list) : [])
    .map(({ word }) => Math.max(...known.map((words) => words.get(wordKey(word)) ?? 0)))
    .filter((best) => best > 0);
  return { list, total: list.size(), won: stars.length, stars: stars.reduce((sum, best) => sum + best, 0) };
}

/** All words first, then the players' lists that have words, and then the categories of the player's language. */
export function listTopics(store: Store): Topic[] {
  const { language } = store.settings.get();
  const progress = store.history.of(store.players.current().id, 'progress');
  const topics = [...userLists(store, language), ...categoryLists(store, language)]
    .map((list) => topicOf(store, progress, list))
    .filter(({ total }) => total > 0);
  const parts = topics.filter(({ list }) => list.kind === 'built-in' || list.id === CUSTOM);
  const sum = (field: 'total' | 'won' | 'stars'): number => parts.reduce((all, topic) => all + topic[field], 0);
  return [
    { list: allWordsList(store, language), total: sum('total'), won: sum('won'), stars: sum('stars') },
    ...topics,
  ];
}

/** The title of the list of a name. One that is gone goes by that name. */
export function findListTitle(store: Store, name: string, language: string): ListTitle {
  return findList(store, name, language) ?? { id: '', title: name };
}

/** The title of the list that the settings name. */
export function currentListTitle(store: Store): ListTitle {
  const { list, language } = store.settings.get();
  return findListTitle(store, list, language);
}

/** The title of the category or list that holds an entry. */
export function sourceTitle(
  { listId, list }: { readonly listId: string; readonly list: string },
  language: string,
): string {
  return categoriesOf(language).find(({ name }) => name === listId)?.title ?? list;
}
