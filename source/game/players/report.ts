/** A player's statistics, laid out for either front end to show. */

import type { Bars } from '../../art/charts.ts';
import { dailyStreak } from '../../engine/results.ts';
import { DIFFICULTIES } from '../../engine/rules.ts';
import { type HighScore, highScores, type Statistics, statisticsOf, type Totals } from '../../engine/statistics.ts';
import { count, formatNumber, percent } from '../../messages/en/grammar.ts';
import type { Store } from '../../storage/store.ts';
import { clean } from '../../words/entry.ts';
import { sourceList } from '../lists/catalog.ts';
import { today } from '../modes/daily.ts';

export interface Report extends Statistics {
  readonly name: string;
  readonly dailyStreak: number;
  readonly highScores: readonly HighScore[];
}

type Rows = readonly (readonly string[])[];

/** The figures of the current player, and everyone's high scores. */
export function reportOf(store: Store): Report {
  const { id, name } = store.players.current();
  const names = new Map(store.players.all().map((player) => [player.id, player.name]));
  const bests = [...store.history.everyone('tally')].flatMap(([playerId, { top }]) => {
    const player = names.get(playerId);
    return player === undefined ? [] : { name: player, top };
  });
  const words = store.words.get();
  return {
    name,
    ...statisticsOf(store.history.of(id, 'tally'), (listId) => sourceList(words, listId)?.name),
    dailyStreak: dailyStreak(store.history.of(id, 'dailies'), today()),
    highScores: highScores(bests).map((best) => ({ ...best, word: clean(best.word) })),
  };
}

/** The headline figures, each with its label. */
export function headlinesOf(report: Report): Rows {
  return [
    ['Played', formatNumber(report.played)],
    ['Won', `${formatNumber(report.won)} (${percent(report.won / report.played)})`],
    ['Current streak', formatNumber(report.currentStreak)],
    ['Best streak', formatNumber(report.bestStreak)],
    ['Best score', formatNumber(report.bestScore)],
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
        ? [
            [
              clean(name),
              formatNumber(totals.played),
              percent(totals.won / totals.played),
              totals.averageScore.toFixed(1),
            ],
          ]
        : [],
    ),
  ];
  return [
    [
      ['High scores', 'Score', 'Word'],
      ...report.highScores.map(({ player, score, word }) => [player, formatNumber(score), word]),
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
