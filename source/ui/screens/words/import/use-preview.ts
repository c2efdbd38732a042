/** The state of the preview: how the file is read, and which rows are ticked. No choice undoes another. */
import { useMemo, useState } from 'react';
import { markDuplicates } from '../../../../words/duplicates.ts';
import { findEntryFault } from '../../../../words/entry.ts';
import type { Item, Reading, ReadOptions } from '../../../../words/reading.ts';
import { type Selection, useSelection } from '../../../components/select.tsx';
import { openSource, type ReadSource, reread } from './read-source.ts';

export interface Preview extends ReadSource {
  readonly selection: Selection;
  /** Reads the file again with some choices changed. */
  readonly choose: (changes: ReadOptions) => Promise<void>;
  /** Ticks or unticks the selected row. It is missing where that cannot be an entry. */
  readonly toggle?: () => void;
}

/** A person's word on one item. */
interface Tick {
  readonly sheet: number;
  readonly line: number;
  readonly word: string;
  /** Its place on the line, by which it is known when other columns are chosen. A word of a grid has none. */
  readonly place?: number;
  readonly isTicked: boolean;
}

function placeOf({ items, chosen }: Reading, at: number): number | undefined {
  if (chosen.columns.length === 0) return undefined;
  let place = 0;
  while (items[at - place - 1]?.line === items[at]?.line) place++;
  return place;
}

function firstEntryIn({ reading }: ReadSource): number {
  return reading.items.findIndex(({ reason }) => !reason);
}

function canBeEntry({ word, reason }: Item): boolean {
  return reason !== 'duplicate' && findEntryFault({ word, clue: null }) === null;
}

function withTicks(reading: Reading, ticks: readonly Tick[]): Reading {
  const ofSheet = ticks.filter(({ sheet }) => sheet === reading.chosen.sheet);
  const items = reading.items.map((item, at): Item => {
    const isTicked = ofSheet.findLast(
      ({ line, word, place }) =>
        line === item.line && (word === item.word || (place !== undefined && place === placeOf(reading, at))),
    )?.isTicked;
    if (isTicked === undefined) return item;
    if (!isTicked) return { ...item, reason: 'unticked' };
    return canBeEntry(item) ? { ...item, reason: undefined } : item;
  });
  return { ...reading, ...markDuplicates(items, reading.language) };
}

/** Starts from the reader's own choices. A sheet keeps what was chosen for it, and a new one takes over the last one's. */
export function usePreview(first: ReadSource): Preview {
  const [read, setRead] = useState(first);
  const [bySheet, setBySheet] = useState<ReadonlyMap<unknown, ReadOptions>>(new Map());
  const [ticks, setTicks] = useState<readonly Tick[]>([]);
  const reading = useMemo(() => withTicks(read.reading, ticks), [read, ticks]);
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
  const toggle = ({ line, word, reason }: Item): void => {
    const place = placeOf(reading, selection.index);
    setTicks([...ticks, { sheet: reading.chosen.sheet, line, word, place, isTicked: reason !== undefined }]);
  };
  return { ...read, reading, selection, choose, toggle: item && canBeEntry(item) ? () => toggle(item) : undefined };
}
