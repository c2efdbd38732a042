/** Seeded chance. The same seed gives the same numbers on every machine and in every release. */

/** A number from 0 up to 1 that depends only on the text. */
export function seededRandom(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** One of the items, chosen by the seed. */
export function seededPick<T>(items: readonly T[], seed: string): T | undefined {
  return items[Math.floor(seededRandom(seed) * items.length)];
}

/** The items in a seeded order. Adding or removing one leaves the order of the others alone. */
export function seededShuffle<T>(items: readonly T[], seed: string, nameOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, place: seededRandom(`${seed} ${nameOf(item)}`) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
