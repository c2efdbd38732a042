/** The current player's statistics, and everyone's high scores. */
import { useIsScreenReaderEnabled } from 'ink';
import { type ReactElement, useState } from 'react';
import { sparkline } from '../../art/charts.ts';
import { headlinesOf, missBars, type Report, reportOf, tablesOf } from '../../game/players/report.ts';
import { useApp } from '../context.ts';
import { beside, chart, type Line, stack, table, wrap } from '../text.ts';
import { Pager } from './pager.tsx';

const NARROWEST_COLUMN = 38;

function linesOf(report: Report, width: number, isRead: boolean): Line[] {
  const tables = tablesOf(report).map((rows) =>
    table(rows, (row) => (row === 0 ? 'accent' : 'plain'), width > 100 ? 24 : 12),
  );
  if (report.played === 0) {
    return stack([
      wrap(
        `${report.name} has not finished a round yet. Press Esc and choose Play, and the figures will appear here.`,
        width,
      ),
      ...tables,
    ]);
  }
  const headlines = table(headlinesOf(report), (_, column) => (column === 0 ? 'faint' : 'strong'));
  const column = isRead || width < 2 * NARROWEST_COLUMN ? width : Math.floor(width / 2);
  const blocks = sparkline(report.recentScores).replace(/./g, (block) => block.repeat(column > 60 ? 2 : 1));
  const scores = isRead ? wrap(report.recentScores.join(' '), width) : wrap(blocks, width, 'cool');
  const [highScores = [], ...groups] = tables;
  const left = stack([headlines, [[['Recent scores', 'accent']], ...scores], highScores]);
  const right = stack([chart('Wins by misses', missBars(report), column - 2, isRead), ...groups]);
  return column < width ? beside(left, column, right) : stack([left, right]);
}

/** Shows the figures as they were when the screen opened. */
export function StatisticsScreen(): ReactElement {
  const { store } = useApp();
  const isRead = useIsScreenReaderEnabled();
  const [report] = useState(() => reportOf(store));
  return (
    <Pager title={`Statistics for ${report.name}`} lines={(width) => linesOf(report, width, isRead)} widest={124} />
  );
}
