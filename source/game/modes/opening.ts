/** Describes what a front end plays first, and finds the round or game that Continue resumes. */
import type { QuestSetup } from '../../engine/quest/setup.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import type { ListOptions } from '../lists/pool.ts';
import type { DealtRound } from '../rounds/progress.ts';
import { waitingRounds } from '../rounds/waiting.ts';
import { findMode } from './all.ts';
import { nextStep } from './driver.ts';
import { freePlay } from './free-play.ts';
import type { HomeworkSetup } from './homework-setup.ts';
import { type Game, newGame, type Step } from './mode.ts';
import { loadGame } from './saving.ts';

/** A game, and the step at which a front end starts to play it. */
export interface Opening {
  readonly game: Game;
  readonly step: Step;
  /** The command line's options, which free play uses until the program ends. */
  readonly cliOptions?: ListOptions;
}

/**
 * What the full screen starts with: a game, homework that must first ask for the pupil's name, or a new quest that must
 * first ask about the waiting one.
 */
export type Launch = Opening | { readonly homework: HomeworkSetup } | { readonly quest: QuestSetup };

/** An unfinished round or saved game, with the name of its mode. */
export type Waiting = { readonly mode: string } & ({ readonly round: DealtRound } | { readonly game: GameKey });

/** Finds the current player's most recently saved round or game. Without a clock, timed modes are skipped. */
export function findLatestWaiting(store: Store, hasClock = true): Waiting | undefined {
  const playerId = store.players.current().id;
  const [round] = waitingRounds(store, playerId);
  const game = store.games
    .of(playerId)
    .find(({ isOver, mode }) => !isOver && (hasClock || !findMode(mode)?.needsClock));
  if (game) {
    const savedRound = store.rounds.waiting().find(({ origin }) => origin.id === round?.origin.id);
    if (game.savedAt >= (savedRound?.savedAt ?? 0)) return { mode: game.mode, game };
  }
  return round && { mode: round.origin.mode, round };
}

/** Opens a waiting round or game. Returns `undefined` if the saved game turns out to be damaged. */
export function openWaiting(
  store: Store,
  waiting: Waiting,
  currentFreePlay: Game<ListOptions> = newGame(store, freePlay, {}),
): Opening | undefined {
  const mode = findMode(waiting.mode);
  if ('round' in waiting) {
    const { round } = waiting;
    const game = mode?.resumeRound?.(store, round, currentFreePlay) ?? currentFreePlay;
    return { game, step: { kind: 'resume', round } };
  }
  const game = mode && loadGame(store, mode, waiting.game);
  return game && { game, step: nextStep(store, game) };
}
