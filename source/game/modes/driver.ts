/** Advances a game of any mode from one step to the next, in the terminal. It deals rounds and saves every move. */
import { withRefusedWord } from '../../engine/misspellings.ts';
import { type Move, outcomeOf, play, type Refusal } from '../../engine/round.ts';
import { UserError } from '../../errors.ts';
import type { Store } from '../../storage/store.ts';
import { type DealtRound, isSpellingMarked, saveRound } from '../rounds/progress.ts';
import { clearSlot, findRoundAtRisk } from '../rounds/waiting.ts';
import {
  type ChoiceStep,
  type DealStep,
  type EndStep,
  type Game,
  type GameMove,
  isGameOf,
  type Mode,
  type SecretStep,
  type Step,
} from './mode.ts';
import type { Heading, News } from './news.ts';
import { recordRound, requireUpToDate, saveGame } from './saving.ts';

/** A game in the middle of a round. */
export interface RoundStage<Setup = unknown> {
  readonly kind: 'round';
  readonly game: Game<Setup>;
  readonly round: DealtRound;
  readonly heading?: Heading;
  /** The news of what the mode's `saveProgress` has written. */
  readonly savedProgress?: News;
}

/** Dealing the next round would give up a waiting one, so the player must confirm it first. */
export interface WaitingStage<Setup = unknown> {
  readonly kind: 'waiting';
  readonly game: Game<Setup>;
  readonly waiting: DealtRound;
  readonly step: DealStep;
}

export type ChoiceStage<Setup = unknown> = ChoiceStep & { readonly game: Game<Setup> };
export type SecretStage<Setup = unknown> = SecretStep & { readonly game: Game<Setup> };
export type EndStage<Setup = unknown> = EndStep & { readonly game: Game<Setup> };

/** What a front end has to show: a game together with its current step. */
export type Stage<Setup = unknown> =
  RoundStage<Setup> | WaitingStage<Setup> | ChoiceStage<Setup> | SecretStage<Setup> | EndStage<Setup>;

/** Returns whether a stage's game is of a mode, and narrows the type of its set-up. */
export function isStageOf<Setup>(stage: Stage, mode: Mode<Setup>): stage is Stage<Setup> {
  return isGameOf(stage.game, mode);
}

/** Returns the game with one more move. Nothing is saved. */
export function withMove<Setup>(game: Game<Setup>, move: GameMove): Game<Setup> {
  return { ...game, moves: [...game.moves, move] };
}

/** Returns the game with one of its rounds replaced by a newer state of that round. */
function withRound<Setup>(game: Game<Setup>, round: DealtRound): Game<Setup> {
  const isSameRound = (move: GameMove): boolean => 'round' in move && move.round.origin.id === round.origin.id;
  return { ...game, moves: game.moves.map((move) => (isSameRound(move) ? { ...move, round } : move)) };
}

/** Adds a game-level move, such as a choice, and saves the game if it has `savedAs`. */
export function makeGameMove<Setup>(store: Store, game: Game<Setup>, move: GameMove): Game<Setup> {
  return saveGame(store, withMove(game, move));
}

/** Calls the mode's `saveProgress`. A failure does not stop the game: finishing it tries again, and reports it. */
function trySavingProgress(store: Store, game: Game): News | undefined {
  try {
    return game.mode.saveProgress?.(store, game);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  }
}

/** Saves a new state of a stage's round: inside the game if that is saved whole, and otherwise in the round's own file. */
export function saveStageRound<Setup>(store: Store, stage: RoundStage<Setup>, next: DealtRound): RoundStage<Setup> {
  const { game } = stage;
  if (game.savedAs) recordRound(store, game, next);
  const round = game.savedAs ? next : saveRound(store, next);
  const savedGame = saveGame(store, withRound(game, round));
  const savedProgress =
    outcomeOf(round.round) === 'playing' ? stage.savedProgress : trySavingProgress(store, savedGame);
  return { ...stage, game: savedGame, round, savedProgress };
}

/** Plays a move in a stage's round and saves it. Returns the next stage, or the reason why the move is refused. */
export function makeRoundMove<Setup>(store: Store, stage: RoundStage<Setup>, move: Move): RoundStage<Setup> | Refusal {
  const { game, round: dealt } = stage;
  const round = play(dealt.round, move);
  if (typeof round === 'string') return round;
  return saveStageRound(store, stage, { ...dealt, round: game.mode.afterMove?.(round, game) ?? round });
}

