/**
 * The body of the import preview: a tab for each sheet, notes on how the file was read, and its rows with tick boxes.
 */

import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Span } from '../../../../art/line.ts';
import { DEFAULT_ANSWER_RULE } from '../../../../engine/answers.ts';
import { describeNote, describeSkip } from '../../../../messages/reader-text.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { toSkip } from '../../../../words/duplicates.ts';
import { clean } from '../../../../words/entry.ts';
import type { ColumnLabel, Item, Note, Reading } from '../../../../words/reading.ts';
import { Column } from '../../../components/column.tsx';
import { MARKER_WIDTH, Select } from '../../../components/select.tsx';
import { fitColumns, TableRow } from '../../../components/table.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { Paragraph } from '../../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../../layout.ts';
import { useTranslate } from '../../../services.ts';
import { createAnswerCell, describeEntry } from '../entry-text.ts';
import type { Preview } from './use-preview.ts';

const MAX_WIDTH = 120;
const MIN_ROWS = 24;
const MAX_ROWS = 40;
const ROWS_AROUND_TABLE = 10;
/** The word column's minimum width is the smaller of these two: a share of the available width, and a fixed width. */
const MIN_WORD_SHARE = 1 / 4;
const MIN_WORD_WIDTH = 20;
/** How many items are measured to choose the column widths. */
const MEASURED_ITEMS = 100;
/** The word and the clue get this much width, and each further span of it shows one column that is not imported. */
const WIDTH_PER_COLUMN = 30;
const MAX_CELL_LENGTH = 200;
/** The answers come after the tick boxes and the words. */
const ANSWER_COLUMN = 2;

/** The notes that are not shown, because the table makes them obvious or they only apply to the command line. */
const HIDDEN_NOTES: readonly Note['code'][] = ['columns', 'topSkipped', 'sheet', 'unusedOption'];
/** The notes that are shown as warnings, because data was lost or may have been misread. */
const WARNING_NOTES: readonly Note['code'][] = [
  'columnsLeftOut',
  'notUtf8',
  'cluesCut',
  'emptyRows',
  'hiddenRows',
  'hiddenColumns',
  'hiddenText',
  'struckText',
];

/** Returns the start of a cell's text, cleaned for display. */
export function formatCell(cell = ''): string {
  return clean(cell.slice(0, MAX_CELL_LENGTH));
}

/** Returns whether the reader skipped an item, as opposed to the player unticking it. */
export function isSkippedByReader({ reason }: Item): boolean {
  return reason !== undefined && reason !== 'unticked';
}

/**
 * Returns the table's headings. Where the file has several columns, the word's and the clue's name their source column.
 */
function buildHeadings(t: Translate, { columns, chosen }: Reading, unusedColumns: readonly ColumnLabel[]): Line {
  const getName = (column: ColumnLabel): string =>
    formatCell(column.name) || t('importing-column', { number: column.index + 1 });
  const getHeading = (label: string, columnIndex: number | undefined): string => {
    const column = columns.find(({ index }) => index === columnIndex);
    if (!column || columns.length === 1) return label;
    const name = getName(column);
    return name.toLowerCase() === label.toLowerCase() ? label : t('importing-takenFrom', { heading: label, name });
  };
  const [wordColumn, clueColumn] = chosen.columns;
  const isGrid = chosen.columns.length === 0;
  return [
    '',
    [getHeading(t('importing-word'), wordColumn), 'strong'],
    [isGrid ? '' : getHeading(t('importing-clue'), clueColumn), 'strong'],
    ...unusedColumns.map((column): Span => [t('importing-leftOut', { name: getName(column) }), 'warm']),
  ];
}

/** Returns an item's row: its tick box, word and clue, and its cells in the columns that are not imported. */
function buildRow({ word, clue, reason, cells }: Item, unusedColumns: readonly ColumnLabel[]): Line {
  // A title may be in a column that is neither the word's nor the clue's.
  const wordText = formatCell(word || clue ? word : cells.find(Boolean));
  const clueText = formatCell(clue ?? '');
  const unusedCells = unusedColumns.map((column): Span => [formatCell(cells[column.index]), 'faint']);
  if (reason) return [['[ ]', 'faint'], [wordText, 'faint'], [clueText, 'faint'], ...unusedCells];
  return [['[x]', 'good'], wordText, clueText, ...unusedCells];
}

