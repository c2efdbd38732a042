/** The lists as topics to play, each with the player's progress in it. */
import type { WonWords } from '../../engine/results.ts';
import { loadCategories } from '../../storage/built-in.ts';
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

/**
 * What is needed to show a list's title. The messages translate those of `all`, `dictionary` and `custom` by their ids.
 */
export type ListTitle = Pick<WordList, 'id' | 'title'>;

export interface Topic {
  readonly list: WordList;
  readonly total: number;
  /** How many of the list's current words have been won. */
  readonly won: number;
  /** The sum of the most stars that each of those words was won with. */
  readonly stars: number;
}

/**
 * Returns maps from a list's won words to their stars. A player's list can have several, because it may have been
 * played in several languages or under a former name.
 */
function findStarMaps(store: Store, progress: WonWords, list: WordList): ReadonlyMap<string, number>[] {
  if (list.kind !== 'user') return [progress.get(list.id)?.get(list.language) ?? []].flat();
  const ids = [list.id, findSourceList(store.words.get(), list.id)?.formerName];
  return ids.flatMap((id) => [...(progress.get(id ?? '')?.values() ?? [])]);
}

function createTopic(store: Store, progress: WonWords, list: WordList): Topic {
  const starMaps = findStarMaps(store, progress, list);
  const stars = (starMaps.length > 0 ? visibleEntries(list) : [])
    .map(({ word }) => Math.max(...starMaps.map((words) => words.get(wordKey(word)) ?? 0)))
    .filter((best) => best > 0);
  return { list, total: list.size(), won: stars.length, stars: stars.reduce((sum, best) => sum + best, 0) };
}

/** Returns the topics: `all`, then the players' lists that have words, then the categories of the current language. */
export function listTopics(store: Store): Topic[] {
  const { language } = store.settings.get();
  const progress = store.history.of(store.players.current().id, 'progress');
  const topics = [...userLists(store, language), ...categoryLists(store, language)]
    .map((list) => createTopic(store, progress, list))
    .filter(({ total }) => total > 0);
  const partsOfAll = topics.filter(({ list }) => list.kind === 'built-in' || list.id === CUSTOM);
  const sum = (field: 'total' | 'won' | 'stars'): number => partsOfAll.reduce((all, topic) => all + topic[field], 0);
  return [
    { list: allWordsList(store, language), total: sum('total'), won: sum('won'), stars: sum('stars') },
    ...topics,
  ];
}

/** Returns the title of the named list. If the list no longer exists, the name is used. */
export function findListTitle(store: Store, name: string, language: string): ListTitle {
  return findList(store, name, language) ?? { id: '', title: name };
}

/** Returns the title of the list that the settings name. */
export function currentListTitle(store: Store): ListTitle {
  const { list, language } = store.settings.get();
  return findListTitle(store, list, language);
}

/** Returns the title of the category or list that an entry comes from. */
export function sourceTitle(
  { listId, list }: { readonly listId: string; readonly list: string },
  language: string,
): string {
  return loadCategories(language).find(({ name }) => name === listId)?.title ?? list;
}
