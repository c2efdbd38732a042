/** The body of the preview: the sheets as tabs, how the file was read, and its rows with their ticks. */

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../../../art/line.ts';
import { describeNote, describeSkip } from '../../../../messages/reader-text.ts';
import { toSkip } from '../../../../words/duplicates.ts';
import { clean } from '../../../../words/entry.ts';
import type { ColumnLabel, Item, Note } from '../../../../words/reading.ts';
import { Column } from '../../../components/column.tsx';
import { Select } from '../../../components/select.tsx';
import { fitColumns, TableRow } from '../../../components/table.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { Paragraph } from '../../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../../layout.ts';
import { useTranslate } from '../../../services.ts';
import type { Preview } from './use-preview.ts';

const MAX_WIDTH = 120;
const MIN_ROWS = 24;
const MAX_ROWS = 40;
const ROWS_AROUND_TABLE = 10;
/** The least width of the words' column, as a share of the room and at most. */
const WORD_SHARE = 1 / 4;
const WORD_WIDTH = 20;
const MEASURED_ITEMS = 100;
/** A column that was left out is shown for each so many characters of width beyond the first. */
const WIDTH_PER_COLUMN = 30;

/** A cell's start, fit to show. */
export function shownCell(cell = ''): string {
  return clean(cell.slice(0, 200));
}

/** What the table shows by itself, and what concerns only a command. */
const UNSAID: readonly Note['code'][] = ['columns', 'topSkipped', 'sheet', 'unusedOption'];
/** What tells of something lost or doubtful. */
const WARNINGS: readonly Note['code'][] = ['columnsLeftOut', 'notUtf8', 'cluesCut', 'emptyRows'];

function Rows({ reading, selection }: Preview): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const { items, columns, chosen } = reading;
  const isGrid = chosen.columns.length === 0;
  const leftOut = reading.notes.flatMap((note) => (note.code === 'columnsLeftOut' ? note.columns : []));
  const others = leftOut.slice(0, Math.floor(width / WIDTH_PER_COLUMN) - 1);
  const nameOf = ({ at, name }: ColumnLabel): string => shownCell(name) || t('importing-column', { number: at + 1 });
  const [word, clue] = chosen.columns.map((place) => columns.find(({ at }) => at === place));
  const hasChoice = columns.length > 1 && !isGrid;
  const headingOf = (label: string, column?: ColumnLabel): string =>
    hasChoice && column && nameOf(column).toLowerCase() !== label.toLowerCase()
      ? t('importing-takenFrom', { heading: label, name: nameOf(column) })
      : label;
  const headings: Line = [
    '',
    [headingOf(t('importing-word'), word), 'strong'],
    [isGrid ? '' : headingOf(t('importing-clue'), clue), 'strong'],
    ...others.map((column) => [t('importing-leftOut', { name: nameOf(column) }), 'warm'] as const),
  ];
  const rowAt = (at: number): Line => {
    const { word, clue, reason, cells } = items[at] as Item;
    const tone = reason ? 'faint' : undefined;
    // A title may stand in a column that is neither the word's nor the clue's.
    const own = [word || clue ? word : cells.find(Boolean), clue ?? ''].map(shownCell);
    return [
      reason ? ['[ ]', 'faint'] : ['[x]', 'good'],
      ...own.map((cell) => (tone ? ([cell, tone] as const) : cell)),
      ...others.map((column) => [shownCell(cells[column.at]), 'faint'] as const),
    ];
  };
  const sample = items
    .slice(0, MEASURED_ITEMS)
    .flatMap(({ reason }, at) => (reason && reason !== 'unticked' && reading.entries.length > 0 ? [] : [rowAt(at)]));
  const least = ['[x]', ' '.repeat(Math.min(WORD_WIDTH, width * WORD_SHARE))];
  const widths = fitColumns([headings, least, ...sample], width - 2);
  return (
    <Column flexGrow={1} flexShrink={1} flexBasis={0}>
      <Box paddingLeft={2} flexShrink={0}>
        <TableRow cells={headings} widths={widths} />
      </Box>
      <Select selection={selection} getRow={rowAt} widths={widths} />
    </Column>
  );
}

/** Draws the preview. Below the rows stands the selected one in full, or why it is skipped. */
export function PreviewTable({ preview }: { readonly preview: Preview }): ReactElement {
  const t = useTranslate();
  const { gap, isShort } = useLayout();
  const { height } = useAvailableSize();
  const { file, reading, selection } = preview;
  const item = reading.items[selection.index];
  const skip = item && toSkip(item);
  const notes = reading.notes.filter(({ code }) => !UNSAID.includes(code));
  const sentence = (note: Note): string => `${describeNote(t, note)}.`;
  const warnings = notes
    .filter(({ code }) => WARNINGS.includes(code))
    .map(sentence)
    .join(' ');
  const doubts = notes.filter(({ code }) => !WARNINGS.includes(code)).map(sentence);
  const account = [
    t('importing-readAs', { format: t(`reader-formats-${reading.format}`) }),
    ...doubts,
    ...(file.sheets.length > 1 ? [t('importing-oneSheet')] : []),
  ];
  const alert = skip ? describeSkip(t, skip) : isShort ? warnings : '';
  const inFull = item ? [item.word, item.clue].filter(Boolean).join(': ') : t('importing-emptySheet');
  const wanted = Math.max(MIN_ROWS, reading.items.length + ROWS_AROUND_TABLE);
  return (
    <Column maxWidth={MAX_WIDTH} height={Math.min(height, wanted, MAX_ROWS)} rowGap={gap}>
      <Column>
        {file.sheets.length > 1 && (
          <Tabs labels={file.sheets.map(({ name }) => shownCell(name))} currentIndex={reading.chosen.sheet} />
        )}
        {!isShort && (
          <Paragraph tone="faint" maxRows={2}>
            {account.join(' ')}
          </Paragraph>
        )}
        {!isShort && warnings && (
          <Paragraph tone="warm" maxRows={2}>
            {warnings}
          </Paragraph>
        )}
      </Column>
      <Rows {...preview} />
      <Paragraph tone={alert ? 'warm' : 'plain'} rows={2}>
        {alert || inFull}
      </Paragraph>
    </Column>
  );
}
