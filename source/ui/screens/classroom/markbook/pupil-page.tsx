/** One pupil's page of the markbook: their trend, and the words that they still get wrong. */
import type { ReactElement } from 'react';
import type { Line } from '../../../../art/line.ts';
import { listWordsToPractise, type Markbook, type MarkbookRow } from '../../../../homework/markbook.ts';
import { listMisspellings } from '../../../../homework/marking.ts';
import type { Pupil } from '../../../../homework/pupils.ts';
import { countRight, findTrend } from '../../../../homework/trend.ts';
import { listWeekNames } from '../../../../messages/class-tables.ts';
import type { Translate } from '../../../../messages/translate-type.ts';
import { MARK_SYMBOLS } from '../../../components/marks.tsx';
import { Pager, Section } from '../../../components/pager.tsx';
import type { ScreenProps } from '../../../components/screen.tsx';
import { Table } from '../../../components/table.tsx';
import { Paragraph } from '../../../components/text.tsx';
import { useLayout } from '../../../layout.ts';
import { useTranslate } from '../../../services.ts';
import { WordNotes } from '../word-notes.tsx';

const BAR_WIDTH = { narrow: 10, wide: 20 };
/** With more weeks than this, the words come first, so that they are not pushed out of view. */
const MAX_WEEKS_ON_TOP = 8;
const TREND_TONES = { up: 'good', down: 'warm', level: 'plain' } as const;

interface PupilPageProps extends Pick<ScreenProps, 'bindings' | 'escape' | 'message'> {
  readonly markbook: Markbook;
  readonly row: MarkbookRow;
}

/** Returns what there is to say of a week besides its score. */
function describeRemarks(t: Translate, pupil: Pupil | undefined): string {
  if (!pupil) return t('markbook-notHandedIn');
  const misspelt = pupil.misspelt > 0 && t('markbook-misspelt', { words: pupil.misspelt });
  return [misspelt, !pupil.finished && t('classResults-statuses-unfinished')].filter(Boolean).join(', ');
}

/** Returns a week's result in words, for a screen reader. */
export function describeWeek(t: Translate, title: string, total: number, pupil: Pupil | undefined): string {
  const score = pupil && t('markbook-right', { right: countRight(pupil), total });
  return t('frame-labelled', { name: title, text: [score, describeRemarks(t, pupil)].filter(Boolean).join(', ') });
}

function buildWeekRow(t: Translate, title: string, total: number, pupil: Pupil | undefined, barWidth: number): Line {
  const right = pupil ? countRight(pupil) : 0;
  const bar = '■'.repeat(Math.floor((barWidth * right) / total)).padEnd(barWidth, '·');
  const score = pupil ? t('classResults-outOf', { won: right, played: total }) : '';
  return [title, [pupil ? bar : '', 'good'], score, [describeRemarks(t, pupil), 'faint']];
}

function Trend({ row }: Pick<PupilPageProps, 'row'>): ReactElement {
  const t = useTranslate();
  const trend = findTrend(row.results.filter((pupil) => pupil !== undefined));
  if (!trend) return <Paragraph>{t('markbook-nothing')}</Paragraph>;
  if (!trend.direction) return <Paragraph>{t('markbook-share', { share: trend.after })}</Paragraph>;
  return <Paragraph tone={TREND_TONES[trend.direction]}>{t(`markbook-trend-${trend.direction}`, trend)}</Paragraph>;
}

/** Renders the page. */
export function PupilPage({ markbook, row, ...screenProps }: PupilPageProps): ReactElement {
  const t = useTranslate();
  const { isNarrow, isScreenReader } = useLayout();
  const { assignments } = markbook;
  const barWidth = isNarrow ? BAR_WIDTH.narrow : BAR_WIDTH.wide;
  const weekRows = listWeekNames(t, assignments).map((title, week): Line => {
    const pupil = row.results[week];
    const total = assignments[week]?.entries.length ?? 0;
    return isScreenReader ? [describeWeek(t, title, total, pupil)] : buildWeekRow(t, title, total, pupil, barWidth);
  });
  const wordRows = listWordsToPractise(markbook, row).map(({ entry, attempt }) => ({
    cells: [isScreenReader ? t(`classResults-marks-${attempt.mark}`) : MARK_SYMBOLS[attempt.mark], entry.word],
    note: listMisspellings(attempt).join(', '),
  }));
  const sections = [
    <Section key="weeks" title={t('markbook-weeks')}>
      <Table rows={weekRows} numericColumns={[2]} />
    </Section>,
    row.handIns.length > 0 && (
      <Section key="words" title={t('markbook-stillWrong', { words: wordRows.length })}>
        <WordNotes rows={wordRows} />
      </Section>
    ),
  ];
  return (
    <Pager {...screenProps} title={row.name}>
      <Trend row={row} />
      {assignments.length > MAX_WEEKS_ON_TOP ? sections.toReversed() : sections}
    </Pager>
  );
}
