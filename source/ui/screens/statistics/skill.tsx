/** A chart of the player's skill over their latest rounds. */
import { type ReactElement, useEffect, useState } from 'react';
import { columnChart } from '../../../art/charts.ts';
import type { ReplayableResult } from '../../../engine/results.ts';
import { computeSkillTrend, MAX_METER } from '../../../engine/review/meters.ts';
import { latestReplays, measureReplaySkill } from '../../../game/players/skill.ts';
import { today } from '../../../game/today.ts';
import { Column } from '../../components/column.tsx';
import { Paragraph, Spans } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useServices, useTranslate } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';

/** The columns of the scale, left of the chart. */
const SCALE_WIDTH = 3;

/** By the result's id. Kept while the program runs, so that coming back to the page is quick. */
const skills = new Map<string, number | null>();

/** The rounds that have a skill so far, and whether more will come. One is judged at a time, so keys still answer. */
function useSkills(
  replays: readonly ReplayableResult[],
): readonly [{ readonly at: string; readonly skill: number }[], boolean] {
  const { store, dispatcher } = useServices();
  const [, setLatest] = useState<ReplayableResult>();
  const next = replays.findLast(({ id }) => !skills.has(id));
  useEffect(() => {
    if (!next) return undefined;
    const judge = (): void => {
      skills.set(next.id, measureReplaySkill(store, next));
      setLatest(next);
    };
    const task = setImmediate(() => void dispatcher.run(judge));
    return () => clearImmediate(task);
  }, [store, dispatcher, next]);
  const judged = replays.flatMap((replay) => {
    const skill = skills.get(replay.id);
    return typeof skill === 'number' ? { at: replay.at, skill } : [];
  });
  return [judged, next !== undefined];
}

/** One column a round, as many as fit, under a sentence on the trend. A screen reader gets the figures. */
export function Skill(): ReactElement {
  const t = useTranslate();
  const { isShort, isLarge, isScreenReader } = useLayout();
  const room = useAvailableSize().width - SCALE_WIDTH;
  const [judged, isBusy] = useSkills(useStored(latestReplays));
  if (isBusy) return <Paragraph tone="faint">{t('statistics-judging')}</Paragraph>;
  if (judged.length === 0) return <Paragraph>{t('statistics-noSkill')}</Paragraph>;

  const { earliest, ...trend } = computeSkillTrend(judged.map(({ skill }) => skill));
  const shown = judged.slice(-room);
  const values = shown.map(({ skill }) => skill);
  const rows = columnChart(values, MAX_METER, { width: room, height: isShort ? 3 : isLarge ? 16 : 8 });
  const scale = (at: number): string => String(at === 0 ? MAX_METER : at === rows.length - 1 ? 0 : '');
  const [first = '', last = ''] = [shown[0], shown.at(-1)].map((round) => today(new Date(round?.at ?? '')));
  return (
    <>
      <Paragraph tone="strong">
        {earliest === undefined ? t('statistics-skillSoFar', trend) : t('statistics-trend', { ...trend, earliest })}
      </Paragraph>
      <Column>
        {isScreenReader ? (
          <Paragraph>{values.join(' ')}</Paragraph>
        ) : (
          rows.map((row, at) => (
            <Spans
              key={at}
              line={[
                [`${scale(at)} `.padStart(SCALE_WIDTH), 'faint'],
                [row, 'good'],
              ]}
            />
          ))
        )}
        <Paragraph tone="faint">
          {t(first === last ? 'statistics-chartedDay' : 'statistics-chartedDays', {
            rounds: shown.length,
            date: first,
            lastDate: last,
          })}
        </Paragraph>
      </Column>
      <Paragraph tone="faint">{t('statistics-skillMeaning')}</Paragraph>
    </>
  );
}
