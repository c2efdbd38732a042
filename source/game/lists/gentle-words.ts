/** A new player's first words: short, known to a seven-year-old, and spelt with common letters. */
import { estimateMisses, lettersByFrequency } from '../../engine/levels.ts';
import { seededPick } from '../../engine/random.ts';
import { newId } from '../../storage/ids.ts';
import type { Store } from '../../storage/store.ts';
import { wordKey } from '../../words/entry.ts';
import type { ListedEntry } from './catalog.ts';
import type { Pool } from './pool.ts';

/** A player gets gentle words until they have won this many rounds of Play and Topics. */
const WINS_TO_LEARN = 3;
const GENTLE_SHAPE = /^[^ '’-]{4,6}$/;
/** The word with the commonest letters is picked from this many random ones, so that two players get different words. */
const SAMPLE_SIZE = 8;

/** Returns whether a player has yet to win their first few rounds of a mode. */
export function isBeginner(store: Store, playerId: string, mode: string): boolean {
  return (store.history.of(playerId, 'tally').byMode.get(mode)?.won ?? 0) < WINS_TO_LEARN;
}

/** Picks a gentle built-in word. Returns `undefined` if the pool has none that has not been dealt. */
export function pickGentleEntry({ list, entries }: Pool, dealt: ReadonlySet<string>): ListedEntry | undefined {
  const candidates = entries.filter(
    ({ word, familiarity }) => familiarity === 'everyday' && GENTLE_SHAPE.test(word) && !dealt.has(wordKey(word)),
  );
  const order = lettersByFrequency(
    candidates.map(({ word }) => word),
    list.language,
  );
  const countMisses = ({ word }: ListedEntry): number => estimateMisses(word, list.language, order);
  const sample = Array.from({ length: SAMPLE_SIZE }, () => seededPick(candidates, newId()) ?? []).flat();
  return sample.toSorted((a, b) => countMisses(a) - countMisses(b))[0];
}
