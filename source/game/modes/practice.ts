/** Practice: lost words come back with their clues, at once, and then after longer and longer rests. */

import { dayNumber } from '../../engine/calendar.ts';
import type { PracticeWord } from '../../engine/practice.ts';
import { answerOf, outcomeOf } from '../../engine/round.ts';
import { storedLanguage } from '../../storage/languages.ts';
import type { StoredList } from '../../storage/list-files.ts';
import type { Store } from '../../storage/store.ts';
import { clean, createEntry, findEntryFault, parseLineKey, wordKey } from '../../words/entry.ts';
import { findSourceList, hiddenKey } from '../lists/catalog.ts';
import { sourceTitle } from '../lists/topics.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { today } from '../today.ts';
import { type Game, type GameMove, listRounds, type Mode, newGame, type Step } from './mode.ts';
import type { Heading, News } from './news.ts';

const TERMS = { mode: 'practice', counts: true, ranked: false } as const;

/** The menu counts no further than this. */
export const MAX_DUE_COUNT = 100;
/** The most lessons, and the largest list, that the menu looks through. */
const MAX_QUICK = 2000;

const keysOfLists = new WeakMap<StoredList, ReadonlySet<string>>();

function holds(list: StoredList, word: string): boolean {
  const keys = keysOfLists.get(list) ?? new Set(list.entries.map(parseLineKey));
  keysOfLists.set(list, keys);
  return keys.has(wordKey(word));
}

function lessonsOf(store: Store, playerId: string): PracticeWord[] {
  return [...store.history.of(playerId, 'practice').values()];
}

/** The test for a lesson whose word has not been hidden or removed since. Lists above a size are not looked into. */
function stillThere(store: Store, maxListSize = Infinity): (lesson: PracticeWord) => boolean {
  const words = store.words.get();
  const hiddenKeys = new Set(words.hidden);
  const lists = new Map<string, StoredList | undefined>();
  return ({ word, language, listId }) => {
    if (!lists.has(listId)) {
      const source = findSourceList(words, listId);
      lists.set(listId, source && source.count <= maxListSize ? store.words.list(source.id) : undefined);
    }
    const list = lists.get(listId);
    const isThere = list ? holds(list, word) : !hiddenKeys.has(hiddenKey(language, word));
    return isThere && findEntryFault({ word, clue: null }) === null;
  };
}

/** The losses that a player, by default the current one, has yet to make good, the longest waiting first. */
export function wordsToPractise(store: Store, playerId = store.players.current().id): PracticeWord[] {
  return lessonsOf(store, playerId).filter(stillThere(store));
}

/** How many words are due at a time, quickly enough for the menu: it stops at a limit, and reads no very large list. */
export function countDue(store: Store, now: number): number {
  const due = filterDue(lessonsOf(store, store.players.current().id), now);
  return due.length > 0
    ? Math.min(MAX_DUE_COUNT, due.slice(0, MAX_QUICK).filter(stillThere(store, MAX_QUICK)).length)
    : 0;
}

function deal(store: Store, owner: string, lost: PracticeWord): DealtRound {
  const settings = store.settings.of(owner);
  const language = storedLanguage(lost.language) ?? settings.language;
  const setup = createRoundSetup(createEntry(lost.word, lost.clue), { ...settings, language, rules: 'classic' });
  const source = findSourceList(store.words.get(), lost.listId);
  const from = { listId: source?.id ?? lost.listId, list: clean(source?.name ?? lost.list) };
  return dealRound(
    store,
    owner,
    { ...setup, freeClue: true },
    { ...TERMS, ...from, title: sourceTitle(from, language) },
  );
}

/** Those of the lessons that are due at a time, by default now. */
export function filterDue(lessons: readonly PracticeWord[], now = Date.now()): PracticeWord[] {
  return lessons.filter(({ dueAt }) => dueAt <= now);
}

function isOf({ round }: DealtRound, { word, language }: PracticeWord): boolean {
  return round.setup.language === language && wordKey(answerOf(round)) === wordKey(word);
}

/** The due word that has waited longest, or else a resting one. Any other comes before the word just played. */
function nextLesson(lessons: readonly PracticeWord[], last?: DealtRound): PracticeWord | undefined {
  return [...filterDue(lessons), ...lessons].find((lesson) => !last || !isOf(last, lesson)) ?? lessons[0];
}

function headingOf(lessons: readonly PracticeWord[]): Heading {
  return { code: 'practice', left: lessons.length, due: filterDue(lessons).length };
}

/** The player is asked before a word comes twice running, and once when no more are due. */
function pauseBefore(
  next: PracticeWord,
  lessons: readonly PracticeWord[],
  moves: readonly GameMove[],
): News | undefined {
  const last = listRounds(moves).at(-1);
  if (!last || moves.at(-1)?.kind === 'choice') return undefined;
  const isNoneDue = filterDue(lessons).length === 0;
  if (isOf(last, next)) return isNoneDue ? { code: 'noneDue' } : { code: 'sameWordNext' };
  return isNoneDue && !moves.some(({ kind }) => kind === 'choice') ? { code: 'noneDue' } : undefined;
}

/** What has become of a word that was just played. A lost one is simply due again. */
function fateOf(dealt: DealtRound, lessons: readonly PracticeWord[]): News[] {
  const lesson = lessons.find((each) => isOf(dealt, each));
  if (outcomeOf(dealt.round) === 'lost') return [];
  if (!lesson) return [{ code: 'learnt' }];
  return [{ code: 'restsFor', days: Math.max(1, dayNumber(today(new Date(lesson.dueAt))) - dayNumber(today())) }];
}

/** With nothing due it still deals, and a win then leaves its word as it was. */
export const practice = {
  name: TERMS.mode,
  isEndless: true,
  next(store, { owner, moves }): Step {
    const chosen = moves.at(-1);
    const last = listRounds(moves).at(-1);
    if (chosen?.kind === 'choice' && chosen.option.code === 'playOn')
      return { kind: 'end', news: [], offersFreePlay: true };
    const lessons = wordsToPractise(store, owner);
    const next = nextLesson(lessons, last);
    const heading = headingOf(lessons);
    if (!next) return { kind: 'end', heading, news: [{ code: 'nothingToPractise' }], offersFreePlay: true };
    const pause = pauseBefore(next, lessons, moves);
    if (pause) return { kind: 'choice', heading, news: [pause], options: [{ code: 'playOn' }, { code: 'practiseOn' }] };
    // Giving up a waiting round sends its word to the back, so the first is looked for again.
    const first = (): PracticeWord => nextLesson(wordsToPractise(store, owner), last) ?? next;
    return { kind: 'deal', slot: TERMS, deal: () => deal(store, owner, first()) };
  },
  heading: (store, _round, { owner }) => headingOf(wordsToPractise(store, owner)),
  summary(store, dealt, { owner }) {
    const lessons = wordsToPractise(store, owner);
    return [...fateOf(dealt, lessons), { code: 'practiceLeft', left: lessons.length }];
  },
  resumeRound: (store): Game => newGame(store, practice, undefined),
} satisfies Mode<undefined>;
