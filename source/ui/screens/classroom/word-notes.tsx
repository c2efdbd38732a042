/** A table of words in which each row ends in a note of any length, such as its misspellings. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Tone } from '../../../art/line.ts';
import { Column } from '../../components/column.tsx';
import { COLUMN_GAP, fitColumns, TableRow } from '../../components/table.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';

interface NotedRow {
  readonly cells: Line;
  readonly note: string;
}

interface WordNotesProps {
  readonly headings?: NotedRow;
  readonly rows: readonly NotedRow[];
  readonly numericColumns?: readonly number[];
}

/** With less room than this beside the cells, each note goes below its row. */
const MIN_NOTE_WIDTH = 24;
const NOTE_INDENT = 2;

/** Renders the rows. A note wraps, so that none of it is lost. */
export function WordNotes({ headings, rows, numericColumns }: WordNotesProps): ReactElement {
  const { width } = useAvailableSize();
  const allRows = headings ? [headings, ...rows] : rows;
  const widths = fitColumns(
    allRows.map(({ cells }) => cells),
    width,
  );
  const widthBeside = widths.reduce((rest, columnWidth) => rest - columnWidth - COLUMN_GAP, width);
  const isBeside = widthBeside >= MIN_NOTE_WIDTH;
  return (
    <Column>
      {allRows.map((row, index) => {
        const tone: Tone | undefined = row === headings ? 'accent' : undefined;
        return (
          <Box key={index} flexShrink={0} flexDirection={isBeside ? 'row' : 'column'}>
            <TableRow cells={row.cells} widths={widths} numericColumns={numericColumns} tone={tone} />
            {row.note !== '' && (isBeside || row !== headings) && (
              <Column maxWidth={isBeside ? widthBeside : width - NOTE_INDENT} marginLeft={NOTE_INDENT}>
                <Paragraph tone={tone}>{row.note}</Paragraph>
              </Column>
            )}
          </Box>
        );
      })}
    </Column>
  );
}
