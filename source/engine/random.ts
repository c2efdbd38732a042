/** Seeded random numbers. The same seed must give the same result on every machine and in every release. */

/** Hashes a seed to a number from 0 up to, but excluding, 1. The hash is FNV-1a with MurmurHash3's finaliser. */
export function seededRandom(seed: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < seed.length; index++) hash = Math.imul(hash ^ seed.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Returns an id that is derived from text, and does not reveal it. */
export function shortHash(text: string): string {
  return (seededRandom(text) * 2 ** 32).toString(36);
}

/** Picks one item by the seed. Returns `undefined` if there are no items. */
export function seededPick<T>(items: readonly T[], seed: string): T | undefined {
  return items[Math.floor(seededRandom(seed) * items.length)];
}

/** Returns a copy shuffled by the seed. Adding or removing an item does not change the order of the others. */
export function seededShuffle<T>(items: readonly T[], seed: string, getKey: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, sortKey: seededRandom(`${seed} ${getKey(item)}`) }))
    .sort((a, b) => a.sortKey - b.sortKey)
    .map(({ item }) => item);
}
