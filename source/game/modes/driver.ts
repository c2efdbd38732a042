/** Takes any game from one step to the next, for both front ends. It deals, saves and minds the waiting rounds. */
import { type Move, outcomeOf, play, type Refusal } from '../../engine/round.ts';
import type { Store } from '../../storage/store.ts';
import { type DealtRound, saveRound } from '../rounds/progress.ts';
import { makeRoomFor, roundAtStake } from '../rounds/waiting.ts';
import type { ChoiceStep, DealStep, EndStep, Game, GameMove, SecretStep, Step } from './mode.ts';
import type { Heading, News } from './news.ts';
import { recordRound, requireUpToDate, saveGame } from './saving.ts';

export interface RoundStage {
  readonly kind: 'round';
  readonly game: Game;
  readonly round: DealtRound;
  readonly heading?: Heading;
}

/** A new round would give up one that is waiting, so the player is asked first. */
export interface WaitingStage {
  readonly kind: 'waiting';
  readonly game: Game;
  readonly waiting: DealtRound;
  readonly step: DealStep;
}

/** What a front end has to show: a game at one of its steps. */
export type Stage = RoundStage | WaitingStage | ((ChoiceStep | SecretStep | EndStep) & { readonly game: Game });

/** A game with one more move. */
export function withMove<Setup>(game: Game<Setup>, move: GameMove): Game<Setup> {
  return { ...game, moves: [...game.moves, move] };
}

/** A game with the latest state of one of its rounds. */
function withRound(game: Game, round: DealtRound): Game {
  const isIt = (move: GameMove): boolean => 'round' in move && move.round.origin.id === round.origin.id;
  return { ...game, moves: game.moves.map((move) => (isIt(move) ? { ...move, round } : move)) };
}

/** Makes a move of the game's own, such as a choice, and saves the game if it is one that is saved. */
export function makeGameMove(store: Store, game: Game, move: GameMove): Game {
  return saveGame(store, withMove(game, move));
}

/** Saves the next state of a stage's round: with the game, or else as a round of its own. */
export function changeRound(store: Store, stage: RoundStage, next: DealtRound): RoundStage {
  const { game } = stage;
  if (game.savedAs) recordRound(store, game, next);
  const round = game.savedAs ? next : saveRound(store, next);
  return { ...stage, game: saveGame(store, withRound(game, round)), round };
}

/** Makes a move in a stage's round, and saves it. */
export function makeRoundMove(store: Store, stage: RoundStage, move: Move): RoundStage | Refusal {
  const { game, round: dealt } = stage;
  const round = play(dealt.round, move);
  if (typeof round === 'string') return round;
  return changeRound(store, stage, { ...dealt, round: game.mode.reply?.(round, game) ?? round });
}

function stageOf(store: Store, game: Game, round: DealtRound): RoundStage {
  return { kind: 'round', game, round, heading: game.mode.heading?.(store, round, game) };
}

function roundStage(store: Store, before: Game, kind: 'dealt' | 'resumed', dealt: DealtRound): RoundStage {
  const round = before.savedAs ? dealt : saveRound(store, dealt);
  return stageOf(store, makeGameMove(store, before, { kind, round }), round);
}

/** Goes on with a waiting round, as part of a game. A saved game has it already. */
export function resume(store: Store, game: Game, round: DealtRound): RoundStage {
  return game.savedAs ? stageOf(store, game, round) : roundStage(store, game, 'resumed', round);
}

/** Deals a round, and gives up any that waits in its slot. */
export function dealAnyway(store: Store, game: Game, { slot, deal }: DealStep): RoundStage {
  makeRoomFor(store, game.owner, slot);
  return roundStage(store, game, 'dealt', deal());
}

/** Deals a round that never touches the disk, and so leaves the waiting ones alone. */
export function dealUnsaved(store: Store, game: Game, { deal }: DealStep): RoundStage {
  return roundStage(store, game, 'dealt', { ...deal(), isUnsaved: true });
}

/** What comes next in a game. Nothing is dealt or saved yet. */
export function nextStep(store: Store, game: Game): Step {
  const last = game.moves.at(-1);
  const isInRound = game.savedAs && last?.kind === 'dealt' && outcomeOf(last.round.round) === 'playing';
  return isInRound ? { kind: 'resume', round: last.round } : game.mode.next(store, game);
}

/** A saved game waits until it has been finished, so one that is killed just before still gets its ending. */
function end(store: Store, game: Game, step: EndStep): Stage {
  requireUpToDate(store, game);
  const news = [...step.news, ...(game.mode.finish?.(store, game) ?? [])];
  return { ...step, news, game: saveGame(store, game, true) };
}

/** Takes a game to a step, by default its next one. */
export function advance(store: Store, game: Game, step = nextStep(store, game)): Stage {
  if (step.kind === 'resume') return resume(store, game, step.round);
  if (step.kind === 'end') return end(store, game, step);
  if (step.kind !== 'deal') return { ...step, game };
  const waiting = roundAtStake(store, game.owner, step.slot);
  return waiting ? { kind: 'waiting', game, waiting, step } : dealAnyway(store, game, step);
}

/** What a game has to say about a round that has just ended. */
export function summaryAfter(store: Store, { game, round }: RoundStage): News[] {
  const summary = game.mode.summary?.(store, round, game) ?? [];
  return round.isRepeat ? [{ code: 'finishedElsewhere' }, ...summary] : summary;
}

/** The record that a round has just broken, if any. */
export function recordBrokenBy(store: Store, { origin }: DealtRound): News | undefined {
  const { score, streak } = origin.counts ? store.history.of(origin.playerId, 'tally').broken : {};
  if (score !== undefined) return { code: 'bestScore', score };
  return streak === undefined ? undefined : { code: 'bestStreak', wins: streak };
}
