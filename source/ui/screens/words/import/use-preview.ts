/** The state of the preview: how the file is read, and which rows are ticked. No choice undoes another. */
import { useMemo, useState } from 'react';
import { faultOf } from '../../../../words/entry.ts';
import type { Item, Reading, ReadOptions } from '../../../../words/reading.ts';
import { settle } from '../../../../words/settle.ts';
import { type Selection, useSelection } from '../../../components/select.tsx';
import { openSource, type ReadSource, reread } from './read-source.ts';

export interface Preview extends ReadSource {
  readonly selection: Selection;
  /** Reads the file again with some choices changed. */
  readonly choose: (changes: ReadOptions) => Promise<void>;
  /** Ticks or unticks the selected row, unless it cannot be an entry. */
  readonly toggle: () => void;
}

/** What tells an item from all others, whichever columns are chosen: its sheet, its line and its place on that. */
function keysOf({ items, chosen }: Reading): string[] {
  let place = 0;
  return items.map(
    ({ line }, at) => `${chosen.sheet} ${line} ${(place = line === items[at - 1]?.line ? place + 1 : 0)}`,
  );
}

function firstEntryIn({ reading }: ReadSource): number {
  return reading.items.findIndex(({ reason }) => !reason);
}

function canBeEntry({ word, reason }: Item): boolean {
  return reason !== 'duplicate' && faultOf({ word, clue: null }) === null;
}

function withTicks(reading: Reading, keys: readonly string[], ticks: ReadonlyMap<string, boolean>): Reading {
  const items = reading.items.map((item, at): Item => {
    const isTicked = ticks.get(keys[at] ?? '');
    if (isTicked === undefined) return item;
    if (!isTicked) return { ...item, reason: 'unticked' };
    return canBeEntry(item) ? { ...item, reason: undefined } : item;
  });
  return { ...reading, ...settle(items) };
}

/** Starts from the reader's own choices. A sheet keeps what was chosen for it, and a new one takes over the last one's. */
export function usePreview(first: ReadSource): Preview {
  const [read, setRead] = useState(first);
  const [bySheet, setBySheet] = useState<ReadonlyMap<unknown, ReadOptions>>(new Map());
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const keys = useMemo(() => keysOf(read.reading), [read]);
  const reading = useMemo(() => withTicks(read.reading, keys, ticks), [read, keys, ticks]);
  const selection = useSelection(reading.items.length, firstEntryIn(first));

  const choose = async (changes: ReadOptions): Promise<void> => {
    const sheet = changes.sheet ?? reading.chosen.sheet;
    const choices = { ...(bySheet.get(sheet) ?? bySheet.get(reading.chosen.sheet)), ...changes, sheet };
    const next = await (changes.encoding ? openSource(read.source, choices) : reread(read, choices));
    setRead(next);
    if (changes.sheet === undefined || bySheet.size > 0) setBySheet(new Map(bySheet).set(sheet, choices));
    if (changes.sheet !== undefined) selection.select(firstEntryIn(next));
  };
  const item = reading.items[selection.index];
  const toggle = (): void => {
    if (item && canBeEntry(item)) setTicks(new Map(ticks).set(keys[selection.index] ?? '', item.reason !== undefined));
  };
  return { ...read, reading, selection, choose, toggle };
}
