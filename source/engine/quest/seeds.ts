/**
 * The seeds of quests. A seed such as `k7x2b-3` names a deck, which is one order of a language's words, and a place in
 * it. Quests at different places of one deck share no word until the deck has run out.
 */
import { dayNumber } from '../calendar.ts';

const DAILY_DECK = 'daily';

/** A deck's name, and how many quests come before this one in it. */
export interface DeckPlace {
  readonly deck: string;
  readonly place: number;
}

/** Splits a seed. One that does not end in a number, such as `friday`, is the first place of a deck of its own. */
export function splitSeed(seed: string): DeckPlace {
  const [, deck = seed, place = 0] = /^(.+)-([1-9]\d{0,4})$/.exec(seed) ?? [];
  return { deck, place: Number(place) };
}

/** Returns the seed that is some places further on in the same deck. */
export function advanceSeed(seed: string, places: number): string {
  const { deck, place } = splitSeed(seed);
  return `${deck}-${place + places}`;
}

/** Returns the seed of a date's daily quest. */
export function dailySeed(date: string): string {
  return advanceSeed(DAILY_DECK, dayNumber(date));
}

/** Returns whether a seed is that of a daily quest. */
export function isDailySeed(seed: string): boolean {
  return splitSeed(seed).deck === DAILY_DECK;
}
