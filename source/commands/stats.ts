/** The `stats` command. */

import { barChart, sparkline } from '../art/charts.ts';
import { DIFFICULTIES } from '../engine/rules.ts';
import { buildReport, type Report } from '../game/players/report.ts';
import { today } from '../game/today.ts';
import { finishInterruptedWork } from '../game/upkeep.ts';
import { english } from '../messages/catalogues.ts';
import {
  headlineRows,
  missBars,
  modeTable,
  mostPlayed,
  recordTables,
  scoreTable,
  totalsTable,
} from '../messages/tables.ts';
import { formatColumns } from './columns.ts';
import type { CommandContext } from './command.ts';
import { applyPlayerFlag } from './flags.ts';
import { print, printJson } from './output.ts';

const CHART_WIDTH = 50;

/** Returns the report as `--json` prints it, where each mode's best runs have a top-level key. */
function toJson({ bestRuns, ...statistics }: Report): object {
  return { ...statistics, ...Object.fromEntries(bestRuns.map(({ key, runs }) => [key, runs])) };
}

/** Prints the headline figures and the charts. */
function printOverview(report: Report): void {
  print([`Statistics for ${report.name}`, '', ...formatColumns(headlineRows(english, report))]);
  const missChart = barChart(missBars(english, report), CHART_WIDTH, english.number);
  print(['', 'Wins by misses', ...missChart.map((row) => row.join(''))]);
  print(['', `Recent scores  ${sparkline(report.recentScores)}`]);
}

/** Prints each table that has a row below its header. */
function printTables(report: Report): void {
  const byDifficulty = DIFFICULTIES.map((name) => [name, report.byDifficulty[name]] as const);
  const tables = [
    scoreTable(english, 'High scores', report.highScores),
    totalsTable(english, 'Difficulty', byDifficulty),
    totalsTable(english, 'Category', mostPlayed(report.byCategory)),
    modeTable(english, report),
    scoreTable(english, english('statistics-topTen'), report.topTen),
    ...recordTables(english, report),
  ];
  for (const table of tables) {
    if (table.length > 1) print(['', ...formatColumns(table)]);
  }
}

/** Runs `hangman stats`, which prints the current player's statistics. */
export function runStats(context: CommandContext): void {
  applyPlayerFlag(context);
  finishInterruptedWork(context.store);
  const report = buildReport(context.store, today());
  if ('json' in context.flags) return printJson(toJson(report));
  if (report.played === 0) print(`${report.name} has not finished a round yet. Run "hangman play" to start one.`);
  else printOverview(report);
  printTables(report);
}
