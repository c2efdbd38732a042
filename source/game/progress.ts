/** A round in progress: saved after every move, and recorded once when it ends. */
import type { Result } from '../engine/results.ts';
import { type Move, outcomeOf, play, type Refusal, type Round, replay } from '../engine/round.ts';
import { viewOf } from '../engine/view.ts';
import type { Origin } from '../storage/saved-rounds.ts';
import type { Store } from '../storage/store.ts';

export interface Game {
  readonly origin: Origin;
  readonly round: Round;
  /** Set for a round that never touches the disk. */
  readonly isUnsaved?: boolean;
}

const MARKS = { hit: 'h', miss: 'm', hint: '?', resigned: '' } as const;

/** A finished game as the history keeps it. */
export function resultOf({ origin, round }: Game): Result {
  const { answer, language, rules, difficulty, outcome, score, left, clue, turns } = viewOf(round);
  return {
    // Two copies may both be playing a day's word, and the history takes only the first result with an id.
    id: origin.date ? `${origin.date} ${language} ${origin.player}` : origin.id,
    at: new Date().toISOString(),
    player: origin.player,
    word: answer ?? '',
    language,
    list: origin.list,
    rules,
    difficulty,
    won: outcome === 'won',
    score: score.total,
    misses: score.misses,
    left,
    ...(outcome === 'lost' && clue !== null && { clue }),
    ...(origin.deck && { deck: origin.deck }),
    ...(origin.date && { daily: { date: origin.date, marks: turns.map(({ result }) => MARKS[result]).join('') } }),
  };
}

/**
 * Saves a game, and records it if it is over. The save goes only once the result is in the history, so after a kill
 * at any step the next start finishes the job; the history ignores a second copy.
 */
export function keep(store: Store, game: Game): Game {
  const { origin, round } = game;
  if (game.isUnsaved) return game;
  // The words that still fit lead to the same turns as the words that the host began with.
  const setup = { ...round.setup, words: round.candidates };
  store.rounds.save({ origin, setup, moves: round.turns.map(({ move }) => move) });
  if (outcomeOf(round) !== 'playing' && (!origin.counts || store.history.append(resultOf(game)))) {
    store.rounds.remove(origin.id);
  }
  return game;
}

/** Makes a move and keeps the game. */
export function makeMove(store: Store, game: Game, move: Move): Game | Refusal {
  const round = play(game.round, move);
  return typeof round === 'string' ? round : keep(store, { ...game, round });
}

/** The current player's unfinished games, the latest first. A finished one that is found on the way is recorded. */
export function waitingGames(store: Store): Game[] {
  return store.rounds.waiting().flatMap(({ origin, setup, moves }) => {
    const game = { origin, round: replay(setup, moves) };
    if (outcomeOf(game.round) === 'playing') return origin.player === store.settings.get().name ? game : [];
    keep(store, game);
    return [];
  });
}

/** The waiting game that would be given up by starting one that counts. One with no move yet is no loss. */
export function gameAtStake(store: Store): Game | undefined {
  return waitingGames(store).find(({ round }) => round.turns.length > 0);
}

/** Gives up the waiting games, and drops those with no move. A new game that does not count spares those that do. */
export function giveUpWaiting(store: Store, counts: boolean): void {
  for (const game of waitingGames(store).filter(({ origin }) => counts || !origin.counts)) {
    if (game.round.turns.length > 0) makeMove(store, game, { kind: 'resign' });
    else store.rounds.remove(game.origin.id);
  }
}
