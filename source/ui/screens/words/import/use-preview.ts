/** The import preview's state: the read options and the ticked rows. Changing one of them keeps all the others. */
import { useMemo, useState } from 'react';
import type { AnswerRule } from '../../../../engine/answers.ts';
import { type JoinedEntries, joinMeanings, markDuplicates } from '../../../../words/duplicates.ts';
import { findEntryFault } from '../../../../words/entry.ts';
import type { Item, Reading, ReadOptions } from '../../../../words/reading.ts';
import { type Selection, useSelection } from '../../../components/select.tsx';
import { type LoadedSource, loadSource, readWithOptions } from './load-source.ts';

/** The import preview's state, and the functions that update it. Its `reading` has the player's ticks applied. */
export interface Preview extends LoadedSource {
  readonly selection: Selection;
  /** The entries to save, and the duplicates whose clues are added to them. */
  readonly meanings: JoinedEntries;
  /** The rule that the player chose for what is played. Without one, the list keeps its own. */
  readonly chosenRule?: AnswerRule;
  readonly chooseRule: (rule: AnswerRule) => void;
  /** Whether the player has ticked or chosen anything, which leaving would lose. */
  readonly hasChoices: boolean;
  /** Merges changes into the read options, and reads the file again. */
  readonly changeOptions: (changes: ReadOptions) => Promise<void>;
  /** Ticks or unticks the selected row. It is `undefined` if that row cannot be an entry. */
  readonly toggleSelected?: () => void;
}

/** Records that the player ticked or unticked an item, in a form that still applies after the file is read again. */
interface Tick {
  readonly sheet: number;
  readonly line: number;
  readonly word: string;
  /** Identifies the item when another column is chosen and its word changes. A word in a grid of words has none. */
  readonly indexInLine?: number;
  readonly isTicked: boolean;
}

/** Returns how many items come before an item on the same line, or `undefined` in a grid of words. */
function findIndexInLine({ items, chosen }: Reading, itemIndex: number): number | undefined {
  const isGrid = chosen.columns.length === 0;
  if (isGrid) return undefined;
  let itemsBefore = 0;
  while (items[itemIndex - itemsBefore - 1]?.line === items[itemIndex]?.line) itemsBefore++;
  return itemsBefore;
}

function findFirstEntryIndex({ reading }: LoadedSource): number {
  return reading.items.findIndex(({ reason }) => !reason);
}

function canBeEntry({ word, reason }: Item): boolean {
  return reason !== 'duplicate' && findEntryFault({ word, clue: null }) === null;
}

/** Returns the reading with the ticks applied and its duplicates marked again. An item's latest tick counts. */
function applyTicks(reading: Reading, ticks: readonly Tick[]): Reading {
  const sheetTicks = ticks.filter(({ sheet }) => sheet === reading.chosen.sheet);
  const items = reading.items.map((item, index): Item => {
    const tick = sheetTicks.findLast(({ line, word, indexInLine }) => {
      if (line !== item.line) return false;
      return word === item.word || (indexInLine !== undefined && indexInLine === findIndexInLine(reading, index));
    });
    if (!tick) return item;
    if (!tick.isTicked) return { ...item, reason: 'unticked' };
    return canBeEntry(item) ? { ...item, reason: undefined } : item;
  });
  return { ...reading, ...markDuplicates(items, reading.language) };
}

/**
 * Holds the preview's state, which starts with the reader's own guesses. Options are remembered for each sheet, and a
 * sheet without any inherits those of the sheet that was shown before it.
 */
export function usePreview(initialSource: LoadedSource): Preview {
  const [loaded, setLoaded] = useState(initialSource);
  const [optionsBySheet, setOptionsBySheet] = useState<ReadonlyMap<ReadOptions['sheet'], ReadOptions>>(new Map());
  const [ticks, setTicks] = useState<readonly Tick[]>([]);
  const reading = useMemo(() => applyTicks(loaded.reading, ticks), [loaded, ticks]);
  const meanings = useMemo(() => joinMeanings(reading), [reading]);
  const [chosenRule, chooseRule] = useState<AnswerRule>();
  const selection = useSelection(reading.items.length, findFirstEntryIndex(initialSource));
  const currentSheet = reading.chosen.sheet;

  const changeOptions = async (changes: ReadOptions): Promise<void> => {
    const switchesSheet = changes.sheet !== undefined;
    const sheet = changes.sheet ?? currentSheet;
    const previousOptions = optionsBySheet.get(sheet) ?? optionsBySheet.get(currentSheet);
    const options = { ...previousOptions, ...changes, sheet };
    // Another encoding means that the bytes must be decoded again.
    const next = changes.encoding ? await loadSource(loaded.source, options) : await readWithOptions(loaded, options);
    setLoaded(next);
    // Until the player has changed an option, visiting a sheet stores nothing, so that it can still inherit later.
    if (!switchesSheet || optionsBySheet.size > 0) setOptionsBySheet(new Map(optionsBySheet).set(sheet, options));
    if (switchesSheet) selection.select(findFirstEntryIndex(next));
  };
  const toggle = ({ line, word, reason }: Item): void => {
    const indexInLine = findIndexInLine(reading, selection.index);
    const wasSkipped = reason !== undefined;
    setTicks([...ticks, { sheet: currentSheet, line, word, indexInLine, isTicked: wasSkipped }]);
  };
  const selectedItem = reading.items[selection.index];
  const toggleSelected = selectedItem && canBeEntry(selectedItem) ? () => toggle(selectedItem) : undefined;
  const hasChoices = ticks.length > 0 || optionsBySheet.size > 0 || chosenRule !== undefined;
  return { ...loaded, reading, selection, meanings, chosenRule, chooseRule, hasChoices, changeOptions, toggleSelected };
}
