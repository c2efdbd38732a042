/** A month of daily words as a grid. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Span } from '../../../art/line.ts';
import { weeksOfMonth } from '../../../engine/calendar.ts';
import type { DailyResult } from '../../../engine/results.ts';
import { Spans } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { centreText, padToWidth } from '../../text.ts';

/** A day's number, its mark, and a bracket on either side. */
const DAY_WIDTH = 5;

export interface Days {
  /** The selected day. */
  readonly date: string;
  readonly today: string;
  readonly resultOf: (date: string) => DailyResult | undefined;
  /** Whether a day was played later, without counting. */
  readonly isPlayed: (date: string) => boolean;
}

interface MonthProps extends Days {
  /** The most weeks that fit. The selected one is among them. */
  readonly maxWeeks: number;
}

/** A win has a tick, a loss a cross and a later go a dot, so colour is not the only sign. Screen readers skip it. */
export function Month({ date, today, resultOf, isPlayed, maxWeeks }: MonthProps): ReactElement {
  const t = useTranslate();
  const { isLarge } = useLayout();
  const gap = isLarge ? '   ' : '';
  const width = 7 * (DAY_WIDTH + gap.length);
  const dayOf = (day?: string): Line => {
    if (!day) return [' '.repeat(DAY_WIDTH), gap];
    const result = resultOf(day);
    const text =
      String(Number(day.slice(8))).padStart(2) + (result ? (result.won ? '✓' : '✗') : isPlayed(day) ? '•' : ' ');
    const cell: Span = [text, result ? (result.won ? 'good' : 'bad') : day > today ? 'faint' : 'plain'];
    return day === date ? [['[', 'accent'], cell, [']', 'accent'], gap] : [' ', cell, ' ', gap];
  };
  const weeks = weeksOfMonth(date);
  const first = Math.max(0, weeks.findIndex((week) => week.includes(date)) - maxWeeks + 1);
  const lines: Line[] = [
    [[centreText(t.month(date), width), 'accent']],
    [
      [
        t('calendar-weekdays')
          .split(' ')
          .map((name) => ` ${padToWidth(name, DAY_WIDTH - 1)}${gap}`)
          .join(''),
        'faint',
      ],
    ],
    ...weeks.slice(first, first + maxWeeks).map((week) => week.flatMap(dayOf)),
  ];
  const height = (2 + Math.min(maxWeeks, 6)) * (isLarge ? 2 : 1);
  return (
    <Box aria-hidden flexDirection="column" flexShrink={0} {...{ width, height }} rowGap={Number(isLarge)}>
      {lines.map((line, at) => (
        <Spans key={at} line={line} />
      ))}
    </Box>
  );
}
