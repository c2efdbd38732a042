/** Free play: word after word from a list, with no repeats until it is used up, or in a fixed order from a seed. */
import { seededPick, seededShuffle } from '../../engine/random.ts';
import { deckKey } from '../../engine/results.ts';
import { RULES } from '../../engine/rules.ts';
import { newId } from '../../storage/ids.ts';
import type { Store } from '../../storage/store.ts';
import { wordKey } from '../../words/entry.ts';
import type { ListedEntry } from '../lists/catalog.ts';
import { createPool, type ListOptions, type Pool } from '../lists/pool.ts';
import { sourceTitle } from '../lists/topics.ts';
import { createRoundSetup, dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { evil } from './evil.ts';
import { countDealtRounds, type Game, type Mode } from './mode.ts';

const TERMS = { mode: 'play', counts: true, ranked: true } as const;
const DRAWS = 40;

/** A word that the deck has not dealt since it was last used up, and never the last word twice running. */
function freshEntry({ entries, isEligible }: Pool, dealt: ReadonlySet<string>): ListedEntry | undefined {
  const isFresh = (entry?: ListedEntry): boolean =>
    entry !== undefined && !dealt.has(wordKey(entry.word)) && isEligible(entry);
  // A few draws nearly always find one, without a look at every word of a long list.
  const drawn = Array.from({ length: DRAWS }, () => seededPick(entries, newId())).find(isFresh);
  const fresh = drawn ?? seededPick(entries.filter(isFresh), newId());
  if (fresh) return fresh;
  const last = [...dealt].at(-1);
  const others = entries.filter((entry) => isEligible(entry) && wordKey(entry.word) !== last);
  return seededPick(others, newId()) ?? entries.find(isEligible);
}

function seededEntry({ entries, isEligible }: Pool, seed: string, place: number): ListedEntry | undefined {
  const order = seededShuffle(entries.filter(isEligible), seed, ({ word }) => wordKey(word));
  return order[place % order.length];
}

function deal(store: Store, { owner, setup: { seed }, moves }: Game<ListOptions>, pool: Pool): DealtRound {
  const { list, settings } = pool;
  const isLevelled = list.kind === 'all' || list.kind === 'built-in';
  const deck = isLevelled ? `${list.language}/${list.id}/${settings.difficulty}` : list.id;
  const entry = (
    seed === undefined
      ? freshEntry(pool, store.history.of(deckKey(owner, deck), 'decks'))
      : seededEntry(pool, seed, countDealtRounds(moves))
  ) as ListedEntry;
  const title = list.kind === 'all' ? sourceTitle(entry, list.language) : list.title;
  const source = { listId: entry.listId, list: entry.list, title, ...(seed === undefined && { deck }) };
  return dealRound(store, owner, createRoundSetup(entry, settings), { ...TERMS, ...source });
}

/** Under the setting `rules: evil`, the evil host takes over. */
export const freePlay = {
  name: TERMS.mode,
  isEndless: true,
  next(store, game) {
    const { owner, setup: options } = game;
    const { rules } = { ...store.settings.of(owner), ...options.settingOverrides };
    if (RULES[rules].dodges) return evil.next(store, game);
    const pool = createPool(store, owner, options);
    return { kind: 'deal', slot: TERMS, deal: () => deal(store, game, pool) };
  },
} satisfies Mode<ListOptions>;
