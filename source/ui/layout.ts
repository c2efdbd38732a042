/** The window's size and breakpoints, and the space that is available to a component. */
import { type DOMElement, measureElement, useIsScreenReaderEnabled } from 'ink';
import { createContext, type RefObject, useContext, useLayoutEffect, useRef, useState } from 'react';
import { getDisplay } from '../art/display.ts';
import type { Size } from '../terminal/painter.ts';

/** The smallest window in which screens are rendered. */
export const MIN_WINDOW_SIZE: Size = { columns: 40, rows: 10 };

/** The window's size, and the breakpoints and spacing that follow from it. */
export interface WindowLayout extends Size {
  /** Whether the window is too narrow for two blocks side by side. */
  readonly isNarrow: boolean;
  /** Whether the window has too few rows for a border or for gaps between blocks. */
  readonly isShort: boolean;
  /** Whether the window has enough rows for a two-row footer. */
  readonly isTall: boolean;
  /** Whether the window is large enough for bordered keycaps and other roomy layouts. */
  readonly isLarge: boolean;
  readonly isScreenReader: boolean;
  /** Whether the terminal draws characters of ambiguous width wide. */
  readonly isWide: boolean;
  readonly hasBorder: boolean;
  /** The width inside a screen's border and padding. */
  readonly innerWidth: number;
  /** The number of blank rows between two blocks. */
  readonly gap: number;
}

/** A size in terminal columns and rows. */
export interface BoxSize {
  readonly width: number;
  readonly height: number;
}

/** The columns taken by a screen's border and padding, on both sides together. */
const FRAME_WIDTH = 4;

/** Provides the size of the terminal window. */
export const WindowSizeContext = createContext(MIN_WINDOW_SIZE);
/** Provides the size that a container makes available to its children. */
export const AvailableSizeContext = createContext<BoxSize>({
  width: MIN_WINDOW_SIZE.columns,
  height: MIN_WINDOW_SIZE.rows,
});

/** Returns the window's size and breakpoints. Every breakpoint is defined here. */
export function useLayout(): WindowLayout {
  const { columns, rows } = useContext(WindowSizeContext);
  const isScreenReader = useIsScreenReaderEnabled();
  const isNarrow = columns < 60;
  const isShort = rows < 16;
  const isTall = rows >= 20;
  const isLarge = columns >= 110 && rows >= 34;
  const hasBorder = !isShort && !isScreenReader;
  const innerWidth = columns - (hasBorder ? FRAME_WIDTH : 0);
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
    isWide: getDisplay().isWide,
    gap: isShort ? 0 : 1,
  };
}

/** Returns how many rows Page Up and Page Down move: the window's height, less an allowance for the frame. */
export function getPageSize(windowRows: number): number {
  return Math.max(5, windowRows - 8);
}

/** Returns the size available inside the nearest `Screen` or `Column`. */
export function useAvailableSize(): BoxSize {
  return useContext(AvailableSizeContext);
}

/** Measures a `Box` that may shrink. Returns a ref for the `Box`, and how many of `preferredRows` it was given. */
export function useFittedRows(preferredRows: number): readonly [RefObject<DOMElement | null>, number] {
  const ref = useRef<DOMElement>(null);
  const [maxRows, setMaxRows] = useState(Infinity);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- any sibling may have changed the available height
  useLayoutEffect(() => {
    const rows = ref.current ? measureElement(ref.current).height : preferredRows;
    setMaxRows(rows < preferredRows ? rows : Infinity);
  });
  return [ref, Math.min(preferredRows, maxRows)];
}
