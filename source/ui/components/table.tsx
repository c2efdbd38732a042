/** Tables of text, with columns that are sized to fit. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Line, spanText, spanTone, type Tone } from '../../art/line.ts';
import { stringWidth } from '../../art/text-width.ts';
import { useAvailableSize } from '../layout.ts';
import { truncate } from '../text.ts';
import { TonedText } from './text.tsx';

/** The space between two columns of a table. */
export const COLUMN_GAP = 2;

/** Returns the width of a table with these columns. */
export function totalWidth(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + COLUMN_GAP, -COLUMN_GAP);
}

/** Returns the width of each column's widest cell, narrowing the widest columns until the total fits `maxWidth`. */
export function fitColumns(rows: readonly Line[], maxWidth: number): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(spanText(cell)));
    });
  }
  for (let excess = totalWidth(widths) - maxWidth; excess > 0; excess--) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths;
}

interface TableRowProps {
  readonly cells: Line;
  readonly widths: readonly number[];
  /** The indexes of the columns to align right. */
  readonly numericColumns?: readonly number[];
  /** The tone for cells that do not specify one. */
  readonly tone?: Tone;
}

/** Renders one row of a `Table` or a `Select`. Cells are truncated to fit, and a row's only cell spans all columns. */
export function TableRow({ cells, numericColumns, tone, ...props }: TableRowProps): ReactElement {
  const widths = cells.length > 1 ? props.widths : [totalWidth(props.widths)];
  return (
    <Box height={1} flexShrink={0} columnGap={COLUMN_GAP}>
      {cells.map((cell, column) => (
        <Box
          key={column}
          width={widths[column]}
          flexShrink={0}
          justifyContent={numericColumns?.includes(column) ? 'flex-end' : undefined}
        >
          <TonedText tone={spanTone(cell, tone)}>{truncate(spanText(cell), widths[column] ?? 0)}</TonedText>
        </Box>
      ))}
    </Box>
  );
}

interface TableProps extends Pick<TableRowProps, 'numericColumns'> {
  readonly rows: readonly Line[];
  /** Whether the first row holds the column headings. */
  readonly hasHeadings?: boolean;
  /** The rows that decide the columns' widths, so that several tables can line up. By default they are `rows`. */
  readonly measuredRows?: readonly Line[];
}

/** Renders a table that fits the available width. */
export function Table({ rows, numericColumns, hasHeadings, measuredRows = rows }: TableProps): ReactElement {
  const widths = fitColumns(measuredRows, useAvailableSize().width);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((cells, index) => (
        <TableRow
          key={index}
          cells={cells}
          widths={widths}
          numericColumns={numericColumns}
          tone={hasHeadings && index === 0 ? 'accent' : undefined}
        />
      ))}
    </Box>
  );
}

/** Renders a two-column table of `[label, value]` pairs. */
export function LabelledValues({ rows }: { readonly rows: readonly (readonly string[])[] }): ReactElement {
  return (
    <Table
      rows={rows.map(([label = '', value = '']) => [
        [label, 'faint'],
        [value, 'strong'],
      ])}
    />
  );
}
