/** Practice: lost words come back with their clues until each is won twice running. */

import type { Lesson } from '../../engine/results.ts';
import { findLanguage } from '../../storage/languages.ts';
import type { StoredList } from '../../storage/list-files.ts';
import type { Store } from '../../storage/store.ts';
import { clean, entryOf, faultOf, keyOn, wordKey } from '../../words/entry.ts';
import { hiddenKey, sourceList } from '../lists/catalog.ts';
import { titleOfSource } from '../lists/topics.ts';
import { dealRound, setupOf } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import type { Mode } from './mode.ts';

const TERMS = { mode: 'practice', counts: true, ranked: false } as const;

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

function deal(store: Store, lost: Lesson): DealtRound {
  const settings = store.settings.get();
  const language = findLanguage(lost.language) ?? settings.language;
  const setup = setupOf(entryOf(lost.word, lost.clue), { ...settings, language, rules: 'classic' });
  const source = sourceList(store.words.get(), lost.listId);
  const from = { listId: source?.id ?? lost.listId, list: clean(source?.name ?? lost.list) };
  return dealRound(store, { ...setup, freeClue: true }, { ...TERMS, ...from, title: titleOfSource(from, language) });
}

/** Deals the word that has waited longest, so every other word comes between two tries at one. */
export const practice: Mode<undefined> = {
  isEndless: true,
  next(store) {
    const [lost] = wordsToPractise(store);
    // Giving up a waiting round sends its word to the back, so the first is looked for again.
    if (lost) return { kind: 'deal', slot: TERMS, deal: () => deal(store, wordsToPractise(store)[0] ?? lost) };
    const heading = { code: 'practice', left: 0 } as const;
    return { kind: 'end', heading, news: [{ code: 'nothingToPractise' }], playsOn: true };
  },
  heading: (store) => ({ code: 'practice', left: wordsToPractise(store).length }),
  summary: (store) => [{ code: 'practiceLeft', left: wordsToPractise(store).length }],
};
