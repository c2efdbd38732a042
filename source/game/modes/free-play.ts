/** Free play: endless words from a list. No word repeats until all are used, and a seed gives a fixed order. */
import { seededPick, seededShuffle } from '../../engine/random.ts';
import { deckKey } from '../../engine/results.ts';
import { type Difficulty, RULES } from '../../engine/rules.ts';
import { newId } from '../../storage/ids.ts';
import type { Store } from '../../storage/store.ts';
import { wordKey } from '../../words/entry.ts';
import { toPlayedEntry } from '../../words/played-entry.ts';
import { findList, type ListedEntry, type WordList } from '../lists/catalog.ts';
import { isBeginner, pickGentleEntry } from '../lists/gentle-words.ts';
import { createPool, type ListOptions, type Pool, withoutOverride } from '../lists/pool.ts';
import { sourceTitle } from '../lists/topics.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { evil } from './evil.ts';
import { countDealtRounds, type Game, type Mode, newGame } from './mode.ts';

const ROUND_ORIGIN = { mode: 'play', counts: true, ranked: true } as const;
const RANDOM_TRIES = 40;

/** Picks a word that has not been dealt in this pass through the deck. If none is left, picks any but the last one. */
function pickUnplayedEntry({ entries, isEligible }: Pool, dealt: ReadonlySet<string>): ListedEntry | undefined {
  const isUnplayed = (entry?: ListedEntry): boolean =>
    entry !== undefined && !dealt.has(wordKey(entry.word)) && isEligible(entry);
  // A few random tries nearly always find one, which avoids filtering every word of a long list.
  const drawn = Array.from({ length: RANDOM_TRIES }, () => seededPick(entries, newId())).find(isUnplayed);
  const unplayed = drawn ?? seededPick(entries.filter(isUnplayed), newId());
  if (unplayed) return unplayed;
  const last = [...dealt].at(-1);
  const others = entries.filter((entry) => isEligible(entry) && wordKey(entry.word) !== last);
  return seededPick(others, newId()) ?? entries.find(isEligible);
}

function pickSeededEntry({ entries, isEligible }: Pool, seed: string, index: number): ListedEntry | undefined {
  const order = seededShuffle(entries.filter(isEligible), seed, ({ word }) => wordKey(word));
  return order[index % order.length];
}

function deal(store: Store, { owner, setup, moves }: Game<ListOptions>, pool: Pool): DealtRound {
  const { seed, startsGently, isTopic } = setup;
  const { list, settings } = pool;
  const hasLevels = list.kind === 'all' || list.kind === 'built-in';
  const deck = hasLevels ? `${list.language}/${list.id}/${settings.difficulty}` : list.id;
  const dealEntry = (entry: ListedEntry, isGentle = false): DealtRound => {
    const roundSetup = createRoundSetup(toPlayedEntry(entry), settings);
    return dealRound(store, owner, isGentle ? { ...roundSetup, freeClue: true } : roundSetup, {
      ...ROUND_ORIGIN,
      listId: entry.listId,
      list: entry.list,
      title: list.kind === 'all' ? sourceTitle(entry, list.language) : list.title,
      ...(seed === undefined && { deck }),
      ...(isTopic && { topic: list.name }),
    });
  };
  if (seed !== undefined) return dealEntry(pickSeededEntry(pool, seed, countDealtRounds(moves)) as ListedEntry);
  const dealt = store.history.of(deckKey(owner, deck), 'decks');
  const needsGentleWord =
    startsGently && hasLevels && settings.difficulty !== 'hard' && isBeginner(store, owner, ROUND_ORIGIN.mode);
  const gentleEntry = needsGentleWord ? pickGentleEntry(pool, dealt) : undefined;
  return gentleEntry ? dealEntry(gentleEntry, true) : dealEntry(pickUnplayedEntry(pool, dealt) as ListedEntry);
}

/** Returns the options for playing a topic. Play's own options apply too, apart from its list and difficulty. */
export function createTopicOptions(playOptions: ListOptions, list: WordList, difficulty: Difficulty): ListOptions {
  const { seed, settingOverrides } = withoutOverride(playOptions, 'list');
  return { list, seed, settingOverrides: { ...settingOverrides, difficulty }, startsGently: true, isTopic: true };
}

/** Deals the next word of the list. With the setting `rules: evil`, it delegates to the evil mode. */
export const freePlay = {
  name: ROUND_ORIGIN.mode,
  isEndless: true,
  next(store, game) {
    const { owner, setup: options } = game;
    const { rules } = { ...store.settings.of(owner), ...options.settingOverrides };
    if (RULES[rules].dodges) return evil.next(store, game);
    const pool = createPool(store, owner, options);
    return { kind: 'deal', slot: ROUND_ORIGIN, deal: () => deal(store, game, pool) };
  },
  resumeRound(store, { origin, round: { setup } }, playGame): Game {
    const list = origin.topic === undefined ? undefined : findList(store, origin.topic, setup.language);
    return list ? newGame(store, freePlay, createTopicOptions(playGame.setup, list, setup.difficulty)) : playGame;
  },
} satisfies Mode<ListOptions>;
