/** Homework: each word of an assignment once, under the assignment's rules, and then a file to hand in. */

import { outcomeOf } from '../../engine/round.ts';
import { createWordSetup } from '../../homework/rules.ts';
import { languageOf } from '../../storage/languages.ts';
import type { Identity } from '../../storage/roster.ts';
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
  /** Whether it was finished before it was opened. Anyone can pick a pupil's name, so it then shows no answer. */
  readonly isReopened?: boolean;
}

const TERMS = { mode: 'homework', counts: true, ranked: false } as const;

/** The rounds that are over, in the order of the words. */
export function finishedRounds({ moves }: HomeworkGame): DealtRound[] {
  return listRounds(moves).filter(({ round }) => outcomeOf(round) !== 'playing');
}

/** How far a pupil has got. */
export function countHomeworkProgress(game: HomeworkGame): {
  readonly played: number;
  readonly won: number;
  readonly total: number;
} {
  const played = finishedRounds(game);
  const won = played.filter(({ round }) => outcomeOf(round) === 'won').length;
  return { played: played.length, won, total: game.setup.assignment.entries.length };
}

/** Writes the result file of the words played so far, and gives its path. */
export function handIn(store: Store, game: HomeworkGame): string {
  requireUpToDate(store, game);
  return writeResult(store, game.setup, store.players.get(game.owner), finishedRounds(game));
}

/** Deals the words in the teacher's order. No setting of the pupil's has a part in a round. */
export const homework = {
  name: TERMS.mode,
  savedGame: { setup: HOMEWORK_SETUP, hasIds: true },
  isEndless: false,
  next(store, { owner, setup: { assignment }, moves }) {
    const { id, title, entries } = assignment;
    const entry = entries[listRounds(moves).length];
    if (!entry) return { kind: 'end', news: [], offersFreePlay: false };
    const origin = { ...TERMS, listId: `homework ${id}`, list: title, title };
    return {
      kind: 'deal',
      slot: TERMS,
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
    const missed: News = { code: 'toPractise', answers: lost.flatMap(({ round }) => round.setup.words) };
    const showsMissed = lost.length > 0 && !game.isReopened;
    return [...(showsMissed ? [missed] : []), { code: 'finished', won, total, file: handIn(store, game) }];
  },
} satisfies Mode<HomeworkSetup>;

/** The current player's game of an assignment, at the place where they stopped. */
export function openHomeworkGame(store: Store, setup: HomeworkSetup): HomeworkGame {
  const savedAs = { playerId: store.players.current().id, mode: TERMS.mode, id: setup.assignment.id };
  // Starting afresh beside a game that cannot be read would deal its words a second time.
  store.games.requireUsable(savedAs);
  const game = { ...(loadGame(store, homework, savedAs) ?? newGame(store, homework, setup)), setup, savedAs };
  const { played, total } = countHomeworkProgress(game);
  return { ...game, isReopened: played >= total };
}

/** The homework that a player has begun or finished, the latest first. */
export function loadHomeworkGames(store: Store, playerId = store.players.current().id): HomeworkGame[] {
  return store.games.of(playerId).flatMap((key) => (key.mode === TERMS.mode && loadGame(store, homework, key)) || []);
}

/** The players who have begun homework on this computer: any, or the assignment with an id. */
export function findPupilsWithHomework(store: Store, assignmentId?: string): Identity[] {
  const isBegun = ({ mode, id }: GameKey): boolean => mode === TERMS.mode && (assignmentId ?? id) === id;
  return store.players.all().filter(({ id }) => store.games.of(id).some(isBegun));
}
