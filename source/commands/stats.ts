/** `hangman stats`. */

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

/** Returns the report as `--json` prints it, where each mode's best runs have a top-level key. */
function toJson({ bestRuns, ...statistics }: Report): object {
  return { ...statistics, ...Object.fromEntries(bestRuns.map(({ key, runs }) => [key, runs])) };
}

/** Prints the current player's statistics. */
export function runStats(context: CommandContext): void {
  applyPlayerFlag(context);
  finishInterruptedWork(context.store);
  const report = buildReport(context.store, today());
  if ('json' in context.flags) return printJson(toJson(report));
  if (report.played === 0) print(`${report.name} has not finished a round yet. Run "hangman play" to start one.`);
  else {
    print([`Statistics for ${report.name}`, '', ...formatColumns(headlineRows(english, report))]);
    print([
      '',
      'Wins by misses',
      ...barChart(missBars(english, report), 50, english.number).map((row) => row.join('')),
    ]);
    print(['', `Recent scores  ${sparkline(report.recentScores)}`]);
  }
  const tables = [
    scoreTable(english, 'High scores', report.highScores),
    totalsTable(
      english,
      'Difficulty',
      DIFFICULTIES.map((name) => [name, report.byDifficulty[name]]),
    ),
    totalsTable(english, 'Category', mostPlayed(report.byCategory)),
    modeTable(english, report),
    scoreTable(english, english('statistics-topTen'), report.topTen),
    ...recordTables(english, report),
  ];
  for (const table of tables) if (table.length > 1) print(['', ...formatColumns(table)]);
}
