/** The statistics screen: the current player's figures, and the top ten of all players. */
import { Box } from 'ink';
import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { sparkline } from '../../../art/charts.ts';
import type { Line } from '../../../art/line.ts';
import { DIFFICULTIES } from '../../../engine/rules.ts';
import type { Totals } from '../../../engine/statistics.ts';
import { findListTitle, type ListTitle } from '../../../game/lists/topics.ts';
import { buildReport, type Report } from '../../../game/players/report.ts';
import { today } from '../../../game/today.ts';
import { listTitle, playerName } from '../../../messages/names.ts';
import {
  headlineRows,
  missBars,
  modeTable,
  mostPlayed,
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
import { useNow, useStored } from '../../state/hooks.ts';
import { SkillPage } from './skill.tsx';
import { useRatedRounds } from './use-rated-rounds.ts';

const PAGES = ['overview', 'skill', 'played', 'records'] as const;

/** The columns between two tables that stand side by side. */
const TABLE_GAP = 4;

interface PageProps {
  readonly report: Report;
}

/** Returns the title and totals of each list that has been played, the most played first. */
function readTopics(store: Store, report: Report): { readonly list: ListTitle; readonly totals: Totals }[] {
  const { language } = store.settings.get();
  return mostPlayed(report.byCategory).map(([name, totals]) => ({
    list: findListTitle(store, name, language),
    totals,
  }));
}

function OverviewPage({ report }: PageProps): ReactElement {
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

/** Puts two stacks of tables side by side if both fit at their full width, and otherwise one below the other. */
function TableStacks({ left, right }: { readonly left: ReactNode; readonly right: ReactNode }): ReactElement {
  const { gap, isScreenReader } = useLayout();
  return (
    <Box flexDirection={isScreenReader ? 'column' : 'row'} flexWrap="wrap" columnGap={TABLE_GAP} rowGap={gap}>
      {[left, right].map((tables, index) => (
        <Box key={index} flexDirection="column" flexShrink={0} rowGap={gap}>
          {tables}
        </Box>
      ))}
    </Box>
  );
}

/** Shows the totals by mode, by difficulty and by topic. */
function PlayedPage({ report }: PageProps): ReactElement {
  const t = useTranslate();
  const topics = useStored(useCallback((store: Store) => readTopics(store, report), [report]));
  const totalsByTopic = topics.map(({ list, totals }) => [listTitle(t, list), totals] as const);
  const totalsByDifficulty = DIFFICULTIES.map(
    (name) => [t(`settings-values-${name}`), report.byDifficulty[name]] as const,
  );
  const tables = [
    modeTable(t, report),
    totalsTable(t, t('statistics-difficulty'), totalsByDifficulty),
    totalsTable(t, t('statistics-topic'), totalsByTopic),
  ];
  const [modes, difficulties, topicTable] = tables.map((rows, index) => (
    <Table key={index} rows={rows} measuredRows={tables.flat()} numericColumns={[1, 2, 3]} hasHeadings />
  ));
  return <TableStacks left={[modes, difficulties]} right={topicTable} />;
}

/** Shows a table of the player's best runs for each mode that has any. */
function BestRuns({ report }: PageProps): ReactNode {
  const t = useTranslate();
  // A table with only its row of headings is left out.
  const tables = recordTables(t, report).filter(({ length }) => length > 1);
  return tables.map((rows, index) => <Table key={index} rows={rows} numericColumns={[1, 2]} hasHeadings />);
}

function TopTen({ report }: PageProps): ReactElement {
  const t = useTranslate();
  if (report.topTen.length === 0) return <Paragraph>{t('statistics-noTopTen')}</Paragraph>;
  const rows = scoreTable(t, t('statistics-topTen'), report.topTen);
  // Row 0 holds the headings, so each other row's index is its rank.
  const rankedRows = rows.map((row, rank): Line => [rank > 0 ? [`${rank}.`, 'faint'] : '', ...row]);
  return <Table rows={rankedRows} numericColumns={[0, 2]} hasHeadings />;
}

/** Shows the statistics as tabbed pages. The left and right arrow keys change the page. */
export function StatisticsScreen(): ReactElement {
  const t = useTranslate();
  const date = today(new Date(useNow()));
  const report = useStored(useCallback((store: Store) => buildReport(store, date), [date]));
  const name = playerName(t, report.name);
  const [page, setPage] = useState<(typeof PAGES)[number]>('overview');
  // Measuring starts on the first page, so that it is usually over before the player turns to the chart.
  const ratedRounds = useRatedRounds();
  const pages = {
    overview: <OverviewPage report={report} />,
    skill: <SkillPage ratedRounds={ratedRounds} />,
    played: <PlayedPage report={report} />,
    records: <TableStacks left={<TopTen report={report} />} right={<BestRuns report={report} />} />,
  };
  // The top ten has the other players' wins too.
  const isEmpty = report.played === 0 && page !== 'records';
  return (
    <Pager
      key={page}
      title={t('statistics-title', { name })}
      bindings={[bindLeftRight(t('statistics-page'), (offset) => setPage(cycleValue(PAGES, page, offset)))]}
      above={<Tabs labels={PAGES.map((pageName) => t(`statistics-${pageName}`))} currentIndex={PAGES.indexOf(page)} />}
      maxWidth={90}
    >
      {isEmpty ? <Paragraph>{t('statistics-none', { name })}</Paragraph> : pages[page]}
    </Pager>
  );
}
