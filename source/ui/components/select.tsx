/** A list with one selected row: the hook that holds the selection, and the components that render it. */
import { Box } from 'ink';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Line } from '../../art/line.ts';
import { type Binding, bindUpDown } from '../bindings.ts';
import { getPageSize, useAvailableSize, useFittedRows, useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { fitColumns, TableRow } from './table.tsx';
import { Spans, TonedText } from './text.tsx';

/** The result of `useSelection`. Pass `binding` to `Screen` to make the arrow keys move the selection. */
export interface Selection {
  readonly count: number;
  readonly index: number;
  readonly select: (index: number) => void;
  readonly binding: Binding;
}

/** In a list of up to this many rows, the selection wraps around at either end. */
const MAX_WRAPPING_ROWS = 13;
/** Column widths are measured from this many leading rows, plus the visible ones. */
const MAX_MEASURED_ROWS = 100;
/** The width of the selection marker at the left of each row. */
export const MARKER_WIDTH = 2;
/** A menu's rows are spaced only if that leaves this many rows for the rest of its screen. */
const ROWS_AROUND_MENU = 12;

/** Holds the selected index among `count` rows. In a short list, the selection wraps around at either end. */
export function useSelection(count: number, initialIndex = 0): Selection {
  const t = useTranslate();
  const [requestedIndex, select] = useState(initialIndex);
  const clamp = (index: number): number => Math.max(0, Math.min(count - 1, index));
  const index = clamp(requestedIndex);
  const { rows } = useLayout();
  const binding = bindUpDown(t('frame-move'), getPageSize(rows), (step) => {
    const wraps = Math.abs(step) === 1 && count > 0 && count <= MAX_WRAPPING_ROWS;
    select(wraps ? (index + step + count) % count : clamp(index + step));
  });
  return { count, index, select, binding };
}

interface SelectProps {
  readonly selection: Pick<Selection, 'count' | 'index'>;
  /** Returns a row's cells. It is called on demand, so a long list is never built whole. */
  readonly getRow: (index: number) => Line;
  /** The column widths. By default they are measured from the rows. */
  readonly widths?: readonly number[];
  /** The indexes of the columns to align right. */
  readonly numericColumns?: readonly number[];
  /** When to put a blank row between the rows. `ifLarge` does so in a large window, if they all fit easily. */
  readonly spacing?: 'always' | 'ifLarge';
}

interface PageProps extends Pick<SelectProps, 'selection' | 'spacing'> {
  /** Renders the rows with the given indexes. */
  readonly renderRows: (indexes: readonly number[]) => ReactNode[];
}

/** Renders the page that contains the selected row. It shrinks to fit, and arrows show where there are more rows. */
function Page({ selection, spacing, renderRows }: PageProps): ReactElement {
  const { count } = selection;
  const { height } = useAvailableSize();
  const { isLarge, isScreenReader } = useLayout();
  const spacedRows = 2 * count - 1;
  const fitsEasily = isLarge && spacedRows + ROWS_AROUND_MENU <= height;
  const isSpaced = !isScreenReader && (spacing === 'always' || (spacing === 'ifLarge' && fitsEasily));
  const preferredRows = isSpaced ? spacedRows : Math.min(count, height);
  const [ref, fittedRows] = useFittedRows(preferredRows);
  const pageSize = Math.max(1, fittedRows);
  // With paging, most keys repaint only two rows. Scrolling would repaint every row.
  const pageStart = selection.index - (selection.index % pageSize);
  const firstIndex = Math.max(0, Math.min(pageStart, count - pageSize));
  const indexes = Array.from({ length: Math.min(pageSize, count) }, (_, offset) => firstIndex + offset);
  const renderedRows = renderRows(indexes);
  const getArrow = (index: number): string => {
    if (index === firstIndex && index > 0) return '↑';
    return index === indexes.at(-1) && index < count - 1 ? '↓' : '';
  };
  return (
    <Box
      ref={ref}
      flexDirection="column"
      height={preferredRows}
      minHeight={1}
      rowGap={isSpaced && fittedRows === spacedRows ? 1 : 0}
    >
      {indexes.map((index, offset) => (
        <Box key={offset} flexShrink={0}>
          <Box width={MARKER_WIDTH} flexShrink={0}>
            {index === selection.index ? (
              <TonedText tone="accent">❯</TonedText>
            ) : (
              <TonedText tone="faint">{getArrow(index)}</TonedText>
            )}
          </Box>
          {renderedRows[offset]}
        </Box>
      ))}
    </Box>
  );
}

/** Renders a selectable table, one page at a time. */
export function Select({ selection, getRow, numericColumns, spacing, ...props }: SelectProps): ReactElement {
  const { width } = useAvailableSize();
  const getLeadingRows = (): Line[] =>
    Array.from({ length: Math.min(selection.count, MAX_MEASURED_ROWS) }, (_, index) => getRow(index));
  const renderRows = (indexes: readonly number[]): ReactNode[] => {
    const widths = props.widths ?? fitColumns([...getLeadingRows(), ...indexes.map(getRow)], width - MARKER_WIDTH);
    return indexes.map((index) => (
      <TableRow
        key="row"
        cells={getRow(index)}
        widths={widths}
        numericColumns={numericColumns}
        tone={index === selection.index ? 'accent' : undefined}
      />
    ));
  };
  return <Page selection={selection} spacing={spacing} renderRows={renderRows} />;
}

interface SelectLinesProps extends Pick<SelectProps, 'selection'> {
  readonly getLine: (index: number) => Line;
}

/** Like `Select`, but each row is one preformatted line. Use it where a `Box` for each cell would be too slow. */
export function SelectLines({ selection, getLine }: SelectLinesProps): ReactElement {
  const renderRows = (indexes: readonly number[]): ReactNode[] =>
    indexes.map((index) => <Spans key="row" line={getLine(index)} />);
  return <Page selection={selection} renderRows={renderRows} />;
}
