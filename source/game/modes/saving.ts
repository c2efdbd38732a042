/** Keeps a whole game on disk: its set-up and its moves, with its rounds among them. */
import { movesOf, outcomeOf, replay } from '../../engine/round.ts';
import type { StoredGame } from '../../storage/game-format.ts';
import { withKeys } from '../../storage/languages.ts';
import type { GameKey } from '../../storage/saved-games.ts';
import type { Store } from '../../storage/store.ts';
import { type DealtRound, resultOf } from '../rounds/progress.ts';
import { type Game, type GameMove, type Mode } from './mode.ts';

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
  return { mode, setup: stored.setup as Setup, moves, savedAs };
}

/** Saves a game's next state, if it is one that is saved. Throws if another window has moved it on since `before`. */
export function saveGame(store: Store, before: Game, game: Game, isOver = false): void {
  const { savedAs } = game;
  if (savedAs) store.games.save(savedAs, storedGame(before, savedAs), storedGame(game, savedAs), isOver);
}

/** A new game, saved in place of the last one under its key. */
export function startSaving<Setup>(store: Store, mode: Mode<Setup>, setup: Setup, savedAs: GameKey): Game<Setup> {
  const game = { mode, setup, moves: [], savedAs };
  store.games.remove(savedAs);
  saveGame(store, game, game);
  return game;
}

/** Records a round of a saved game, if it is over. That comes before the save, so a kill between the two loses nothing. */
export function recordRound(store: Store, before: Game, dealt: DealtRound): void {
  if (!before.savedAs || !dealt.origin.counts || outcomeOf(dealt.round) === 'playing') return;
  store.games.requireAt(before.savedAs, storedGame(before, before.savedAs));
  store.history.append(resultOf(dealt));
}
