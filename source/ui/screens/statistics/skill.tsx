/** The statistics page that charts the player's skill over their latest rounds. */
import { type ReactElement, useEffect, useState } from 'react';
import { columnChart } from '../../../art/charts.ts';
import type { ReplayableResult } from '../../../engine/results.ts';
import { computeSkillTrend, MAX_METER } from '../../../engine/review/meters.ts';
import { latestReplays, measureReplaySkill } from '../../../game/players/skill.ts';
import { today } from '../../../game/today.ts';
import { Column } from '../../components/column.tsx';
import { Paragraph, Spans } from '../../components/text.tsx';
import { useAvailableSize, useLayout, type WindowLayout } from '../../layout.ts';
import { useServices, useTranslate } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';

/** The width of the axis labels to the left of the chart. */
const AXIS_WIDTH = 3;

/** Each result's skill by its id, or `null` if it has none. It outlives the page, so that reopening is fast. */
const skillCache = new Map<string, number | null>();

interface RatedRound {
  /** When the round was played. */
  readonly timestamp: string;
  readonly skill: number;
}

/**
 * Measures the skill of each round, and returns the rounds that have one so far. Measuring is slow, so it does one
 * round per turn of the event loop, which keeps the keys responsive.
 */
function useRatedRounds(replays: readonly ReplayableResult[]): {
  readonly ratedRounds: RatedRound[];
  readonly isLoading: boolean;
} {
  const { store, dispatcher } = useServices();
  // This state only triggers a render after the cache has changed.
  const [, setLastMeasured] = useState<ReplayableResult>();
  const nextReplay = replays.findLast(({ id }) => !skillCache.has(id));
  useEffect(() => {
    if (!nextReplay) return undefined;
    const measureNext = (): void => {
      skillCache.set(nextReplay.id, measureReplaySkill(store, nextReplay));
      setLastMeasured(nextReplay);
    };
    const task = setImmediate(() => void dispatcher.run(measureNext));
    return () => clearImmediate(task);
  }, [store, dispatcher, nextReplay]);
  const ratedRounds = replays.flatMap((replay) => {
    const skill = skillCache.get(replay.id);
    return typeof skill === 'number' ? { timestamp: replay.at, skill } : [];
  });
  return { ratedRounds, isLoading: nextReplay !== undefined };
}

function chooseChartHeight({ isShort, isLarge }: WindowLayout): number {
  if (isShort) return 3;
  return isLarge ? 16 : 8;
}

/**
 * Shows a sentence about the trend, and a column for each of the latest rounds that fit. Screen readers get the numbers
 * instead of the chart.
 */
export function SkillPage(): ReactElement {
  const t = useTranslate();
  const layout = useLayout();
  const chartWidth = useAvailableSize().width - AXIS_WIDTH;
  const replays = useStored(latestReplays);
  const { ratedRounds, isLoading } = useRatedRounds(replays);
  if (isLoading) return <Paragraph tone="faint">{t('statistics-judging')}</Paragraph>;
  if (ratedRounds.length === 0) return <Paragraph>{t('statistics-noSkill')}</Paragraph>;

  const { earliest, ...trend } = computeSkillTrend(ratedRounds.map(({ skill }) => skill));
  const chartedRounds = ratedRounds.slice(-chartWidth);
  const values = chartedRounds.map(({ skill }) => skill);
  const rows = columnChart(values, MAX_METER, { width: chartWidth, height: chooseChartHeight(layout) });
  const getAxisLabel = (rowIndex: number): string => {
    if (rowIndex === 0) return String(MAX_METER);
    return rowIndex === rows.length - 1 ? '0' : '';
  };
  const firstDate = today(new Date(chartedRounds[0]?.timestamp ?? ''));
  const lastDate = today(new Date(chartedRounds.at(-1)?.timestamp ?? ''));
  const caption =
    firstDate === lastDate
      ? t('statistics-chartedDay', { rounds: chartedRounds.length, date: firstDate })
      : t('statistics-chartedDays', { rounds: chartedRounds.length, date: firstDate, lastDate });
  return (
    <>
      <Paragraph tone="strong">
        {earliest === undefined ? t('statistics-skillSoFar', trend) : t('statistics-trend', { ...trend, earliest })}
      </Paragraph>
      <Column>
        {layout.isScreenReader ? (
          <Paragraph>{values.join(' ')}</Paragraph>
        ) : (
          rows.map((row, index) => (
            <Spans
              key={index}
              line={[
                [`${getAxisLabel(index)} `.padStart(AXIS_WIDTH), 'faint'],
                [row, 'good'],
              ]}
            />
          ))
        )}
        <Paragraph tone="faint">{caption}</Paragraph>
      </Column>
      <Paragraph tone="faint">{t('statistics-skillMeaning')}</Paragraph>
    </>
  );
}
