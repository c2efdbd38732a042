/** The body of the preview: the sheets as tabs, how the file was read, and its rows with their ticks. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../../../art/line.ts';
import type { Messages } from '../../../../messages/messages.ts';
import { clean } from '../../../../words/entry.ts';
import type { ColumnLabel, Item, Reading } from '../../../../words/reading.ts';
import { skipOf } from '../../../../words/settle.ts';
import { Column } from '../../../components/column.tsx';
import { Select } from '../../../components/select.tsx';
import { columnWidths, Row } from '../../../components/table.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { Paragraph } from '../../../components/text.tsx';
import { useLayout, useRoom } from '../../../layout.ts';
import { useMessages } from '../../../services.ts';
import type { Preview } from './use-preview.ts';

const [MAX_WIDTH, MAX_ROWS] = [120, 40];
const MEASURED_ITEMS = 100;
/** A column that was left out is shown for each so many characters of width beyond the first. */
const WIDTH_PER_COLUMN = 30;

/** A cell's start, fit to show. */
export function shownCell(cell = ''): string {
  return clean(cell.slice(0, 200));
}

/** The notes that concern a person at the screen, as sentences. */
export function notesOn({ notes }: Reading, { reader }: Messages): string[] {
  return notes.filter(({ code }) => !['unusedOption', 'columns', 'topSkipped'].includes(code)).map(reader.note);
}

function Rows({ reading, selection }: Preview): ReactElement {
  const { importing: text } = useMessages();
  const { width } = useRoom();
  const { items, columns, chosen } = reading;
  const isGrid = chosen.columns.length === 0;
  const others = isGrid
    ? []
    : columns.filter(({ at }) => !chosen.columns.includes(at)).slice(0, Math.floor(width / WIDTH_PER_COLUMN) - 1);
  const nameOf = ({ at, name }: ColumnLabel): string => shownCell(name) || text.column(at + 1);
  const [word, clue] = chosen.columns.map((place) => columns.find(({ at }) => at === place));
  const hasChoice = columns.length > 1 && !isGrid;
  const headings: Line = [
    '',
    [hasChoice && word ? text.wordsFrom(nameOf(word)) : text.word, 'strong'],
    [hasChoice && clue ? text.cluesFrom(nameOf(clue)) : isGrid ? '' : text.clue, 'strong'],
    ...others.map((column) => [text.leftOut(nameOf(column)), 'warm'] as const),
  ];
  const rowAt = (at: number): Line => {
    const { word, clue, reason, cells } = items[at] as Item;
    const [first, second] = [
      shownCell(word) || (reason && !clue ? shownCell(cells.find(Boolean)) : ''),
      shownCell(clue ?? ''),
    ];
    const rest = others.map((column) => [shownCell(cells[column.at]), 'faint'] as const);
    return reason
      ? [['[ ]', 'faint'], [first, 'faint'], [second, 'faint'], ...rest]
      : [['[x]', 'good'], first, second, ...rest];
  };
  const sample = items
    .slice(0, MEASURED_ITEMS)
    .flatMap(({ reason }, at) => (reason && reason !== 'unticked' && reading.entries.length > 0 ? [] : [rowAt(at)]));
  const widths = columnWidths([headings, ['[x]', ' '.repeat(20)], ...sample], width - 2);
  return (
    <Column flexGrow={1} flexShrink={1} flexBasis={0}>
      <Box paddingLeft={2} flexShrink={0}>
        <Row cells={headings} widths={widths} />
      </Box>
      <Select selection={selection} rowAt={rowAt} widths={widths} />
    </Column>
  );
}

/** Draws the preview. Below the rows stands the selected one in full, or why it is skipped. */
export function PreviewTable({ preview }: { readonly preview: Preview }): ReactElement {
  const messages = useMessages();
  const { gap, isShort } = useLayout();
  const { height } = useRoom();
  const { file, reading, selection } = preview;
  const item = reading.items[selection.index];
  const skip = item && skipOf(item);
  const notes = notesOn(reading, messages);
  const account = [messages.importing.readAs(messages.reader.formats[reading.format]), ...notes].join(' ');
  const inFull = item ? [item.word, item.clue].filter(Boolean).join(': ') : messages.importing.emptySheet;
  return (
    <Column maxWidth={MAX_WIDTH} height={Math.min(height, MAX_ROWS)} rowGap={gap}>
      <Column>
        {file.sheets.length > 1 && (
          <Tabs labels={file.sheets.map(({ name }) => shownCell(name))} current={reading.chosen.sheet} />
        )}
        {!isShort && (
          <Paragraph tone={notes.length > 0 ? 'warm' : 'faint'} maxRows={3}>
            {account}
          </Paragraph>
        )}
      </Column>
      <Rows {...preview} />
      <Paragraph tone={skip || (isShort && notes.length > 0) ? 'warm' : 'plain'} rows={2}>
        {skip ? messages.reader.skip(skip) : isShort && notes.length > 0 ? notes.join(' ') : inFull}
      </Paragraph>
    </Column>
  );
}
