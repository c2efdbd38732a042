/** Unfinished rounds. Each mode has its own, so starting a round can only give up one of the same mode. */
import { outcomeOf, replay } from '../../engine/round.ts';
import { type Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import { type DealtRound, isRecorded, makeMove, saveRound } from './progress.ts';

/** A player has one waiting round in each slot, and each language's daily word has a slot of its own. */
export type Slot = Pick<Origin, 'mode' | 'counts'> & { readonly language?: string };

function savedRounds(store: Store): { readonly dealt: DealtRound; readonly isInUse: boolean }[] {
  return store.rounds.waiting().map(({ origin, setup, moves, gifts, revision, isInUse }) => ({
    dealt: { origin, round: replay(setup, moves, gifts), revision },
    isInUse,
  }));
}

function isWaiting(store: Store, playerId: string, dealt: DealtRound): boolean {
  const isOwn = dealt.origin.playerId === playerId;
  return isOwn && outcomeOf(dealt.round) === 'playing' && !isRecorded(store, dealt);
}

/** Finishes the job where a kill or a full disk came between a round's last move, its record and its removal. */
export function recordFinishedRounds(store: Store): void {
  for (const { dealt } of savedRounds(store).toReversed()) {
    if (isRecorded(store, dealt)) store.rounds.remove(dealt.origin.id);
    else if (outcomeOf(dealt.round) !== 'playing') saveRound(store, dealt);
  }
}

/** A player's unfinished rounds, the latest first. */
export function waitingRounds(store: Store, playerId: string): DealtRound[] {
  return savedRounds(store).flatMap(({ dealt }) => (isWaiting(store, playerId, dealt) ? dealt : []));
}

function isInSlot({ origin, round }: DealtRound, { mode, counts, language = round.setup.language }: Slot): boolean {
  return origin.mode === mode && origin.counts === counts && round.setup.language === language;
}

/** The rounds whose place a new one takes. One that another copy seems to be playing is spared. */
function displacedBy(store: Store, playerId: string, slot: Slot): DealtRound[] {
  return savedRounds(store).flatMap(({ dealt, isInUse }) =>
    !isInUse && isInSlot(dealt, slot) && isWaiting(store, playerId, dealt) ? dealt : [],
  );
}

/** The waiting round that starting one in this slot would turn into a loss. One with no move yet is no loss. */
export function findRoundAtRisk(store: Store, playerId: string, slot: Slot): DealtRound | undefined {
  return displacedBy(store, playerId, slot).find(({ origin, round }) => origin.counts && round.turns.length > 0);
}

/** Gives up the rounds whose place a new one takes, and drops those with no move. */
export function clearSlot(store: Store, playerId: string, slot: Slot): void {
  for (const dealt of displacedBy(store, playerId, slot)) {
    if (dealt.round.turns.length > 0) makeMove(store, dealt, { kind: 'resign' });
    else store.rounds.remove(dealt.origin.id);
  }
}
