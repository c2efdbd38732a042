/** Builds the rows of the statistics' tables, which each front end lays out. A table's first row is its headings. */

import type { Bars } from '../art/charts.ts';
import type { HighScore, Totals } from '../engine/statistics.ts';
import { MODES } from '../game/modes/all.ts';
import type { Report } from '../game/players/report.ts';
import { clean } from '../words/entry.ts';
import type { Summary } from '../words/summary.ts';
import { playerName } from './names.ts';
import type { Translate } from './translate-type.ts';

/** The cells of a table, row by row. */
export type Rows = readonly (readonly string[])[];
type Groups = readonly (readonly [title: string, totals: Totals | undefined])[];

const MAX_LETTERS_CHARTED = 26;

/** Returns a player's main figures, each with its label. */
export function headlineRows(t: Translate, report: Report): Rows {
  return [
    [t('statistics-played'), t.number(report.played)],
    [t('statistics-won'), t('statistics-wonShare', { won: report.won, share: report.won / report.played })],
    [t('statistics-currentStreak'), t.number(report.currentStreak)],
    [t('statistics-bestStreak'), t.number(report.bestStreak)],
    [t('statistics-bestScore'), t.number(report.bestScore)],
    [t('statistics-averageScore'), t.decimal(report.averageScore)],
    [t('statistics-averageLives'), t.decimal(report.averageLivesLeft)],
    [t('statistics-dailyStreak'), t('statistics-days', { days: report.dailyStreak })],
    [t('statistics-stars'), t.number(report.stars)],
    [t('statistics-wonWithHints'), t.number(report.wonWithHints)],
    [t('statistics-hints'), t.number(report.hints)],
  ];
}

/** Returns a bar for the wins with each number of misses, and a last bar for the losses. */
export function missBars(t: Translate, { misses, played, won }: Report): Bars {
  const wins = misses.map(
    (rounds, count) => [count === misses.length - 1 ? `${count}+` : String(count), rounds] as const,
  );
  return [...wins, [t('statistics-lost'), played - won]];
}

/** Returns each group's name and totals, sorted by the rounds played. */
export function mostPlayed(groups: Readonly<Record<string, Totals>>): [string, Totals][] {
  return Object.entries(groups).sort((a, b) => b[1].played - a[1].played);
}

/** Returns a table with a row for each group that has been played. */
export function totalsTable(t: Translate, title: string, groups: Groups): Rows {
  const rows = groups.flatMap(([name, totals]) =>
    totals
      ? [[clean(name), t.number(totals.played), t.percent(totals.won / totals.played), t.decimal(totals.averageScore)]]
      : [],
  );
  return [[title, t('statistics-played'), t('statistics-won'), t('statistics-average')], ...rows];
}

/** Returns a table of a player's totals in each mode. */
export function modeTable(t: Translate, { byMode }: Report): Rows {
  const groups = MODES.map(({ name }) => [t(`modes-${name}`), byMode[name]] as const);
  return totalsTable(t, t('statistics-mode'), groups);
}

/** Returns a table of high scores. */
export function scoreTable(t: Translate, title: string, scores: readonly HighScore[]): Rows {
  const rows = scores.map(({ player, score, word }) => [playerName(t, player), t.number(score), word]);
  return [[title, t('statistics-score'), t('statistics-word')], ...rows];
}

/** Returns a table of the player's best runs for each mode that keeps records. */
export function recordTables(t: Translate, { bestRuns }: Report): Rows[] {
  const cell = (value?: string | number | null): string =>
    typeof value === 'number' ? t.number(value) : (value ?? '-');
  return bestRuns.map(({ key, columns, runs }) => [
    [
      t(`statistics-${key}`),
      ...columns.map((column) => (column === 'seed' ? t('quest-seed') : t(`statistics-${column}`))),
    ],
    ...runs.map((run) => [t(`settings-values-${run.difficulty}`), ...columns.map((column) => cell(run[column]))]),
  ]);
}

/** Returns the figures of a word list, each with its label. */
export function listFacts(t: Translate, summary: Summary): Rows {
  return [
    [t('listStatistics-words'), t.number(summary.count)],
    [t('listStatistics-withClue'), t.number(summary.withClues)],
    [t('listStatistics-shortest'), summary.shortest],
    [t('listStatistics-longest'), summary.longest],
    [t('listStatistics-meanLength'), t.decimal(summary.averageLength)],
  ];
}

/** Returns the charts of a word list, each with its title. */
export function listCharts(t: Translate, summary: Summary): (readonly [string, Bars])[] {
  if (summary.count === 0) return [];
  return [
    [t('listStatistics-byLength'), Object.entries(summary.lengths)],
    [t('listStatistics-byLetter'), Object.entries(summary.letters).slice(0, MAX_LETTERS_CHARTED)],
  ];
}
