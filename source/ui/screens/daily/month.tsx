/** The calendar's grid of one month, with the result of each daily word. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Span } from '../../../art/line.ts';
import { weeksOfMonth } from '../../../engine/calendar.ts';
import type { DailyResult } from '../../../engine/results.ts';
import { Spans } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { centreText, padToWidth } from '../../text.ts';

/** The width of a day: two digits, its mark, and a bracket on either side. */
const DAY_WIDTH = 5;
const DAYS_PER_WEEK = 7;
const MAX_WEEKS_IN_MONTH = 6;
/** The rows for the month's name and the weekdays. */
export const HEADING_ROWS = 2;

/** The data that the calendar is drawn from. Dates are in the form YYYY-MM-DD. */
export interface CalendarState {
  readonly selectedDate: string;
  readonly today: string;
  /** Returns a day's recorded result, if it has one. */
  readonly findResult: (date: string) => DailyResult | undefined;
  /** Returns whether a day's word was played, even if that was on a later day and has no recorded result. */
  readonly isPlayed: (date: string) => boolean;
}

interface MonthGridProps extends CalendarState {
  /** The maximum number of weeks to show. The selected week is always among them. */
  readonly maxWeeks: number;
}

/**
 * Draws the selected date's month. A win has a tick, a loss a cross and a word played later a dot, so colour is not the
 * only indicator. The grid is hidden from screen readers.
 */
export function MonthGrid({ selectedDate, today, findResult, isPlayed, maxWeeks }: MonthGridProps): ReactElement {
  const t = useTranslate();
  const { isLarge } = useLayout();
  const columnGap = isLarge ? '   ' : '';
  const rowGap = isLarge ? 1 : 0;
  const width = DAYS_PER_WEEK * (DAY_WIDTH + columnGap.length);
  const height = (HEADING_ROWS + Math.min(maxWeeks, MAX_WEEKS_IN_MONTH)) * (1 + rowGap);

  const formatDay = (day: string): Span => {
    const dayOfMonth = String(Number(day.slice('YYYY-MM-'.length))).padStart(2);
    const result = findResult(day);
    if (result) return result.won ? [`${dayOfMonth}✓`, 'good'] : [`${dayOfMonth}✗`, 'bad'];
    const mark = isPlayed(day) ? '•' : ' ';
    return [dayOfMonth + mark, day > today ? 'faint' : 'plain'];
  };
  const drawCell = (day?: string): Line => {
    if (!day) return [' '.repeat(DAY_WIDTH), columnGap];
    const text = formatDay(day);
    return day === selectedDate ? [['[', 'accent'], text, [']', 'accent'], columnGap] : [' ', text, ' ', columnGap];
  };

  const weeks = weeksOfMonth(selectedDate);
  const selectedWeekIndex = weeks.findIndex((week) => week.includes(selectedDate));
  const firstWeekIndex = Math.max(0, selectedWeekIndex - maxWeeks + 1);
  const weekdayNames = t('calendar-weekdays').split(' ');
  const weekdayHeadings = weekdayNames.map((name) => ` ${padToWidth(name, DAY_WIDTH - 1)}${columnGap}`).join('');
  const lines: Line[] = [
    [[centreText(t.month(selectedDate), width), 'accent']],
    [[weekdayHeadings, 'faint']],
    ...weeks.slice(firstWeekIndex, firstWeekIndex + maxWeeks).map((week) => week.flatMap(drawCell)),
  ];
  return (
    <Box aria-hidden flexDirection="column" flexShrink={0} width={width} height={height} rowGap={rowGap}>
      {lines.map((line, index) => (
        <Spans key={index} line={line} />
      ))}
    </Box>
  );
}
