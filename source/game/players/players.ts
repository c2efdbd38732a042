/** The players with all that is theirs. */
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

/** Deletes a player with their records and all that waits for them. Their lines stay in the history, but count for nobody. */
export function deletePlayer(store: Store, playerId: string): void {
  store.players.delete(playerId);
  for (const { origin } of store.rounds.waiting()) if (origin.playerId === playerId) store.rounds.remove(origin.id);
  for (const game of store.games.of(playerId)) store.games.remove(game);
  store.records.remove(playerId);
}
