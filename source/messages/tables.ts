/** Statistics as labelled rows, which each front end lays out in its own way. A table has its headings first. */

import type { Bars } from '../art/charts.ts';
import type { HighScore, Totals } from '../engine/statistics.ts';
import { MODES } from '../game/modes/all.ts';
import type { Report } from '../game/players/report.ts';
import { clean } from '../words/entry.ts';
import type { Summary } from '../words/summary.ts';
import { playerName } from './names.ts';
import type { Translate } from './translate-type.ts';

export type Rows = readonly (readonly string[])[];
type Groups = readonly (readonly [title: string, totals: Totals | undefined])[];

const MAX_LETTERS_CHARTED = 26;

/** A player's headline figures. */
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

/** Wins by their misses, and then the losses. */
export function missBars(t: Translate, { misses, played, won }: Report): Bars {
  const wins = misses.map((rounds, at) => [at === misses.length - 1 ? `${at}+` : String(at), rounds] as const);
  return [...wins, [t('statistics-lost'), played - won]];
}

/** Groups by name, the most played first. */
export function mostPlayed(groups: Readonly<Record<string, Totals>>): [string, Totals][] {
  return Object.entries(groups).sort((a, b) => b[1].played - a[1].played);
}

/** A row for each group that has been played. */
export function totalsTable(t: Translate, title: string, groups: Groups): Rows {
  const rows = groups.flatMap(([name, totals]) =>
    totals
      ? [[clean(name), t.number(totals.played), t.percent(totals.won / totals.played), t.decimal(totals.averageScore)]]
      : [],
  );
  return [[title, t('statistics-played'), t('statistics-won'), t('statistics-average')], ...rows];
}

/** A player's totals in each mode. */
export function modeTable(t: Translate, { byMode }: Report): Rows {
  const groups = MODES.map(({ name }) => [t(`modes-${name}`), byMode[name]] as const);
  return totalsTable(t, t('statistics-mode'), groups);
}

/** Rounds with their players and scores. */
export function scoreTable(t: Translate, title: string, scores: readonly HighScore[]): Rows {
  const rows = scores.map(({ player, score, word }) => [playerName(t, player), t.number(score), word]);
  return [[title, t('statistics-score'), t('statistics-word')], ...rows];
}

/** Returns a table of the player's best runs for each mode that keeps records. */
export function recordTables(t: Translate, { bestRuns }: Report): Rows[] {
  const cell = (value: string | number = ''): string => (typeof value === 'number' ? t.number(value) : value);
  return bestRuns.map(({ key, columns, runs }) => [
    [
      t(`statistics-${key}`),
      ...columns.map((column) => (column === 'seed' ? t('quest-seed') : t(`statistics-${column}`))),
    ],
    ...runs.map((run) => [t(`settings-values-${run.difficulty}`), ...columns.map((column) => cell(run[column]))]),
  ]);
}

/** The figures of a word list. */
export function listFacts(t: Translate, summary: Summary): Rows {
  return [
    [t('listStatistics-words'), t.number(summary.count)],
    [t('listStatistics-withClue'), t.number(summary.withClues)],
    [t('listStatistics-shortest'), summary.shortest],
    [t('listStatistics-longest'), summary.longest],
    [t('listStatistics-meanLength'), t.decimal(summary.averageLength)],
  ];
}

/** The charts of a word list, each with its title. */
export function listCharts(t: Translate, summary: Summary): (readonly [string, Bars])[] {
  if (summary.count === 0) return [];
  return [
    [t('listStatistics-byLength'), Object.entries(summary.lengths)],
    [t('listStatistics-byLetter'), Object.entries(summary.letters).slice(0, MAX_LETTERS_CHARTED)],
  ];
}
