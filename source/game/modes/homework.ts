/** Homework: each word of an assignment is played once, under its rules, and then a result file is written. */

import { entryOf, outcomeOf } from '../../engine/round.ts';
import { createWordSetup } from '../../homework/rules.ts';
import { languageOf } from '../../storage/languages.ts';
import type { PlayerIdentity } from '../../storage/roster.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import { writeResult } from '../classroom/hand-in.ts';
import { dealRound } from '../rounds/deal.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { HOMEWORK_SETUP, type HomeworkSetup } from './homework-setup.ts';
import { type Game, listRounds, type Mode, newGame } from './mode.ts';
import type { News } from './news.ts';
import { loadGame, requireUpToDate } from './saving.ts';

export interface HomeworkGame extends Game<HomeworkSetup> {
  /**
   * Whether the game was already finished when it was opened. Anyone can pick a pupil's name, so no answers are shown
   * then.
   */
  readonly isReopened?: boolean;
}

const ROUND_ORIGIN = { mode: 'homework', counts: true, ranked: false } as const;

/** Returns the rounds that are over, in the order of the words. */
export function finishedRounds({ moves }: HomeworkGame): DealtRound[] {
  return listRounds(moves).filter(({ round }) => outcomeOf(round) !== 'playing');
}

/** Counts the words that a pupil has played and won, and the words in the assignment. */
export function countHomeworkProgress(game: HomeworkGame): {
  readonly played: number;
  readonly won: number;
  readonly total: number;
} {
  const played = finishedRounds(game);
  const won = played.filter(({ round }) => outcomeOf(round) === 'won').length;
  return { played: played.length, won, total: game.setup.assignment.entries.length };
}

/** Writes the result file for the words played so far, and returns its path. */
export function handIn(store: Store, game: HomeworkGame): string {
  requireUpToDate(store, game);
  return writeResult(store, game.setup, store.players.get(game.owner), finishedRounds(game));
}

/** Deals the words in the teacher's order. The pupil's settings do not affect the rounds. */
export const homework = {
  name: ROUND_ORIGIN.mode,
  savedGame: { setup: HOMEWORK_SETUP, hasIds: true },
  isEndless: false,
  next(store, { owner, setup: { assignment }, moves }) {
    const { id, title, entries } = assignment;
    const entry = entries[listRounds(moves).length];
    if (!entry) return { kind: 'end', news: [], offersFreePlay: false };
    const origin = { ...ROUND_ORIGIN, listId: `homework ${id}`, list: title, title };
    return {
      kind: 'deal',
      slot: ROUND_ORIGIN,
      deal: () => dealRound(store, owner, createWordSetup(assignment, entry, languageOf(assignment.language)), origin),
    };
  },
  heading: (_store, _round, { setup, moves }) => ({
    code: 'wordOf',
    number: listRounds(moves).length,
    total: setup.assignment.entries.length,
  }),
  summary(_store, _round, game) {
    const { played, total } = countHomeworkProgress(game);
    return [{ code: 'wordsToGo', left: total - played }];
  },
  finish(store, game: HomeworkGame) {
    const { won, total } = countHomeworkProgress(game);
    const lost = finishedRounds(game).filter(({ round }) => outcomeOf(round) === 'lost');
    const missed: News = { code: 'toPractise', answers: lost.map(({ round }) => entryOf(round).word) };
    const showsMissed = lost.length > 0 && !game.isReopened;
    return [...(showsMissed ? [missed] : []), { code: 'finished', won, total, file: handIn(store, game) }];
  },
} satisfies Mode<HomeworkSetup>;

/** Loads the current player's game of an assignment, or creates it if they have not started. */
export function openHomeworkGame(store: Store, setup: HomeworkSetup): HomeworkGame {
  const savedAs = { playerId: store.players.current().id, mode: ROUND_ORIGIN.mode, id: setup.assignment.id };
  // If a saved game exists but cannot be read, starting a new one would deal its words a second time.
  store.games.requireUsable(savedAs);
  const game = { ...(loadGame(store, homework, savedAs) ?? newGame(store, homework, setup)), setup, savedAs };
  const { played, total } = countHomeworkProgress(game);
  return { ...game, isReopened: played >= total };
}

/** Loads the homework games that a player has started or finished, the latest first. */
export function loadHomeworkGames(store: Store, playerId = store.players.current().id): HomeworkGame[] {
  return store.games
    .of(playerId)
    .flatMap((key) => (key.mode === ROUND_ORIGIN.mode && loadGame(store, homework, key)) || []);
}

/** Finds the players who have started any homework on this computer, or the assignment with the given id. */
export function findPupilsWithHomework(store: Store, assignmentId?: string): PlayerIdentity[] {
  const isBegun = ({ mode, id }: GameKey): boolean => mode === ROUND_ORIGIN.mode && (assignmentId ?? id) === id;
  return store.players.all().filter(({ id }) => store.games.of(id).some(isBegun));
}
