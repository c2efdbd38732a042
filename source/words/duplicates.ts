/** The last step of reading a list: of equal words the first is kept, with the clues of all. The preview repeats it when a row is ticked. */
import type { Skip } from '../problems.ts';
import { chooseWordKey, type Entry, isLongerThan, MAX_CLUE_LENGTH } from './entry.ts';
import type { Item, Reading } from './reading.ts';

const MEANING_SEPARATOR = '; ';

/** Converts an item to the record of a skipped line, or returns `undefined` if it is an entry. */
export function toSkip({ line, text, word, clue, reason, first }: Item): Skip | undefined {
  return reason && { line, text: text ?? (word || (clue ?? '')), reason, first };
}

/** Marks the duplicates, replacing any earlier marks, and separates the entries from the skipped items. */
export function markDuplicates(
  allItems: readonly Item[],
  language?: string,
): Pick<Reading, 'items' | 'entries' | 'skipped' | 'toKey'> {
  const firstLines = new Map<string, number>();
  const toKey = chooseWordKey(
    allItems.map(({ word }) => word),
    language,
  );
  const items = allItems.map((item): Item => {
    if (item.reason && item.reason !== 'duplicate') return item;
    const key = toKey(item.word);
    const first = firstLines.get(key);
    if (first !== undefined) return { ...item, reason: 'duplicate', first };
    firstLines.set(key, item.line);
    return item.reason ? { ...item, reason: undefined, first: undefined } : item;
  });
  return {
    items,
    toKey,
    entries: items.filter(({ reason }) => !reason),
    skipped: items.flatMap((item) => toSkip(item) ?? []),
  };
}

/** Returns the items that repeat an earlier word. */
export function findDuplicates({ items }: Reading): Item[] {
  return items.filter(({ reason }) => reason === 'duplicate');
}

/** A list's entries, and the duplicates whose clues were added to them. */
export interface JoinedEntries {
  readonly entries: readonly Entry[];
  readonly joined: ReadonlySet<Item>;
  /** Returns an item with the clue that its entry has. */
  readonly withMeanings: (item: Item) => Item;
}

/** Returns a clue with another meaning added, or `undefined` if it has that meaning already or would be too long. */
function addMeaning(clue: string | null, meaning: string): string | undefined {
  if (clue === null) return meaning;
  const isKnown = `${MEANING_SEPARATOR}${clue}${MEANING_SEPARATOR}`
    .toLowerCase()
    .includes(`${MEANING_SEPARATOR}${meaning}${MEANING_SEPARATOR}`.toLowerCase());
  const both = clue + MEANING_SEPARATOR + meaning;
  return isKnown || isLongerThan(both, MAX_CLUE_LENGTH) ? undefined : both;
}

/** Returns the entries to import or play. A word that comes again with another clue keeps both meanings. */
export function joinMeanings(reading: Reading): JoinedEntries {
  const duplicates = findDuplicates(reading);
  const joined = new Set<Item>();
  if (duplicates.length === 0) return { entries: reading.entries, joined, withMeanings: (item) => item };
  const { toKey } = reading;
  const entries = new Map<string, Entry>(reading.entries.map((entry) => [toKey(entry.word), entry]));
  for (const duplicate of duplicates) {
    const key = toKey(duplicate.word);
    const entry = entries.get(key);
    const clue = entry && duplicate.clue && addMeaning(entry.clue, duplicate.clue);
    if (!clue) continue;
    entries.set(key, { word: entry.word, clue });
    joined.add(duplicate);
  }
  const withMeanings = (item: Item): Item => (item.reason ? item : { ...item, ...entries.get(toKey(item.word)) });
  return { entries: [...entries.values()], joined, withMeanings };
}
