/** `hangman stats`. */

import { barChart, sparkline } from '../art/charts.ts';
import { headlinesOf, missBars, reportOf, tablesOf } from '../game/players/report.ts';
import type { Call } from './command.ts';
import { choosePlayer } from './flags.ts';
import { columns, print, printJson } from './output.ts';

/** Prints the current player's statistics. */
export function stats(call: Call): void {
  choosePlayer(call);
  const report = reportOf(call.store);
  if ('json' in call.flags) return printJson(report);
  if (report.played === 0) print(`${report.name} has not finished a round yet. Run "hangman play" to start one.`);
  else {
    print([`Statistics for ${report.name}`, '', ...columns(headlinesOf(report))]);
    print(['', 'Wins by misses', ...barChart(missBars(report), 50).map((row) => row.join(''))]);
    print(['', `Recent scores  ${sparkline(report.recentScores)}`]);
  }
  for (const table of tablesOf(report)) print(['', ...columns(table)]);
}
