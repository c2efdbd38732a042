/** Takes any game from one step to the next, for both front ends. It deals, saves and minds the waiting rounds. */
import type { Store } from '../../storage/store.ts';
import { type DealtRound, saveRound } from '../rounds/progress.ts';
import { makeRoomFor, roundAtStake } from '../rounds/waiting.ts';
import type { ChoiceStep, DealStep, EndStep, Game, GameMove, SecretStep, Step } from './mode.ts';
import type { Heading, News } from './news.ts';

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
export function withMove(game: Game, move: GameMove): Game {
  return { ...game, moves: [...game.moves, move] };
}

/** A game with the latest state of one of its rounds. */
export function withRound(game: Game, round: DealtRound): Game {
  const isIt = (move: GameMove): boolean => 'round' in move && move.round.origin.id === round.origin.id;
  return { ...game, moves: game.moves.map((move) => (isIt(move) ? { ...move, round } : move)) };
}

function roundStage(store: Store, before: Game, kind: 'dealt' | 'resumed', dealt: DealtRound): RoundStage {
  const round = saveRound(store, dealt);
  const game = withMove(before, { kind, round });
  return { kind: 'round', game, round, heading: game.mode.heading?.(store, round, game.moves) };
}

/** Goes on with a waiting round, as part of a game. */
export function resume(store: Store, game: Game, round: DealtRound): RoundStage {
  return roundStage(store, game, 'resumed', round);
}

/** Deals a round, and gives up any that waits in its slot. */
export function dealAnyway(store: Store, game: Game, { slot, deal }: DealStep): RoundStage {
  makeRoomFor(store, slot);
  return roundStage(store, game, 'dealt', deal());
}

/** Deals a round that never touches the disk, and so leaves the waiting ones alone. */
export function dealUnsaved(store: Store, game: Game, { deal }: DealStep): RoundStage {
  return roundStage(store, game, 'dealt', { ...deal(), isUnsaved: true });
}

/** What comes next in a game. Nothing is dealt or saved yet. */
export function nextStep(store: Store, { mode, setup, moves }: Game): Step {
  return mode.next(store, setup, moves);
}

/** Takes a game to a step, by default its next one. */
export function advance(store: Store, game: Game, step = nextStep(store, game)): Stage {
  if (step.kind === 'resume') return resume(store, game, step.round);
  if (step.kind !== 'deal') return { ...step, game };
  const waiting = roundAtStake(store, step.slot);
  return waiting ? { kind: 'waiting', game, waiting, step } : dealAnyway(store, game, step);
}

/** What a game has to say about a round that has just ended. */
export function summaryAfter(store: Store, game: Game, round: DealtRound): News[] {
  const summary = game.mode.summary?.(store, round, withRound(game, round).moves) ?? [];
  return round.isRepeat ? [{ code: 'finishedElsewhere' }, ...summary] : summary;
}

/** The record that a round has just broken, if any. */
export function recordBrokenBy(store: Store, { origin }: DealtRound): News | undefined {
  const { score, streak } = origin.counts ? store.history.of(origin.playerId, 'tally').broken : {};
  if (score !== undefined) return { code: 'bestScore', score };
  return streak === undefined ? undefined : { code: 'bestStreak', wins: streak };
}
