/** Practice: lost words come back with their clues until each is won twice running. */
import type { Lesson } from '../engine/results.ts';
import type { Settings } from '../storage/settings-schema.ts';
import type { Store } from '../storage/store.ts';
import type { UserList } from '../storage/user-words.ts';
import { clean, entryOf, faultOf, wordKey, wordOn } from '../words/entry.ts';
import { languageOf } from '../words/language.ts';
import { count } from '../words/wording.ts';
import { hiddenKey } from './catalog.ts';
import { type Dealer, gameOf, setupOf } from './deal.ts';
import type { Game } from './progress.ts';

export const NOTHING_TO_PRACTISE = 'No words to practise. Play some rounds: each word that you lose comes back here.';

const keysOfLists = new WeakMap<UserList, ReadonlySet<string>>();

function holds(list: UserList, word: string): boolean {
  const keys = keysOfLists.get(list) ?? new Set(list.entries.map((line) => wordKey(clean(wordOn(line)))));
  keysOfLists.set(list, keys);
  return keys.has(wordKey(word));
}

/** The losses that a player has yet to make good, the next one first. A word since hidden or removed stays away. */
export function wordsToPractise(store: Store, player: string): Lesson[] {
  const { lists, hidden } = store.words.get();
  const hiddenKeys = new Set(hidden);
  const isGone = ({ word, language, list: name }: Lesson): boolean => {
    const list = lists.find((each) => each.name === name);
    return list ? !holds(list, word) : hiddenKeys.has(hiddenKey(language, word));
  };
  return [...store.history.of(player, 'practice').values()].filter(
    (lesson) => !isGone(lesson) && faultOf({ word: lesson.word, clue: null }) === null,
  );
}

/** How many words remain, in words. */
export function practiceLeft(store: Store, player: string): string {
  return `${count(wordsToPractise(store, player).length, 'word')} left to practise`;
}

/** Deals the word that has waited longest, so every other word comes between two tries at one. */
export function practiceDealer(store: Store, settings: Settings): Dealer {
  const next = (): Game | undefined => {
    const [lost] = wordsToPractise(store, settings.name);
    if (!lost) return undefined;
    const language = languageOf(lost.language) ?? settings.language;
    const setup = setupOf(entryOf(lost.word, lost.clue), { ...settings, language, rules: 'classic' });
    return gameOf({ ...setup, freeClue: true }, settings, {
      mode: 'practice',
      counts: true,
      list: clean(lost.list),
      title: 'Practice',
    });
  };
  return { counts: true, next };
}
