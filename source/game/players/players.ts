/** Lists and deletes players, together with their data. */
import { causeOf } from '../../errors.ts';
import { eraseDeletedPlayers } from '../../storage/erasing.ts';
import type { Store } from '../../storage/store.ts';

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly current: boolean;
  /** How many recorded rounds the player has finished. */
  readonly played: number;
}

/** Counts the recorded rounds that a player has finished. */
export function roundsPlayed(store: Store, playerId: string): number {
  return store.history.of(playerId, 'tally').all.played;
}

/** Returns a row for every player, in the order in which they were added. */
export function playerRows(store: Store): PlayerRow[] {
  const current = store.players.current().id;
  return store.players
    .all()
    .map(({ id, name }) => ({ id, name, current: id === current, played: roundsPlayed(store, id) }));
}

/** Deletes a player, and erases all their data. If the erasing fails, it adds a notice, and a later run finishes it. */
export function deletePlayer(store: Store, playerId: string): void {
  store.players.delete(playerId);
  const failure = eraseDeletedPlayers(store);
  if (failure) store.home.addNotice({ code: 'notErased', cause: causeOf(failure), path: store.home.folder });
}
