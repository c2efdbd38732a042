/** The window's size, its breakpoints, and the room that a component has. */
import { type DOMElement, measureElement, useIsScreenReaderEnabled } from 'ink';
import { createContext, type RefObject, useContext, useLayoutEffect, useRef, useState } from 'react';
import type { Size } from '../terminal/painter.ts';

export const MIN_WINDOW_SIZE: Size = { columns: 40, rows: 10 };

export interface WindowLayout extends Size {
  /** Too narrow for two things side by side. */
  readonly isNarrow: boolean;
  /** Too low for a border, or for gaps. */
  readonly isShort: boolean;
  /** High enough for a second row in the footer. */
  readonly isTall: boolean;
  /** Large enough for keys with caps and the like. */
  readonly isLarge: boolean;
  readonly isScreenReader: boolean;
  readonly hasBorder: boolean;
  /** The columns inside a screen's frame. */
  readonly innerWidth: number;
  /** The blank rows between two blocks. */
  readonly gap: number;
}

/** Columns and rows that may be drawn in. */
export interface BoxSize {
  readonly width: number;
  readonly height: number;
}

export const WindowSizeContext = createContext(MIN_WINDOW_SIZE);
export const AvailableSizeContext = createContext<BoxSize>({
  width: MIN_WINDOW_SIZE.columns,
  height: MIN_WINDOW_SIZE.rows,
});

/** The window. All of its breakpoints are here. */
export function useLayout(): WindowLayout {
  const { columns, rows } = useContext(WindowSizeContext);
  const isScreenReader = useIsScreenReaderEnabled();
  const isNarrow = columns < 60;
  const isShort = rows < 16;
  const isTall = rows >= 20;
  const isLarge = columns >= 110 && rows >= 34;
  const hasBorder = !isShort && !isScreenReader;
  const innerWidth = columns - (hasBorder ? 4 : 0);
  return {
    columns,
    rows,
    hasBorder,
    innerWidth,
    isNarrow,
    isShort,
    isTall,
    isLarge,
    isScreenReader,
    gap: isShort ? 0 : 1,
  };
}

/** The room inside the nearest `Screen` or `Column`. */
export function useAvailableSize(): BoxSize {
  return useContext(AvailableSizeContext);
}

/** For a `Box` that asks for some rows and may shrink: its ref, and the rows that it got. */
export function useFittedRows(wanted: number): readonly [RefObject<DOMElement | null>, number] {
  const ref = useRef<DOMElement>(null);
  const [limit, setLimit] = useState(Infinity);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- any neighbour may have changed the room
  useLayoutEffect(() => {
    const rows = ref.current ? measureElement(ref.current).height : wanted;
    setLimit(rows < wanted ? rows : Infinity);
  });
  return [ref, Math.min(wanted, limit)];
}
