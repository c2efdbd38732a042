/** Free play: endless words from a list. No word repeats until all are used, and a seed gives a fixed order. */
import { seededPick, seededShuffle } from '../../engine/random.ts';
import { deckKey } from '../../engine/results.ts';
import { RULES } from '../../engine/rules.ts';
import { newId } from '../../storage/ids.ts';
import type { Store } from '../../storage/store.ts';
import { wordKey } from '../../words/entry.ts';
import { toPlayedEntry } from '../../words/played-entry.ts';
import type { ListedEntry } from '../lists/catalog.ts';
import { createPool, type ListOptions, type Pool } from '../lists/pool.ts';
import { sourceTitle } from '../lists/topics.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { evil } from './evil.ts';
import { countDealtRounds, type Game, type Mode } from './mode.ts';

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

function deal(store: Store, { owner, setup: { seed }, moves }: Game<ListOptions>, pool: Pool): DealtRound {
  const { list, settings } = pool;
  const hasLevels = list.kind === 'all' || list.kind === 'built-in';
  const deck = hasLevels ? `${list.language}/${list.id}/${settings.difficulty}` : list.id;
  const entry = (
    seed === undefined
      ? pickUnplayedEntry(pool, store.history.of(deckKey(owner, deck), 'decks'))
      : pickSeededEntry(pool, seed, countDealtRounds(moves))
  ) as ListedEntry;
  const title = list.kind === 'all' ? sourceTitle(entry, list.language) : list.title;
  const source = { listId: entry.listId, list: entry.list, title, ...(seed === undefined && { deck }) };
  return dealRound(store, owner, createRoundSetup(toPlayedEntry(entry), settings), { ...ROUND_ORIGIN, ...source });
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
} satisfies Mode<ListOptions>;
