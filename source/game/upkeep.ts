/** The work that comes before a game, or before a player's figures are shown. */
import { UserError } from '../errors.ts';
import { eraseDeletedPlayers } from '../storage/erasing.ts';
import type { Store } from '../storage/store.ts';
import { recordFinishedRounds } from './rounds/waiting.ts';

/** Finishes what a kill or a full disk cut short: a player's deletion, or a round's record. What still fails waits. */
export function finishInterruptedWork(store: Store): void {
  eraseDeletedPlayers(store);
  try {
    recordFinishedRounds(store);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

/** Gets the store ready for games, and keeps the current player for this window. */
export function prepareToPlay(store: Store): void {
  store.home.prepareToPlay();
  store.players.keepCurrent();
  finishInterruptedWork(store);
}
