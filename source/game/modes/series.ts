/** What the modes share that work through a series of words: homework, and Learn to spell. */
import { entryOf, outcomeOf } from '../../engine/round.ts';
import type { Series } from '../../homework/activities.ts';
import { measureProgress, type SeriesProgress } from '../../homework/series-progress.ts';
import { isWrong, markGo } from '../../homework/word-mark.ts';
import type { PlayedEntry } from '../../words/played-entry.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { type Game, listRounds } from './mode.ts';
import type { Heading, News } from './news.ts';

/** Returns the rounds that are over, in the order in which they were dealt. */
export function finishedRounds({ moves }: Game): DealtRound[] {
  return listRounds(moves).filter(({ round }) => outcomeOf(round) !== 'playing');
}

/** Returns the first go at each word that has been played. */
export function listFirstGoes({ entries }: Series, game: Game): DealtRound[] {
  return finishedRounds(game).slice(0, entries.length);
}

/** Returns a game's progress through its series. */
export function countProgress(series: Series, game: Game): SeriesProgress {
  return measureProgress(series, finishedRounds(game));
}

/** Returns the word to deal next, or `undefined` at the end of the series. */
export function findNextWord(
  series: Series,
  game: Game,
): { readonly entry: PlayedEntry; readonly isFirstGo: boolean } | undefined {
  const index = listRounds(game.moves).length;
  const entry = series.entries[countProgress(series, game).places[index] ?? -1];
  return entry && { entry, isFirstGo: index < series.entries.length };
}

/** Returns the heading of the latest round. A word that comes again keeps its number. */
export function createSeriesHeading(series: Series, game: Game): Heading {
  const index = listRounds(game.moves).length - 1;
  const place = countProgress(series, game).places[index] ?? index;
  return { code: 'wordOf', number: place + 1, total: series.entries.length, isRepeat: place !== index };
}

/** Returns the news after a round: whether its word comes again, and how many goes are left. */
export function summarizeSeries(series: Series, game: Game): News[] {
  const { comesAgain, left } = countProgress(series, game);
  const repeatNews: News[] = comesAgain ? [{ code: 'comesAgain' }] : [];
  return [...repeatNews, { code: 'wordsToGo', left }];
}

/** Returns the news that names the words that were lost or misspelt, if there are any. */
export function reportWrongWords(series: Series, game: Game): News[] {
  const wrong = listFirstGoes(series, game).filter((go) => isWrong(markGo(go)));
  return wrong.length > 0 ? [{ code: 'toPractise', answers: wrong.map(({ round }) => entryOf(round).word) }] : [];
}
