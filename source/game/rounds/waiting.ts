/** Waiting rounds: those that are saved and unfinished. Starting a round can only give up one of the same mode. */
import { outcomeOf, replay } from '../../engine/round.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import { type DealtRound, isRecorded, makeMove, saveRound } from './progress.ts';

/** A player has at most one waiting round in each slot. The daily word has a separate slot for each language. */
export type Slot = Pick<Origin, 'mode' | 'counts'> & { readonly language?: string };

function loadSavedRounds(store: Store): { readonly dealt: DealtRound; readonly isInUseAt: (now: number) => boolean }[] {
  return store.rounds.waiting().map(({ origin, setup, moves, gifts, revision, isInUseAt }) => ({
    dealt: { origin, round: replay(setup, moves, gifts), revision },
    isInUseAt,
  }));
}

function isWaiting(store: Store, playerId: string, dealt: DealtRound): boolean {
  const belongsToPlayer = dealt.origin.playerId === playerId;
  return belongsToPlayer && outcomeOf(dealt.round) === 'playing' && !isRecorded(store, dealt);
}

/** Records and removes finished rounds whose files were left behind by a crash or a full disk. */
export function recordFinishedRounds(store: Store): void {
  for (const { dealt } of loadSavedRounds(store).toReversed()) {
    if (isRecorded(store, dealt)) store.rounds.remove(dealt.origin.id);
    else if (outcomeOf(dealt.round) !== 'playing') saveRound(store, dealt);
  }
}

/** Returns a player's unfinished rounds, the latest first. */
export function waitingRounds(store: Store, playerId: string): DealtRound[] {
  return loadSavedRounds(store).flatMap(({ dealt }) => (isWaiting(store, playerId, dealt) ? dealt : []));
}

function isInSlot({ origin, round }: DealtRound, { mode, counts, language = round.setup.language }: Slot): boolean {
  return origin.mode === mode && origin.counts === counts && round.setup.language === language;
}

/** Finds the rounds that a new one in this slot would replace, except any that another process seems to be playing. */
function findRoundsToReplace(store: Store, playerId: string, slot: Slot): DealtRound[] {
  return loadSavedRounds(store).flatMap(({ dealt, isInUseAt }) =>
    !isInUseAt(Date.now()) && isInSlot(dealt, slot) && isWaiting(store, playerId, dealt) ? dealt : [],
  );
}

/** Finds a waiting round that would be recorded as lost if a new one started in this slot. It has at least one move. */
export function findRoundAtRisk(store: Store, playerId: string, slot: Slot): DealtRound | undefined {
  return findRoundsToReplace(store, playerId, slot).find(
    ({ origin, round }) => origin.counts && round.turns.length > 0,
  );
}

/** Empties a slot: resigns its waiting rounds, and deletes those that have no moves. */
export function clearSlot(store: Store, playerId: string, slot: Slot): void {
  for (const dealt of findRoundsToReplace(store, playerId, slot)) {
    if (dealt.round.turns.length > 0) makeMove(store, dealt, { kind: 'resign' });
    else store.rounds.remove(dealt.origin.id);
  }
}
