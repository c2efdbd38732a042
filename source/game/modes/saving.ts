/** Keeps a whole game on disk: its set-up and its moves, with its rounds among them. */
import { movesOf, outcomeOf, replay } from '../../engine/round.ts';
import type { StoredGame } from '../../storage/game-format.ts';
import { withKeys } from '../../storage/languages.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import { type DealtRound, keepRound, resultOf } from '../rounds/progress.ts';
import type { Game, GameMove, Mode } from './mode.ts';

function storedGame({ setup, moves }: Game, { mode }: GameKey): StoredGame {
  const stored = moves.map((move) => {
    if (!('round' in move)) return move;
    const { origin, round } = move.round;
    return {
      kind: move.kind,
      origin,
      setup: { ...round.setup, keys: undefined },
      moves: movesOf(round),
      gifts: round.gifts,
    };
  });
  return { mode, setup, moves: stored } as StoredGame;
}

/** A saved game of a mode, with its rounds played back, if there is one. */
export function loadGame<Setup>(store: Store, mode: Mode<Setup>, savedAs: GameKey): Game<Setup> | undefined {
  const stored = store.games.read(savedAs);
  if (stored?.mode !== savedAs.mode) return undefined;
  const moves = stored.moves.map(
    (move): GameMove =>
      move.kind === 'dealt'
        ? {
            kind: move.kind,
            round: { origin: move.origin, round: replay(withKeys(move.setup), move.moves, move.gifts) },
          }
        : move,
  );
  return { mode, owner: savedAs.playerId, setup: stored.setup as Setup, moves, savedAs, revision: stored.revision };
}

/** Throws if a saved game has gone on in another window, or if its owner has been deleted. */
export function requireUpToDate(store: Store, { savedAs, revision }: Game): void {
  if (savedAs) store.games.requireAt(savedAs, revision);
}

/** Saves a game, if it is one that is saved, and gives it with its new revision. Throws as `requireUpToDate` does. */
export function saveGame<Setup>(store: Store, game: Game<Setup>, isOver = false): Game<Setup> {
  const { savedAs, revision } = game;
  if (!savedAs) return game;
  return { ...game, revision: store.games.save(savedAs, revision, storedGame(game, savedAs), isOver) };
}

/** A new game, saved in place of the last one under its key. */
export function startSaving<Setup>(store: Store, mode: Mode<Setup>, setup: Setup, savedAs: GameKey): Game<Setup> {
  const revision = store.games.revisionOf(savedAs);
  return saveGame(store, { mode, owner: savedAs.playerId, setup, moves: [], savedAs, revision });
}

/**
 * Records a round of a saved game, if it is over. That comes before the game's save, so a kill between the two loses
 * nothing. If the history cannot grow, the round waits among the saved rounds until it can.
 */
export function recordRound(store: Store, game: Game, dealt: DealtRound): void {
  if (!dealt.origin.counts || outcomeOf(dealt.round) === 'playing') return;
  requireUpToDate(store, game);
  if (store.history.append(resultOf(dealt)) === 'unsaved') keepRound(store, dealt);
}