/** Renders the headings and the scrolling rows. */
function PreviewRows({
  reading,
  selection,
  meanings,
  chosenRule: answerRule = DEFAULT_ANSWER_RULE,
}: Preview): ReactElement {
  const t = useTranslate();
  const { isNarrow } = useLayout();
  const { width } = useAvailableSize();
  const { items, entries, notes } = reading;
  const unusedColumns = notes
    .flatMap((note) => (note.code === 'columnsLeftOut' ? note.columns : []))
    .slice(0, Math.floor(width / WIDTH_PER_COLUMN) - 1);
  // Skipped rows, such as a long title, do not widen the columns unless there are no entries.
  const measuredItems = items
    .slice(0, MEASURED_ITEMS)
    .filter((item) => entries.length === 0 || !isSkippedByReader(item));
  const getAnswerCell = (item: Item): Span => (item.reason ? '' : createAnswerCell({ ...item, answerRule }));
  const showsAnswers = !isNarrow && measuredItems.some(getAnswerCell);
  const withAnswer = (row: Line, cell: Span): Line => (showsAnswers ? row.toSpliced(ANSWER_COLUMN, 0, cell) : row);
  const toRow = (item: Item): Line =>
    withAnswer(buildRow(meanings.withMeanings(item), unusedColumns), getAnswerCell(item));
  const headings = withAnswer(buildHeadings(t, reading, unusedColumns), [t('importing-playedAs'), 'strong']);
  const minimumRow = ['[x]', ' '.repeat(Math.min(MIN_WORD_WIDTH, width * MIN_WORD_SHARE))];
  const widths = fitColumns([headings, minimumRow, ...measuredItems.map(toRow)], width - MARKER_WIDTH);
  const getRow = (index: number): Line => toRow(items[index] as Item);
  return (
    <Column flexGrow={1} flexShrink={1} flexBasis={0}>
      <Box paddingLeft={MARKER_WIDTH} flexShrink={0}>
        <TableRow cells={headings} widths={widths} />
      </Box>
      <Select selection={selection} getRow={getRow} widths={widths} />
    </Column>
  );
}

/** Renders the preview's body. Below the rows it shows the selected item in full, or the reason why it is skipped. */
export function PreviewTable({ preview }: { readonly preview: Preview }): ReactElement {
  const t = useTranslate();
  const { gap, isShort } = useLayout();
  const { height } = useAvailableSize();
  const { file, reading, selection, meanings, chosenRule: answerRule = DEFAULT_ANSWER_RULE } = preview;
  const item = reading.items[selection.index];
  const skip = item && toSkip(item);
  const notes = reading.notes.filter(({ code }) => !HIDDEN_NOTES.includes(code));
  const toSentence = (note: Note): string =>
    `${describeNote(t, note)}.${note.code === 'notUtf8' ? ` ${t('importing-encodingHint')}` : ''}`;
  const warningNotes = notes.filter(({ code }) => WARNING_NOTES.includes(code));
  const otherNotes = notes.filter(({ code }) => !WARNING_NOTES.includes(code));
  const warnings = warningNotes.map(toSentence).join(' ');
  const formatName = t(`reader-formats-${reading.format}`);
  const summary = [
    t('importing-readAs', { format: formatName }),
    ...otherNotes.map(toSentence),
    ...(file.sheets.length > 1 ? [t('importing-oneSheet')] : []),
  ];
  // A short terminal has no room for the warnings above the table, so they go below it.
  const warningsBelow = isShort ? warnings : '';
  const joinedText = item && meanings.joined.has(item) ? ` ${t('importing-clueJoined')}` : '';
  const alert = skip ? describeSkip(t, skip) + joinedText : warningsBelow;
  const itemText =
    item && !skip ? describeEntry(t, { ...meanings.withMeanings(item), answerRule }) : t('importing-emptySheet');
  const preferredHeight = Math.max(MIN_ROWS, reading.items.length + ROWS_AROUND_TABLE);
  return (
    <Column maxWidth={MAX_WIDTH} height={Math.min(height, preferredHeight, MAX_ROWS)} rowGap={gap}>
      <Column>
        {file.sheets.length > 1 && (
          <Tabs labels={file.sheets.map(({ name }) => formatCell(name))} currentIndex={reading.chosen.sheet} />
        )}
        {!isShort && (
          <Paragraph tone="faint" maxRows={2}>
            {summary.join(' ')}
          </Paragraph>
        )}
        {!isShort && warnings && (
          <Paragraph tone="warm" maxRows={2}>
            {warnings}
          </Paragraph>
        )}
      </Column>
      <PreviewRows {...preview} />
      <Paragraph tone={alert ? 'warm' : 'plain'} rows={2}>
        {alert || itemText}
      </Paragraph>
    </Column>
  );
}
