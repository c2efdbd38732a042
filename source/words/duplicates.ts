/** The last step of a reading, which a person's ticks in the preview repeat: of equal words, the first stays. */
import type { Skip } from '../problems.ts';
import { chooseWordKey } from './entry.ts';
import type { Item, Reading } from './reading.ts';

/** An item as the line that was skipped, unless it is an entry. */
export function toSkip({ line, text, word, clue, reason, first }: Item): Skip | undefined {
  return reason && { line, text: text ?? (word || (clue ?? '')), reason, first };
}

/** Marks the duplicates among some items, and tells the entries from what is skipped. */
export function markDuplicates(
  all: readonly Item[],
  language?: string,
): Pick<Reading, 'items' | 'entries' | 'skipped'> {
  const firstLines = new Map<string, number>();
  const keyOf = chooseWordKey(
    all.map(({ word }) => word),
    language,
  );
  const items = all.map((item): Item => {
    if (item.reason && item.reason !== 'duplicate') return item;
    const key = keyOf(item.word);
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

/** The entries that repeat an earlier word. */
export function findDuplicates({ items }: Reading): Item[] {
  return items.filter(({ reason }) => reason === 'duplicate');
}
