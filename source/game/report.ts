/** A player's statistics, laid out for either front end to show. */
import { dailyStreak, type Result } from '../engine/results.ts';
import { DIFFICULTIES } from '../engine/rules.ts';
import { highScores, type Statistics, statisticsOf, type Totals } from '../engine/statistics.ts';
import type { Store } from '../storage/store.ts';
import type { Bars } from '../words/charts.ts';
import { clean } from '../words/entry.ts';
import { count, figure, percent } from '../words/wording.ts';
import { today } from './daily.ts';

export interface Report extends Statistics {
  readonly name: string;
  readonly dailyStreak: number;
  readonly highScores: readonly Pick<Result, 'player' | 'score' | 'word' | 'at'>[];
}

type Rows = readonly (readonly string[])[];

/** The figures of the current player, and everyone's high scores. */
export function reportOf(store: Store): Report {
  const { name } = store.settings.get();
  return {
    name,
    ...statisticsOf(store.history.of(name, 'tally')),
    dailyStreak: dailyStreak(store.history.of(name, 'dailies'), today()),
    highScores: highScores(store.history.everyone('tally').values()).map(({ player, score, word, at }) => ({
      player: clean(player),
      score,
      word: clean(word),
      at,
    })),
  };
}

/** The headline figures, each with its label. */
export function headlinesOf(report: Report): Rows {
  return [
    ['Played', figure(report.played)],
    ['Won', `${figure(report.won)} (${percent(report.won / report.played)})`],
    ['Current streak', figure(report.currentStreak)],
    ['Best streak', figure(report.bestStreak)],
    ['Best score', figure(report.bestScore)],
    ['Average score', report.averageScore.toFixed(1)],
    ['Average lives left', report.averageLivesLeft.toFixed(1)],
    ['Daily streak', count(report.dailyStreak, 'day')],
  ];
}

/** Wins by their misses, and then the losses. */
export function missBars({ misses, played, won }: Report): Bars {
  const wins = misses.map((rounds, at) => [at === misses.length - 1 ? `${at}+` : String(at), rounds] as const);
  return [...wins, ['lost', played - won]];
}

/** The tables that have rows, each with its headings first. */
export function tablesOf(report: Report): Rows[] {
  const table = (title: string, groups: readonly (readonly [string, Totals | undefined])[]): Rows => [
    [title, 'Played', 'Won', 'Average'],
    ...groups.flatMap(([name, totals]) =>
      totals
        ? [[clean(name), figure(totals.played), percent(totals.won / totals.played), totals.averageScore.toFixed(1)]]
        : [],
    ),
  ];
  return [
    [
      ['High scores', 'Score', 'Word'],
      ...report.highScores.map(({ player, score, word }) => [player, figure(score), word]),
    ],
    table(
      'Difficulty',
      DIFFICULTIES.map((name) => [name, report.byDifficulty[name]]),
    ),
    table(
      'Category',
      Object.entries(report.byCategory).sort((a, b) => b[1].played - a[1].played),
    ),
  ].filter((rows) => rows.length > 1);
}
