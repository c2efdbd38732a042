/** The statistics page that charts the player's skill over their latest rounds. */
import type { ReactElement } from 'react';
import { columnChart } from '../../../art/charts.ts';
import { computeSkillTrend, MAX_METER } from '../../../engine/review/meters.ts';
import type { RatedRound } from '../../../game/players/skill.ts';
import { today } from '../../../game/today.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { Column } from '../../components/column.tsx';
import { Paragraph, Spans } from '../../components/text.tsx';
import { useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';

/** The width of the axis labels to the left of the chart. */
const AXIS_WIDTH = 3;

function chooseChartHeight({ isShort, isLarge }: WindowLayout): number {
  if (isShort) return 3;
  return isLarge ? 16 : 8;
}

/** Returns the sentence about the trend. It gives no figure until every round has been measured. */
function describeTrend(t: Translate, rounds: readonly RatedRound[]): string {
  const skills = rounds.flatMap(({ skill }) => skill ?? []);
  if (skills.length < rounds.length) return t('statistics-judging');
  const { earliest, ...trend } = computeSkillTrend(skills);
  return earliest === undefined ? t('statistics-skillSoFar', trend) : t('statistics-trend', { ...trend, earliest });
}

/**
 * Shows a sentence about the trend, and a column for each of the latest rounds that fit. Screen readers get the numbers
 * instead of the chart.
 */
export function SkillPage({ ratedRounds }: { readonly ratedRounds: readonly RatedRound[] }): ReactElement {
  const t = useTranslate();
  const layout = useLayout();
  const chartWidth = useAvailableSize().width - AXIS_WIDTH;
  if (ratedRounds.length === 0) return <Paragraph>{t('statistics-noSkill')}</Paragraph>;

  const chartedRounds = ratedRounds.slice(-chartWidth);
  const values = chartedRounds.map(({ skill }) => skill);
  const rows = columnChart(values, MAX_METER, { width: chartWidth, height: chooseChartHeight(layout) });
  const getAxisLabel = (rowIndex: number): string => {
    if (rowIndex === 0) return String(MAX_METER);
    return rowIndex === rows.length - 1 ? '0' : '';
  };
  const firstDate = today(new Date(chartedRounds[0]?.result.at ?? ''));
  const lastDate = today(new Date(chartedRounds.at(-1)?.result.at ?? ''));
  const caption =
    firstDate === lastDate
      ? t('statistics-chartedDay', { rounds: chartedRounds.length, date: firstDate })
      : t('statistics-chartedDays', { rounds: chartedRounds.length, date: firstDate, lastDate });
  return (
    <>
      <Paragraph tone="strong">{describeTrend(t, ratedRounds)}</Paragraph>
      <Column>
        {layout.isScreenReader
          ? !values.includes(undefined) && <Paragraph>{values.join(' ')}</Paragraph>
          : rows.map((row, index) => (
              <Spans
                key={index}
                line={[
                  [`${getAxisLabel(index)} `.padStart(AXIS_WIDTH), 'faint'],
                  [row, 'good'],
                ]}
              />
            ))}
        <Paragraph tone="faint">{caption}</Paragraph>
      </Column>
      <Paragraph tone="faint">{t('statistics-skillMeaning')}</Paragraph>
    </>
  );
}
