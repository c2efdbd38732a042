/** Cells in columns. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Line, spanText, spanTone, type Tone } from '../../art/line.ts';
import { useAvailableSize } from '../layout.ts';
import { truncate } from '../text.ts';
import { TonedText } from './text.tsx';

const COLUMN_GAP = 2;

function totalWidth(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + COLUMN_GAP, -COLUMN_GAP);
}

/** The width of each column: that of its widest cell, with the widest columns narrowed until all fit. */
export function fitColumns(rows: readonly Line[], room: number): number[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(spanText(cell)))));
  const over = totalWidth(widths) - room;
  for (let cut = 0; cut < over; cut++) widths[widths.indexOf(Math.max(...widths))]!--;
  return widths;
}

interface RowProps {
  readonly cells: Line;
  readonly widths: readonly number[];
  /** The columns that hold numbers, and so stand at the right. */
  readonly numericColumns?: readonly number[];
  /** The tone of cells that have none of their own. */
  readonly tone?: Tone;
}

/** One row of a table or of a `Select`. A cell that is too wide is cut short, and a lone one has the whole row. */
export function TableRow({ cells, numericColumns: numeric, tone, ...props }: RowProps): ReactElement {
  const widths = cells.length > 1 ? props.widths : [totalWidth(props.widths)];
  return (
    <Box height={1} flexShrink={0} columnGap={COLUMN_GAP}>
      {cells.map((cell, at) => (
        <Box key={at} width={widths[at]} flexShrink={0} justifyContent={numeric?.includes(at) ? 'flex-end' : undefined}>
          <TonedText tone={spanTone(cell, tone)}>{truncate(spanText(cell), widths[at] ?? 0)}</TonedText>
        </Box>
      ))}
    </Box>
  );
}

interface TableProps extends Pick<RowProps, 'numericColumns'> {
  readonly rows: readonly Line[];
  /** Whether the first row names the columns. */
  readonly hasHeadings?: boolean;
}

/** A table that fits the width of its room. */
export function Table({ rows, numericColumns: numeric, hasHeadings }: TableProps): ReactElement {
  const widths = fitColumns(rows, useAvailableSize().width);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows.map((cells, at) => (
        <TableRow
          key={at}
          cells={cells}
          widths={widths}
          numericColumns={numeric}
          tone={hasHeadings && at === 0 ? 'accent' : undefined}
        />
      ))}
    </Box>
  );
}

/** Figures, each after its label. */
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
