/** The last step of reading a list: of equal words, the first is kept. The preview repeats it when a row is ticked. */
import type { Skip } from '../problems.ts';
import { chooseWordKey } from './entry.ts';
import type { Item, Reading } from './reading.ts';

/** Converts an item to the record of a skipped line, or returns `undefined` if it is an entry. */
export function toSkip({ line, text, word, clue, reason, first }: Item): Skip | undefined {
  return reason && { line, text: text ?? (word || (clue ?? '')), reason, first };
}

/** Marks the duplicates, replacing any earlier marks, and separates the entries from the skipped items. */
export function markDuplicates(
  allItems: readonly Item[],
  language?: string,
): Pick<Reading, 'items' | 'entries' | 'skipped'> {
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
    entries: items.filter(({ reason }) => !reason),
    skipped: items.flatMap((item) => toSkip(item) ?? []),
  };
}

/** Returns the items that repeat an earlier word. */
export function findDuplicates({ items }: Reading): Item[] {
  return items.filter(({ reason }) => reason === 'duplicate');
}
