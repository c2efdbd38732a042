/** Homework: an assignment's words are played in its activity, under its rules, and a result file is written. */

import { createWordSetup } from '../../homework/rules.ts';
import type { SeriesProgress } from '../../homework/series-progress.ts';
import { languageOf } from '../../storage/languages.ts';
import type { PlayerIdentity } from '../../storage/roster.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import { writeResult } from '../classroom/hand-in.ts';
import { dealRound } from '../rounds/deal.ts';
import { HOMEWORK_SETUP, type HomeworkSetup } from './homework-setup.ts';
import { type Game, type Mode, newGame } from './mode.ts';
import { loadGame, requireUpToDate } from './saving.ts';
import {
  countProgress,
  createSeriesHeading,
  findNextWord,
  finishedRounds,
  reportWrongWords,
  summarizeSeries,
} from './series.ts';

export interface HomeworkGame extends Game<HomeworkSetup> {
  /**
   * Whether the game was already finished when it was opened. Anyone can pick a pupil's name, so no answers are shown
   * then.
   */
  readonly isReopened?: boolean;
}

const MODE_NAME = 'homework' as const;

/** Returns how far a pupil has come. */
export function countHomeworkProgress(game: HomeworkGame): SeriesProgress {
  return countProgress(game.setup.assignment, game);
}

/** Writes the result file for the words played so far, and returns its path. */
export function handIn(store: Store, game: HomeworkGame): string {
  requireUpToDate(store, game);
  return writeResult(store, game.setup, store.players.get(game.owner), finishedRounds(game));
}

/** Deals the words in the teacher's order. The pupil's settings do not affect the rounds. */
export const homework = {
  name: MODE_NAME,
  savedGame: { setup: HOMEWORK_SETUP, hasIds: true },
  isEndless: false,
  next(store, game) {
    const { assignment } = game.setup;
    const { id, title, language } = assignment;
    const next = findNextWord(assignment, game);
    if (!next) return { kind: 'end', news: [], offersFreePlay: false };
    const origin = {
      mode: MODE_NAME,
      counts: next.isFirstGo,
      ranked: false,
      listId: `homework ${id}`,
      list: title,
      title,
    };
    const setup = createWordSetup(assignment, next.entry, languageOf(language));
    return { kind: 'deal', slot: origin, deal: () => dealRound(store, game.owner, setup, origin) };
  },
  series: ({ setup }) => setup.assignment,
  picture: ({ setup }) => setup.assignment.picture,
  heading: (_store, _round, game) => createSeriesHeading(game.setup.assignment, game),
  summary: (_store, _round, game) => summarizeSeries(game.setup.assignment, game),
  saveProgress(store, game) {
    const { played, won, total, left } = countHomeworkProgress(game);
    if (played === 0) return undefined;
    const file = handIn(store, game);
    return left > 0
      ? { code: 'stopped', played, unplayed: total - played, total, file }
      : { code: 'finished', won, total, file };
  },
  finish(store, game: HomeworkGame) {
    const { won, total } = countHomeworkProgress(game);
    const wrongWords = game.isReopened ? [] : reportWrongWords(game.setup.assignment, game);
    return [...wrongWords, { code: 'finished', won, total, file: handIn(store, game) }];
  },
} satisfies Mode<HomeworkSetup>;

/** Loads the current player's game of an assignment, or creates it if they have not started. */
export function openHomeworkGame(store: Store, setup: HomeworkSetup): HomeworkGame {
  const savedAs = { playerId: store.players.current().id, mode: MODE_NAME, id: setup.assignment.id };
  // If a saved game exists but cannot be read, starting a new one would deal its words a second time.
  store.games.requireUsable(savedAs);
  const game = { ...(loadGame(store, homework, savedAs) ?? newGame(store, homework, setup)), setup, savedAs };
  return { ...game, isReopened: countHomeworkProgress(game).left === 0 };
}

/** Loads the homework games that a player has started or finished, the latest first. */
export function loadHomeworkGames(store: Store, playerId = store.players.current().id): HomeworkGame[] {
  return store.games.of(playerId).flatMap((key) => (key.mode === MODE_NAME && loadGame(store, homework, key)) || []);
}

/** Finds the players who have started any homework on this computer, or the assignment with the given id. */
export function findPupilsWithHomework(store: Store, assignmentId?: string): PlayerIdentity[] {
  const isBegun = ({ mode, id }: GameKey): boolean => mode === MODE_NAME && (assignmentId ?? id) === id;
  return store.players.all().filter(({ id }) => store.games.of(id).some(isBegun));
}
