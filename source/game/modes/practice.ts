/** Practice: lost words come back with their clues until each is won twice running. */

import type { Lesson } from '../../engine/results.ts';
import { count } from '../../messages/en/grammar.ts';
import { findLanguage } from '../../storage/languages.ts';
import type { StoredList } from '../../storage/list-files.ts';
import type { Settings } from '../../storage/settings-schema.ts';
import type { Store } from '../../storage/store.ts';
import { clean, entryOf, faultOf, keyOn, wordKey } from '../../words/entry.ts';
import { hiddenKey, sourceList } from '../lists/catalog.ts';
import { type Dealer, dealRound, setupOf } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';

export const NOTHING_TO_PRACTISE = 'No words to practise. Play some rounds: each word that you lose comes back here.';

const keysOfLists = new WeakMap<StoredList, ReadonlySet<string>>();

function holds(list: StoredList, word: string): boolean {
  const keys = keysOfLists.get(list) ?? new Set(list.entries.map(keyOn));
  keysOfLists.set(list, keys);
  return keys.has(wordKey(word));
}

/** The losses that the player has yet to make good, the next one first. A word since hidden or removed stays away. */
export function wordsToPractise(store: Store): Lesson[] {
  const lessons = [...store.history.of(store.players.current().id, 'practice').values()];
  const words = store.words.get();
  const hiddenKeys = new Set(words.hidden);
  const lists = new Map(
    [...new Set(lessons.map(({ listId }) => listId))].map((listId) => {
      const source = sourceList(words, listId);
      return [listId, source && store.words.list(source.id)];
    }),
  );
  const isGone = ({ word, language, listId }: Lesson): boolean => {
    const list = lists.get(listId);
    return list ? !holds(list, word) : hiddenKeys.has(hiddenKey(language, word));
  };
  return lessons.filter((lesson) => !isGone(lesson) && faultOf({ word: lesson.word, clue: null }) === null);
}

/** How many words remain, in words. */
export function practiceLeft(store: Store): string {
  return `${count(wordsToPractise(store).length, 'word')} left to practise`;
}

/** Deals the word that has waited longest, so every other word comes between two tries at one. */
export function practiceDealer(store: Store, settings: Settings): Dealer {
  const kind = { mode: 'practice', counts: true } as const;
  const next = (): DealtRound | undefined => {
    const [lost] = wordsToPractise(store);
    if (!lost) return undefined;
    const language = findLanguage(lost.language) ?? settings.language;
    const setup = setupOf(entryOf(lost.word, lost.clue), { ...settings, language, rules: 'classic' });
    const source = sourceList(store.words.get(), lost.listId);
    const from = { listId: source?.id ?? lost.listId, list: clean(source?.name ?? lost.list) };
    return dealRound(store, { ...setup, freeClue: true }, { ...kind, ...from, title: 'Practice' });
  };
  return { ...kind, next };
}
