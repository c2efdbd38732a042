/** Practice: lost and misspelt words are dealt again, first at once and then at growing intervals. */

import { dayNumber } from '../../engine/calendar.ts';
import type { PracticeWord } from '../../engine/practice.ts';
import { entryOf, outcomeOf } from '../../engine/round.ts';
import { createSpellingSetup, hasUsableClue } from '../../homework/activities.ts';
import { storedLanguage } from '../../storage/languages.ts';
import type { StoredList } from '../../storage/list-files.ts';
import type { Store } from '../../storage/store.ts';
import { clean, createEntry, findEntryFault, findWordIndex, parseLineKey, wordKey } from '../../words/entry.ts';
import { type PlayedEntry, toPlayedEntry } from '../../words/played-entry.ts';
import { categoryLists, findSourceList, hiddenKey, userLists } from '../lists/catalog.ts';
import { sourceTitle } from '../lists/topics.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { today } from '../today.ts';
import { type Game, type GameMove, listRounds, type Mode, newGame, type Step } from './mode.ts';
import type { Heading, News } from './news.ts';

const ROUND_ORIGIN = { mode: 'practice', counts: true, ranked: false } as const;

export interface PracticeSetup {
  /** Whether every word is played as hangman. Otherwise one that was misspelt, or has no clue, is looked at and typed. */
  readonly isHangmanOnly?: boolean;
}

/** The menu stops counting due words at this number. */
export const MAX_DUE_COUNT = 100;
/** The most due words that the menu checks, and the size of the largest list that it reads. */
const MENU_CHECK_LIMIT = 2000;

const wordKeysByList = new WeakMap<StoredList, ReadonlySet<string>>();

function listHasWord(list: StoredList, word: string): boolean {
  const keys = wordKeysByList.get(list) ?? new Set(list.entries.map(parseLineKey));
  wordKeysByList.set(list, keys);
  return keys.has(wordKey(word));
}

function readPracticeQueue(store: Store, playerId: string): PracticeWord[] {
  return [...store.history.of(playerId, 'practice').values()];
}

/**
 * Returns a test for whether a practice word can still be played, which is false once it is hidden or removed from its
 * list. Lists larger than `maxListSize` are not read.
 */
function createAvailabilityTest(store: Store, maxListSize = Infinity): (practiceWord: PracticeWord) => boolean {
  const words = store.words.get();
  const hiddenKeys = new Set(words.hidden);
  const lists = new Map<string, StoredList | undefined>();
  return ({ word, language, listId }) => {
    if (!lists.has(listId)) {
      const source = findSourceList(words, listId);
      lists.set(listId, source && source.count <= maxListSize ? store.words.list(source.id) : undefined);
    }
    const list = lists.get(listId);
    const isAvailable = list ? listHasWord(list, word) : !hiddenKeys.has(hiddenKey(language, word));
    return isAvailable && findEntryFault({ word, clue: null }) === null;
  };
}

/**
 * Returns the lost words that a player has not yet learnt, the longest waiting first. The player is by default the
 * current one.
 */
export function wordsToPractise(store: Store, playerId = store.players.current().id): PracticeWord[] {
  return readPracticeQueue(store, playerId).filter(createAvailabilityTest(store));
}

function countDueAmong(store: Store, words: readonly PracticeWord[], now: number): number {
  const due = filterDue(words, now);
  if (due.length === 0) return 0;
  const available = due.slice(0, MENU_CHECK_LIMIT).filter(createAvailabilityTest(store, MENU_CHECK_LIMIT));
  return Math.min(MAX_DUE_COUNT, available.length);
}

/**
 * Counts the words that are due at a time. To keep the menu fast, it stops at a limit, skips very large lists, and
 * loads the whole queue only if a sample of it does not settle the count.
 */
export function countDue(store: Store, now: number): number {
  const playerId = store.players.current().id;
  const sample = store.history.of(playerId, 'practiceSample');
  const count = countDueAmong(store, [...sample.words.values()], now);
  if (sample.isComplete || count === MAX_DUE_COUNT) return count;
  return countDueAmong(store, readPracticeQueue(store, playerId), now);
}

/**
 * Returns a lost word as its list has it now, so that a corrected clue shows. A word from a file or from homework is
 * in no list, and comes as it was played.
 */
function findCurrentEntry(store: Store, lost: PracticeWord, language: string): PlayedEntry {
  const listId = findSourceList(store.words.get(), lost.listId)?.id ?? lost.listId;
  const lists = [...userLists(store, language), ...categoryLists(store, language)];
  const entries = lists.find(({ id }) => id === listId)?.entries() ?? [];
  const current =
    entries[
      findWordIndex(
        entries.map(({ word }) => word),
        lost.word,
        language,
      )
    ];
  const { word, clue, answer, alternatives } = lost;
  return current ? toPlayedEntry(current) : { ...createEntry(word, clue), answer, alternatives };
}

