/** Statistics as labelled rows, which each front end lays out in its own way. A table has its headings first. */
import type { Bars } from '../art/charts.ts';
import type { HighScore, Totals } from '../engine/statistics.ts';
import { MODES } from '../game/modes/all.ts';
import type { Report } from '../game/players/report.ts';
import { DEFAULT_NAME } from '../storage/roster.ts';
import { clean } from '../words/entry.ts';
import type { Summary } from '../words/summary.ts';
import type { Messages } from './messages.ts';

export type Rows = readonly (readonly string[])[];
type Groups = readonly (readonly [title: string, totals: Totals | undefined])[];

const MAX_LETTERS_CHARTED = 26;

/** A player's name. The one that the game gave is stored in English. */
export function playerName({ players }: Messages, name: string): string {
  return name === DEFAULT_NAME ? players.unnamed : name;
}

/** A player's headline figures. */
export function headlineRows({ statistics: text, number, decimal }: Messages, report: Report): Rows {
  return [
    [text.played, number(report.played)],
    [text.won, text.wonShare(report)],
    [text.currentStreak, number(report.currentStreak)],
    [text.bestStreak, number(report.bestStreak)],
    [text.bestScore, number(report.bestScore)],
    [text.averageScore, decimal(report.averageScore)],
    [text.averageLives, decimal(report.averageLivesLeft)],
    [text.dailyStreak, text.days(report.dailyStreak)],
    [text.stars, number(report.stars)],
    [text.wonWithHints, number(report.wonWithHints)],
    [text.hints, number(report.hints)],
  ];
}

/** Wins by their misses, and then the losses. */
export function missBars({ statistics }: Messages, { misses, played, won }: Report): Bars {
  const wins = misses.map((rounds, at) => [at === misses.length - 1 ? `${at}+` : String(at), rounds] as const);
  return [...wins, [statistics.lost, played - won]];
}

/** Groups by name, the most played first. */
export function mostPlayed(groups: Readonly<Record<string, Totals>>): [string, Totals][] {
  return Object.entries(groups).sort((a, b) => b[1].played - a[1].played);
}

/** A row for each group that has been played. */
export function totalsTable(messages: Messages, title: string, groups: Groups): Rows {
  const { statistics: text, number, percent, decimal } = messages;
  const rows = groups.flatMap(([name, totals]) =>
    totals
      ? [[clean(name), number(totals.played), percent(totals.won / totals.played), decimal(totals.averageScore)]]
      : [],
  );
  return [[title, text.played, text.won, text.average], ...rows];
}

/** A player's totals in each mode. */
export function modeTable(messages: Messages, { byMode }: Report): Rows {
  const groups = MODES.map(({ name }) => [messages.modes[name], byMode[name]] as const);
  return totalsTable(messages, messages.statistics.mode, groups);
}

/** Rounds with their players and scores. */
export function scoreTable(messages: Messages, title: string, scores: readonly HighScore[]): Rows {
  const { statistics: text, number } = messages;
  const rows = scores.map(({ player, score, word }) => [playerName(messages, player), number(score), word]);
  return [[title, text.score, text.word], ...rows];
}

/** Returns a table of the player's best runs for each mode that keeps records. */
export function recordTables({ statistics: text, settings, quest, number }: Messages, { bestRuns }: Report): Rows[] {
  const cell = (value: string | number = ''): string => (typeof value === 'number' ? number(value) : value);
  return bestRuns.map(({ key, columns, runs }) => [
    [text[key], ...columns.map((column) => (column === 'seed' ? quest.seed : text[column]))],
    ...runs.map((run) => [settings.values[run.difficulty], ...columns.map((column) => cell(run[column]))]),
  ]);
}

/** The figures of a word list. */
export function listFacts({ listStatistics: text, number, decimal }: Messages, summary: Summary): Rows {
  return [
    [text.words, number(summary.count)],
    [text.withClue, number(summary.withClues)],
    [text.shortest, summary.shortest],
    [text.longest, summary.longest],
    [text.meanLength, decimal(summary.averageLength)],
  ];
}

/** The charts of a word list, each with its title. */
export function listCharts({ listStatistics: text }: Messages, summary: Summary): (readonly [string, Bars])[] {
  if (summary.count === 0) return [];
  return [
    [text.byLength, Object.entries(summary.lengths)],
    [text.byLetter, Object.entries(summary.letters).slice(0, MAX_LETTERS_CHARTED)],
  ];
}
