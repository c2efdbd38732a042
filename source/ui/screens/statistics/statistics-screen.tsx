/** The current player's statistics, and everyone's top ten. */

import { type ReactElement, useState } from 'react';
import { sparkline } from '../../../art/charts.ts';
import type { Line } from '../../../art/line.ts';
import { DIFFICULTIES } from '../../../engine/rules.ts';
import type { Totals } from '../../../engine/statistics.ts';
import { findListTitle, type ListTitle } from '../../../game/lists/topics.ts';
import { buildReport, type Report } from '../../../game/players/report.ts';
import { listTitle, playerName } from '../../../messages/names.ts';
import {
  headlineRows,
  missBars,
  modeTable,
  mostPlayed,
  type Rows,
  recordTables,
  scoreTable,
  totalsTable,
} from '../../../messages/tables.ts';
import type { Store } from '../../../storage/store.ts';
import { bindLeftRight } from '../../bindings.ts';
import { BarChart } from '../../components/bar-chart.tsx';
import { cycleValue } from '../../components/options.tsx';
import { Pager, Section } from '../../components/pager.tsx';
import { SideBySide } from '../../components/side-by-side.tsx';
import { LabelledValues, Table } from '../../components/table.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useStored } from '../../state/hooks.ts';
import { Skill } from './skill.tsx';

const PAGES = ['overview', 'skill', 'modes', 'topics', 'records', 'topTen'] as const;

interface PageProps {
  readonly report: Report;
}

/** The lists that have been played, the most played first, each with its title. */
function readTopics(store: Store): { readonly list: ListTitle; readonly totals: Totals }[] {
  const { language } = store.settings.get();
  return mostPlayed(buildReport(store).byCategory).map(([name, totals]) => ({
    list: findListTitle(store, name, language),
    totals,
  }));
}

function TotalsTable({ rows }: { readonly rows: Rows }): ReactElement {
  return <Table rows={rows} numericColumns={[1, 2, 3]} hasHeadings />;
}

function Overview({ report }: PageProps): ReactElement {
  const t = useTranslate();
  const { isScreenReader } = useLayout();
  const { recentScores } = report;
  return (
    <SideBySide
      left={
        <>
          <LabelledValues rows={headlineRows(t, report)} />
          <Paragraph tone="faint">{t('statistics-ranked')}</Paragraph>
        </>
      }
      right={
        <>
          <BarChart title={t('statistics-byMisses')} bars={missBars(t, report)} />
          <Section title={t('statistics-recentScores')}>
            <Paragraph tone="cool">{isScreenReader ? recentScores.join(' ') : sparkline(recentScores)}</Paragraph>
          </Section>
        </>
      }
    />
  );
}

function Modes({ report }: PageProps): ReactElement {
  const t = useTranslate();
  const levels = DIFFICULTIES.map((name) => [t(`settings-values-${name}`), report.byDifficulty[name]] as const);
  return (
    <>
      <TotalsTable rows={modeTable(t, report)} />
      <TotalsTable rows={totalsTable(t, t('statistics-difficulty'), levels)} />
    </>
  );
}

function Topics(): ReactElement {
  const t = useTranslate();
  const groups = useStored(readTopics).map(({ list, totals }) => [listTitle(t, list), totals] as const);
  return <TotalsTable rows={totalsTable(t, t('statistics-topic'), groups)} />;
}

function Records({ report }: PageProps): ReactElement {
  const t = useTranslate();
  const tables = recordTables(t, report).filter(({ length }) => length > 1);
  if (tables.length === 0) return <Paragraph>{t('statistics-noRecords')}</Paragraph>;
  return (
    <>
      {tables.map((rows, at) => (
        <Table key={at} rows={rows} numericColumns={[1, 2]} hasHeadings />
      ))}
    </>
  );
}

function TopTen({ report }: PageProps): ReactElement {
  const t = useTranslate();
  if (report.topTen.length === 0) return <Paragraph>{t('statistics-noTopTen')}</Paragraph>;
  const rows = scoreTable(t, t('statistics-player'), report.topTen);
  const ranked = rows.map((row, rank): Line => [rank > 0 ? [`${rank}.`, 'faint'] : '', ...row]);
  return <Table rows={ranked} numericColumns={[0, 2]} hasHeadings />;
}

/** Shows the figures a page at a time. */
export function StatisticsScreen(): ReactElement {
  const t = useTranslate();
  const report = useStored(buildReport);
  const name = playerName(t, report.name);
  const [page, setPage] = useState<(typeof PAGES)[number]>('overview');
  const Page = { overview: Overview, skill: Skill, modes: Modes, topics: Topics, records: Records, topTen: TopTen }[
    page
  ];
  return (
    <Pager
      key={page}
      title={t('statistics-title', { name })}
      bindings={[bindLeftRight(t('statistics-page'), (by) => setPage(cycleValue(PAGES, page, by)))]}
      above={<Tabs labels={PAGES.map((each) => t(`statistics-${each}`))} currentIndex={PAGES.indexOf(page)} />}
      maxWidth={90}
    >
      {report.played === 0 && page !== 'topTen' && page !== 'records' ? (
        <Paragraph>{t('statistics-none', { name })}</Paragraph>
      ) : (
        <Page report={report} />
      )}
    </Pager>
  );
}
