/** Unfinished games. Each mode has its own, so starting a game can only give up one of the same mode. */
import { outcomeOf, replay } from '../../engine/round.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import { type DealtRound, isRecorded, makeMove, saveRound } from './progress.ts';

/** The kind of a game. A player has one waiting game of each kind, and each language's daily word is its own. */
export type Slot = Pick<Origin, 'mode' | 'counts'> & { readonly language?: string };

function unfinished(store: Store): { readonly game: DealtRound; readonly isInUse: boolean }[] {
  return store.rounds.waiting().flatMap(({ origin, setup, moves, isInUse }) => {
    const game = { origin, round: replay(setup, moves) };
    const isOver = outcomeOf(game.round) !== 'playing';
    if (!isOver && origin.playerId !== store.players.current().id) return [];
    if (isRecorded(store, game)) store.rounds.remove(origin.id);
    else if (!isOver) return { game, isInUse };
    // A kill or a full disk came between the last move and its record.
    else saveRound(store, game);
    return [];
  });
}

/** The current player's unfinished games, the latest first. A finished one that is found on the way is recorded. */
export function waitingRounds(store: Store): DealtRound[] {
  return unfinished(store).map(({ game }) => game);
}

function isOfKind({ origin, round }: DealtRound, { mode, counts, language = round.setup.language }: Slot): boolean {
  return origin.mode === mode && origin.counts === counts && round.setup.language === language;
}

/** The games whose place a new one takes. One that another copy seems to be playing is spared. */
function displacedBy(store: Store, kind: Slot): DealtRound[] {
  return unfinished(store).flatMap(({ game, isInUse }) => (!isInUse && isOfKind(game, kind) ? game : []));
}

/** The waiting game that starting one of this kind would turn into a loss. One with no move yet is no loss. */
export function roundAtStake(store: Store, kind: Slot): DealtRound | undefined {
  return displacedBy(store, kind).find(({ origin, round }) => origin.counts && round.turns.length > 0);
}

/** Gives up the games whose place a new one takes, and drops those with no move. */
export function makeRoomFor(store: Store, kind: Slot): void {
  for (const game of displacedBy(store, kind)) {
    if (game.round.turns.length > 0) makeMove(store, game, { kind: 'resign' });
    else store.rounds.remove(game.origin.id);
  }
}