/** Saves a refused move that counts as a misspelling, and returns the stage after it. Any other changes nothing. */
export function saveRefusedMove<Setup>(
  store: Store,
  stage: RoundStage<Setup>,
  move: Move,
  refusal: Refusal,
): RoundStage<Setup> {
  const next = isSpellingMarked(stage.round) ? withRefusedWord(stage.round, move, refusal) : stage.round;
  return next === stage.round ? stage : saveStageRound(store, stage, next);
}

function createRoundStage<Setup>(store: Store, game: Game<Setup>, round: DealtRound): RoundStage<Setup> {
  const heading = game.mode.heading?.(store, round, game);
  return { kind: 'round', game, round, heading, savedProgress: trySavingProgress(store, game) };
}

/** Adds a round to a game's moves, and saves it. */
function addRound<Setup>(
  store: Store,
  game: Game<Setup>,
  kind: 'dealt' | 'resumed',
  dealt: DealtRound,
): RoundStage<Setup> {
  const round = game.savedAs ? dealt : saveRound(store, dealt);
  return createRoundStage(store, makeGameMove(store, game, { kind, round }), round);
}

/** Continues a waiting round as part of a game. A saved game already has the round among its moves. */
export function resumeRound<Setup>(store: Store, game: Game<Setup>, round: DealtRound): RoundStage<Setup> {
  return game.savedAs ? createRoundStage(store, game, round) : addRound(store, game, 'resumed', round);
}

/** Deals a round without asking, and gives up any round that is waiting in the same slot. */
export function dealReplacingWaiting<Setup>(
  store: Store,
  game: Game<Setup>,
  { slot, deal }: DealStep,
): RoundStage<Setup> {
  clearSlot(store, game.owner, slot);
  return addRound(store, game, 'dealt', deal());
}

/** Deals a round that is never saved, and so does not replace a waiting one. */
export function dealUnsaved(store: Store, game: Game, { deal }: DealStep): RoundStage {
  return addRound(store, game, 'dealt', { ...deal(), isUnsaved: true });
}

/** Returns a game's next step. Nothing is dealt or saved yet. */
export function nextStep(store: Store, game: Game): Step {
  const last = game.moves.at(-1);
  const isInRound = game.savedAs && last?.kind === 'dealt' && outcomeOf(last.round.round) === 'playing';
  return isInRound ? { kind: 'resume', round: last.round } : game.mode.next(store, game);
}

/** Calls the mode's `finish`, and only then marks a saved game as over. After a crash in between, `finish` runs again. */
function endGame<Setup>(store: Store, game: Game<Setup>, step: EndStep): EndStage<Setup> {
  requireUpToDate(store, game);
  const news = [...step.news, ...(game.mode.finish?.(store, game) ?? [])];
  return { ...step, news, game: saveGame(store, game, true) };
}

/** Carries out a step, by default the game's next one, and returns the stage to show. */
export function advance<Setup>(store: Store, game: Game<Setup>, step = nextStep(store, game)): Stage<Setup> {
  if (step.kind === 'resume') return resumeRound(store, game, step.round);
  if (step.kind === 'end') return endGame(store, game, step);
  if (step.kind !== 'deal') return { ...step, game };
  const waiting = findRoundAtRisk(store, game.owner, step.slot);
  return waiting ? { kind: 'waiting', game, waiting, step } : dealReplacingWaiting(store, game, step);
}

/** Returns the news to show after a round has ended. */
export function summarizeRound(store: Store, { game, round }: RoundStage): News[] {
  const summary = game.mode.summary?.(store, round, game) ?? [];
  return round.isRepeat ? [{ code: 'finishedElsewhere' }, ...summary] : summary;
}

/** Returns the news of the personal record that a round has just broken, if it broke one. */
export function findBrokenRecord(store: Store, { origin }: DealtRound): News | undefined {
  const { score, streak } = origin.counts ? store.history.of(origin.playerId, 'tally').broken : {};
  if (score !== undefined) return { code: 'bestScore', score };
  return streak === undefined ? undefined : { code: 'bestStreak', wins: streak };
}
