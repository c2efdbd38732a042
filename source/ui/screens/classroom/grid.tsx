/** A grid of marks, with a row for each pupil and a headed column for each word or week. */
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { type Line, type Span, spanText } from '../../../art/line.ts';
import { stringWidth } from '../../../art/text-width.ts';
import { type Binding, type Bindings, bindLeftRight } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Screen, type ScreenProps } from '../../components/screen.tsx';
import { MARKER_WIDTH, type Selection, SelectLines } from '../../components/select.tsx';
import { Paragraph, Spans } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { padToWidth, truncateMiddle } from '../../text.ts';
import { findStart, type GridColumn, layOutColumns } from './grid-columns.ts';

/** One pupil's row. */
export interface GridRow {
  readonly name: string;
  /** Shown after the name. */
  readonly score?: string;
  /** Whether the teacher should check the row. */
  readonly isFlagged: boolean;
  readonly getCell: (column: number) => Span;
  /** Returns the row as sentences, for a screen reader. */
  readonly describe: () => string;
}

interface GridScreenProps extends Omit<ScreenProps, 'children'> {
  readonly above?: ReactNode;
  readonly below: ReactNode;
  readonly headings: readonly string[];
  readonly rows: readonly GridRow[];
  /** The width of the widest cell. */
  readonly cellWidth: number;
  /** Shown if there are no rows. */
  readonly emptyText: string;
  readonly selection: Selection;
  /** The binding for Enter on the selected row. */
  readonly enter: Binding | false;
  /** The page of columns that is shown is the one with this column. */
  readonly shownColumn: number;
  /** The footer's description of ← and →. */
  readonly scrollLabel: string;
  readonly onScroll: (shownColumn: number) => void;
}

const WARNING_SYMBOL: Span = ['!', 'warm'];
/** The columns between a name or a score and the marks, which hold the warning symbol. */
const WARNING_WIDTH = 2;
const SCORE_GAP = 2;
/** The columns at the right edge, which hold the arrow that shows that there are more columns. */
const ARROW_WIDTH = 2;

/** Returns a line with a span centred on each column. */
function centreOnColumns(columns: readonly GridColumn[], getSpan: (column: GridColumn) => Span): Line {
  let end = 0;
  return columns.flatMap((column) => {
    const span = getSpan(column);
    const width = stringWidth(spanText(span));
    const indent = Math.max(0, findStart(column.centre, width) - end);
    end += indent + width;
    return [' '.repeat(indent), span];
  });
}

/** Returns the one or two lines of headings. */
function drawHeadings(columns: readonly GridColumn[]): Line[] {
  const raised = columns.filter(({ isRaised }) => isRaised);
  const lower = centreOnColumns(columns, ({ heading, isRaised }) => (isRaised ? ['│', 'faint'] : [heading, 'accent']));
  return raised.length > 0 ? [centreOnColumns(raised, ({ heading }) => [heading, 'accent']), lower] : [lower];
}

/** Renders the grid. ← and → turn to the other columns, where they do not all fit. */
export function GridScreen(props: GridScreenProps): ReactElement {
  const { above, below, headings, rows, cellWidth, emptyText, selection, enter, ...rest } = props;
  const { shownColumn, scrollLabel, onScroll, bindings = [], ...screenProps } = rest;
  const { columns: terminalWidth, innerWidth, gap, isShort, isScreenReader } = useLayout();
  const longestName = Math.max(0, ...rows.map(({ name }) => stringWidth(name)));
  const nameWidth = Math.min(longestName, Math.floor(terminalWidth / 4));
  const scoreWidth = Math.max(0, ...rows.map(({ score }) => (score ? stringWidth(score) + SCORE_GAP : 0)));
  const indent = MARKER_WIDTH + nameWidth + scoreWidth + WARNING_WIDTH;
  const width = innerWidth - indent - ARROW_WIDTH;
  const pages = useMemo(
    () => layOutColumns(headings, { width, cellWidth, canRaise: !isShort }),
    [headings, width, cellWidth, isShort],
  );
  const pageIndex = pages.findLastIndex(([first]) => (first?.index ?? 0) <= shownColumn);
  const columns = pages[pageIndex] ?? [];

  const getLine = (index: number): Line => {
    const { name, score = '', isFlagged, getCell, describe } = rows[index] as GridRow;
    if (isScreenReader) return [describe()];
    return [
      [padToWidth(truncateMiddle(name, nameWidth), nameWidth), index === selection.index ? 'accent' : 'plain'],
      [score.padStart(scoreWidth), 'faint'],
      isFlagged ? WARNING_SYMBOL : ' ',
      ' ',
      ...centreOnColumns(columns, (column) => getCell(column.index)),
    ];
  };
  const headingLines = drawHeadings(columns).map((line, row): Line => {
    const hasEarlier = row === 0 && pageIndex > 0;
    const hasLater = row === 0 && pageIndex < pages.length - 1;
    const padding = ' '.repeat(Math.max(0, width - stringWidth(line.map(spanText).join(''))));
    return [(hasEarlier ? '‹ ' : '').padStart(indent), ...line, hasLater ? `${padding} ›` : ''];
  });
  const scroll = (step: number): void => onScroll(pages[pageIndex + step]?.[0]?.index ?? shownColumn);
  // Scrolling goes after the caller's first binding in the footer, and takes priority over its later ones for ← and →.
  const gridBindings: Bindings = [
    enter,
    ...bindings.slice(0, 1),
    pages.length > 1 && !isScreenReader && bindLeftRight(scrollLabel, scroll),
    ...bindings.slice(1),
    selection.binding,
  ];
  return (
    <Screen {...screenProps} bindings={gridBindings}>
      <Column flexGrow={1} flexShrink={1} rowGap={gap}>
        {above}
        <Column flexShrink={1}>
          <Column>{!isScreenReader && headingLines.map((line, row) => <Spans key={row} line={line} />)}</Column>
          {rows.length > 0 ? (
            <SelectLines selection={selection} getLine={getLine} />
          ) : (
            <Paragraph>{emptyText}</Paragraph>
          )}
        </Column>
        <Column>{below}</Column>
      </Column>
    </Screen>
  );
}
