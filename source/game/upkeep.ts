/** The writes that come before a game or a screen, or before a player's statistics are printed. */
import { UserError } from '../errors.ts';
import { eraseDeletedPlayers } from '../storage/erasing.ts';
import type { Store } from '../storage/store.ts';
import { recordFinishedRounds } from './rounds/waiting.ts';

/**
 * Finishes work that a killed process or a full disk interrupted: erasing a deleted player, and recording a finished
 * round. Work that fails again is left for a later run.
 */
export function finishInterruptedWork(store: Store): void {
  eraseDeletedPlayers(store);
  try {
    recordFinishedRounds(store);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

/** Prepares the store for games, and pins the current player for this process. */
export function prepareToPlay(store: Store): void {
  store.home.prepareToPlay();
  store.players.pinCurrent();
  finishInterruptedWork(store);
  store.home.runRepairs();
}

/** Reads the files that the menu needs, and migrates or sets aside the invalid ones, so that its first frame reports them. */
export function repairMenuFiles({ home, players, words, games }: Store): void {
  words.get();
  games.of(players.current().id);
  home.runRepairs();
}
