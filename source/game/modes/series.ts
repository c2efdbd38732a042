/** What the modes share that work through a series of words: homework, and Learn to spell. */
import { entryOf, outcomeOf } from '../../engine/round.ts';
import { listPlaces, type Series } from '../../homework/activities.ts';
import { isWrong, type Mark, markGo } from '../../homework/word-mark.ts';
import type { PlayedEntry } from '../../words/played-entry.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { type Game, listRounds } from './mode.ts';
import type { Heading, News } from './news.ts';

/** How far a player has come in a series. Only the first go at each word counts as played or won. */
export interface SeriesProgress {
  readonly played: number;
  readonly won: number;
  readonly total: number;
  /** The marks of the words that have been played, in order. */
  readonly marks: readonly Mark[];
  /** The goes that are left, including those of the words that come again. */
  readonly left: number;
}

/** Returns the rounds that are over, in the order in which they were dealt. */
export function finishedRounds({ moves }: Game): DealtRound[] {
  return listRounds(moves).filter(({ round }) => outcomeOf(round) !== 'playing');
}

function listGamePlaces(series: Series, game: Game): number[] {
  return listPlaces(
    series,
    finishedRounds(game).map(({ round }) => round),
  );
}

/** Returns the first go at each word that has been played. */
export function listFirstGoes({ entries }: Series, game: Game): DealtRound[] {
  return finishedRounds(game).slice(0, entries.length);
}

/** Returns a game's progress through its series. */
export function countProgress(series: Series, game: Game): SeriesProgress {
  const firstGoes = listFirstGoes(series, game);
  return {
    played: firstGoes.length,
    won: firstGoes.filter(({ round }) => outcomeOf(round) === 'won').length,
    total: series.entries.length,
    marks: firstGoes.map(markGo),
    left: listGamePlaces(series, game).length - finishedRounds(game).length,
  };
}

/** Returns the word to deal next, or `undefined` at the end of the series. */
export function findNextWord(
  series: Series,
  game: Game,
): { readonly entry: PlayedEntry; readonly isFirstGo: boolean } | undefined {
  const index = listRounds(game.moves).length;
  const entry = series.entries[listGamePlaces(series, game)[index] ?? -1];
  return entry && { entry, isFirstGo: index < series.entries.length };
}

/** Returns the heading of the latest round. A word that comes again keeps its number. */
export function createSeriesHeading(series: Series, game: Game): Heading {
  const index = listRounds(game.moves).length - 1;
  const place = listGamePlaces(series, game)[index] ?? index;
  return { code: 'wordOf', number: place + 1, total: series.entries.length, isRepeat: place !== index };
}

/** Returns the news after a round: whether its word comes again, and how many goes are left. */
export function summarizeSeries(series: Series, game: Game): News[] {
  const places = listGamePlaces(series, game);
  const index = finishedRounds(game).length - 1;
  const comesAgain: News[] = places.includes(places[index] ?? -1, index + 1) ? [{ code: 'comesAgain' }] : [];
  return [...comesAgain, { code: 'wordsToGo', left: places.length - index - 1 }];
}

/** Returns the news that names the words that were lost or misspelt, if there are any. */
export function reportWrongWords(series: Series, game: Game): News[] {
  const wrong = listFirstGoes(series, game).filter((go) => isWrong(markGo(go)));
  return wrong.length > 0 ? [{ code: 'toPractise', answers: wrong.map(({ round }) => entryOf(round).word) }] : [];
}