function deal(store: Store, { owner, setup: { isHangmanOnly } }: Game<PracticeSetup>, lost: PracticeWord): DealtRound {
  const settings = store.settings.of(owner);
  const language = storedLanguage(lost.language) ?? settings.language;
  const entry = findCurrentEntry(store, lost, language);
  const hangmanSetup = { ...createRoundSetup(entry, { ...settings, language, rules: 'classic' }), freeClue: true };
  const isSpelled = !isHangmanOnly && (lost.needsSpelling || !hasUsableClue(entry));
  const setup = isSpelled ? createSpellingSetup(entry, 'look', hangmanSetup) : hangmanSetup;
  const source = findSourceList(store.words.get(), lost.listId);
  const listSource = { listId: source?.id ?? lost.listId, list: clean(source?.name ?? lost.list) };
  return dealRound(store, owner, setup, { ...ROUND_ORIGIN, ...listSource, title: sourceTitle(listSource, language) });
}

/** Returns the words that are due at a time, by default now. */
export function filterDue(words: readonly PracticeWord[], now = Date.now()): PracticeWord[] {
  return words.filter(({ dueAt }) => dueAt <= now);
}

function isRoundOf({ round }: DealtRound, { word, language }: PracticeWord): boolean {
  return round.setup.language === language && wordKey(entryOf(round).word) === wordKey(word);
}

/** Picks the due word that has waited longest, or else one that is not due. The word just played is the last resort. */
function pickNextWord(words: readonly PracticeWord[], lastRound?: DealtRound): PracticeWord | undefined {
  return (
    [...filterDue(words), ...words].find((practiceWord) => !lastRound || !isRoundOf(lastRound, practiceWord)) ??
    words[0]
  );
}

function createHeading(words: readonly PracticeWord[]): Heading {
  return { code: 'practice', left: words.length, due: filterDue(words).length };
}

/**
 * Returns a reason to ask the player first: before the same word comes twice in a row, and once when no more are due.
 */
function findReasonToPause(
  next: PracticeWord,
  words: readonly PracticeWord[],
  moves: readonly GameMove[],
): News | undefined {
  const lastRound = listRounds(moves).at(-1);
  if (!lastRound || moves.at(-1)?.kind === 'choice') return undefined;
  const isNoneDue = filterDue(words).length === 0;
  if (isRoundOf(lastRound, next)) return isNoneDue ? { code: 'noneDue' } : { code: 'sameWordNext' };
  return isNoneDue && !moves.some(({ kind }) => kind === 'choice') ? { code: 'noneDue' } : undefined;
}

/**
 * Returns the news of when a won word is due again, or that it is learnt. A lost word is due at once, and has no news.
 */
function describeNextReview(dealt: DealtRound, words: readonly PracticeWord[]): News[] {
  const practiceWord = words.find((candidate) => isRoundOf(dealt, candidate));
  if (outcomeOf(dealt.round) === 'lost') return [];
  if (!practiceWord) return [{ code: 'learnt' }];
  return [{ code: 'restsFor', days: Math.max(1, dayNumber(today(new Date(practiceWord.dueAt))) - dayNumber(today())) }];
}

/** Deals practice words. It also deals words that are not due, but winning one does not change its schedule. */
export const practice = {
  name: ROUND_ORIGIN.mode,
  isEndless: true,
  next(store, game): Step {
    const { owner, moves } = game;
    const lastMove = moves.at(-1);
    const lastRound = listRounds(moves).at(-1);
    if (lastMove?.kind === 'choice' && lastMove.option.code === 'playOn')
      return { kind: 'end', news: [], offersFreePlay: true };
    const words = wordsToPractise(store, owner);
    const next = pickNextWord(words, lastRound);
    const heading = createHeading(words);
    if (!next) return { kind: 'end', heading, news: [{ code: 'nothingToPractise' }], offersFreePlay: true };
    const pause = findReasonToPause(next, words, moves);
    if (pause) return { kind: 'choice', heading, news: [pause], options: [{ code: 'playOn' }, { code: 'practiseOn' }] };
    // Giving up a waiting round moves its word to the back of the queue, so pick again at the time of dealing.
    const pickAgain = (): PracticeWord => pickNextWord(wordsToPractise(store, owner), lastRound) ?? next;
    return { kind: 'deal', slot: ROUND_ORIGIN, deal: () => deal(store, game, pickAgain()) };
  },
  heading: (store, _round, { owner }) => createHeading(wordsToPractise(store, owner)),
  summary(store, dealt, { owner }) {
    const words = wordsToPractise(store, owner);
    return [...describeNextReview(dealt, words), { code: 'practiceLeft', left: words.length }];
  },
  resumeRound: (store): Game => newGame(store, practice, {}),
} satisfies Mode<PracticeSetup>;
