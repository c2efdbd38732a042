/** How far a player has come in a series. Each function takes the finished goes, in the order in which they were dealt. */
import type { Go } from '../engine/misspellings.ts';
import { outcomeOf } from '../engine/round.ts';
import { MAX_STARS } from '../engine/stars.ts';
import { listPlaces, type Series } from './activities.ts';
import { isWrong, type Mark, markGo } from './word-mark.ts';

/** Only the first go at each word counts as played or won. */
export interface SeriesProgress {
  readonly played: number;
  readonly won: number;
  readonly total: number;
  /** The marks of the words that have been played, in order. */
  readonly marks: readonly Mark[];
  /** The goes that are left, including those of the words that come again. */
  readonly left: number;
  /** The index of the word for each go, finished or to come. */
  readonly places: readonly number[];
  /** Whether the word of the last finished go comes again. */
  readonly comesAgain: boolean;
}

/** Returns the progress that some goes have made through a series. */
export function measureProgress(series: Series, goes: readonly Go[]): SeriesProgress {
  const total = series.entries.length;
  const firstGoes = goes.slice(0, total);
  const rounds = goes.map(({ round }) => round);
  const places = listPlaces(series, rounds);
  return {
    played: firstGoes.length,
    won: firstGoes.filter(({ round }) => outcomeOf(round) === 'won').length,
    total,
    marks: firstGoes.map(markGo),
    left: places.length - goes.length,
    places,
    comesAgain: places.includes(places[goes.length - 1] ?? -1, goes.length),
  };
}

/** Returns the stars for the words that were right: one for finishing, two for half of them, and three for all. */
export function countSeriesStars(marks: readonly Mark[]): number {
  const rightCount = marks.filter((mark) => !isWrong(mark)).length;
  return 1 + Math.floor(((MAX_STARS - 1) * rightCount) / marks.length);
}
