/** A list with one row selected: its state and keys, and its drawing. */
import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Line } from '../../art/line.ts';
import { type Binding, bindUpDown } from '../bindings.ts';
import { useAvailableSize, useFittedRows, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { fitColumns, TableRow } from './table.tsx';
import { Spans, TonedText } from './text.tsx';

export interface Selection {
  readonly count: number;
  readonly index: number;
  readonly select: (index: number) => void;
  readonly binding: Binding;
}

const MAX_WRAPPING_ROWS = 13;
const MAX_MEASURED_ROWS = 100;
const MARKER_WIDTH = 2;

/** A selection among `count` rows. In a short list, it goes round from one end to the other. */
export function useSelection(count: number, first = 0): Selection {
  const t = useTranslate();
  const [chosen, select] = useState(first);
  const clamp = (index: number): number => Math.max(0, Math.min(count - 1, index));
  const index = clamp(chosen);
  const binding = bindUpDown(t('frame-move'), Math.max(5, useLayout().rows - 8), (step) => {
    const wraps = Math.abs(step) === 1 && count > 0 && count <= MAX_WRAPPING_ROWS;
    select(wraps ? (index + step + count) % count : clamp(index + step));
  });
  return { count, index, select, binding };
}

interface SelectProps {
  readonly selection: Pick<Selection, 'count' | 'index'>;
  /** A row's cells. Only rows in view are made. */
  readonly getRow: (index: number) => Line;
  /** By default the columns fit the rows. */
  readonly widths?: readonly number[];
  readonly numericColumns?: readonly number[];
}

interface PageProps extends Pick<SelectProps, 'selection'> {
  /** Draws the rows that are in view. */
  readonly draw: (page: readonly number[]) => ReactNode[];
}

/** The page that holds the selected row. It shrinks to its room, and an arrow shows where there are more. */
function Page({ selection: { count, index }, draw }: PageProps): ReactElement {
  const wanted = Math.min(count, useAvailableSize().height);
  const [ref, fitted] = useFittedRows(wanted);
  const rows = Math.max(1, fitted);
  // Turning pages repaints two rows a key, where scrolling would repaint them all.
  const first = Math.max(0, Math.min(index - (index % rows), count - rows));
  const page = Array.from({ length: Math.min(rows, count) }, (_, offset) => first + offset);
  const drawn = draw(page);
  const arrowAt = (at: number): string =>
    at === first && at > 0 ? '↑' : at === page.at(-1) && at < count - 1 ? '↓' : '';
  return (
    <Box ref={ref} flexDirection="column" height={wanted} minHeight={1}>
      {page.map((at) => (
        <Box key={at - first} flexShrink={0}>
          <Box width={MARKER_WIDTH} flexShrink={0}>
            {at === index ? <TonedText tone="accent">❯</TonedText> : <TonedText tone="faint">{arrowAt(at)}</TonedText>}
          </Box>
          {drawn[at - first]}
        </Box>
      ))}
    </Box>
  );
}

/** Rows of cells in columns, a page at a time. */
export function Select({ selection, getRow: rowAt, numericColumns: numeric, ...props }: SelectProps): ReactElement {
  const { width } = useAvailableSize();
  const sample = (): Line[] =>
    Array.from({ length: Math.min(selection.count, MAX_MEASURED_ROWS) }, (_, at) => rowAt(at));
  const draw = (page: readonly number[]): ReactNode[] => {
    const widths = props.widths ?? fitColumns([...sample(), ...page.map(rowAt)], width - MARKER_WIDTH);
    return page.map((at) => (
      <TableRow
        key="row"
        cells={rowAt(at)}
        widths={widths}
        numericColumns={numeric}
        tone={at === selection.index ? 'accent' : undefined}
      />
    ));
  };
  return <Page selection={selection} draw={draw} />;
}

/** Ready-made lines, a page at a time. For rows of so many cells that a `Box` for each would be slow. */
export function SelectLines({
  selection,
  getLine: lineAt,
}: Pick<SelectProps, 'selection'> & { readonly getLine: (index: number) => Line }): ReactElement {
  return <Page selection={selection} draw={(page) => page.map((at) => <Spans key="row" line={lineAt(at)} />)} />;
}
