/** The players with all that is theirs. */
import { causeOf } from '../../errors.ts';
import { eraseDeletedPlayers } from '../../storage/erasing.ts';
import type { Store } from '../../storage/store.ts';

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly current: boolean;
  /** How many counted rounds they have finished. */
  readonly played: number;
}

/** How many counted rounds a player has finished. */
export function roundsPlayed(store: Store, playerId: string): number {
  return store.history.of(playerId, 'tally').all.played;
}

/** Every player, in the order in which they came. */
export function playerRows(store: Store): PlayerRow[] {
  const current = store.players.current().id;
  return store.players
    .all()
    .map(({ id, name }) => ({ id, name, current: id === current, played: roundsPlayed(store, id) }));
}

/** Deletes a player, and erases all that is theirs. If the erasing fails, a notice says so, and a later run finishes it. */
export function deletePlayer(store: Store, playerId: string): void {
  store.players.delete(playerId);
  const failure = eraseDeletedPlayers(store);
  if (failure) store.home.addNotice({ code: 'notErased', cause: causeOf(failure), path: store.home.folder });
}
