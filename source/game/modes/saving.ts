/** Saves and loads whole games: the set-up and the moves, which include the rounds. */
import { movesOf, outcomeOf, replay } from '../../engine/round.ts';
import type { StoredGame, StoredMove } from '../../storage/game-format.ts';
import { withKeys } from '../../storage/languages.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import { createResult, type DealtRound, writeRoundFile } from '../rounds/progress.ts';
import type { Game, GameMove, Mode } from './mode.ts';
import type { Option } from './news.ts';

/** Converts a move for storage. A typed secret is never stored. */
function toStoredMoves(move: GameMove): StoredMove<Option>[] {
  if (move.kind === 'secret') return [];
  if (!('round' in move)) return [move];
  const { origin, round, refusedWords } = move.round;
  const setup = { ...round.setup, keys: undefined };
  return [{ kind: 'dealt', origin, setup, moves: movesOf(round), gifts: round.gifts, refusedWords }];
}

function fromStoredMove(move: StoredMove<Option>): GameMove {
  if (move.kind !== 'dealt') return move;
  const round = replay(withKeys(move.setup), move.moves, move.gifts);
  return { kind: 'dealt', round: { origin: move.origin, round, refusedWords: move.refusedWords } };
}

/** Returns the key of a player's saved game of a mode. The player is by default the current one. */
function gameKey(store: Store, mode: Mode<unknown>, playerId = store.players.current().id): GameKey {
  return { playerId, mode: mode.name };
}

/** Loads a saved game, which may be over, and replays its rounds. The key is by default the current player's. */
export function loadGame<Setup>(
  store: Store,
  mode: Mode<Setup>,
  savedAs = gameKey(store, mode),
): Game<Setup> | undefined {
  const stored = mode.savedGame && store.games.read(savedAs, mode.savedGame);
  if (!stored) return undefined;
  const { setup, revision } = stored;
  return { mode, owner: savedAs.playerId, setup, moves: stored.moves.map(fromStoredMove), savedAs, revision };
}

/** Loads the current player's saved game of a mode, unless it is over. */
export function loadWaitingGame<Setup>(store: Store, mode: Mode<Setup>): Game<Setup> | undefined {
  return store.games.isWaiting(gameKey(store, mode)) ? loadGame(store, mode) : undefined;
}

/** Throws if another process has saved the game since it was loaded, or if its owner has been deleted. */
export function requireUpToDate(store: Store, { savedAs, revision }: Game): void {
  if (savedAs) store.games.requireRevision(savedAs, revision);
}

/** Saves a game that has `savedAs`, and returns it with its new revision. Throws as `requireUpToDate` does. */
export function saveGame<Setup>(store: Store, game: Game<Setup>, isOver = false): Game<Setup> {
  const { savedAs, revision } = game;
  if (!savedAs) return game;
  const stored: StoredGame = { mode: savedAs.mode, setup: game.setup, moves: game.moves.flatMap(toStoredMoves) };
  return { ...game, revision: store.games.save(savedAs, revision, stored, isOver) };
}

/** Starts and saves a game for the current player. It replaces their last saved game of the mode. */
export function startSavedGame<Setup>(store: Store, mode: Mode<Setup>, setup: Setup): Game<Setup> {
  const savedAs = gameKey(store, mode);
  const revision = store.games.revisionOf(savedAs);
  return saveGame(store, { mode, owner: savedAs.playerId, setup, moves: [], savedAs, revision });
}

/**
 * Appends a saved game's round to the history, if the round is over and counts. Call it before saving the game, so that
 * a crash between the two loses nothing. If the history cannot be written, the round is kept in `rounds/` until it can.
 */
export function recordRound(store: Store, game: Game, dealt: DealtRound): void {
  if (!dealt.origin.counts || outcomeOf(dealt.round) === 'playing') return;
  requireUpToDate(store, game);
  if (store.history.append(createResult(dealt)) === 'unsaved') writeRoundFile(store, dealt);
}
