/** A round in progress: saved after every move, and recorded once when it ends. */
import type { Result } from '../../engine/results.ts';
import { type Move, outcomeOf, play, type Refusal, type Round } from '../../engine/round.ts';
import { viewOf } from '../../engine/view.ts';
import { isRanked, type Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';

export interface DealtRound {
  readonly origin: Origin;
  readonly round: Round;
  /** Set for a round that never touches the disk. */
  readonly isUnsaved?: boolean;
}

const MARKS = { hit: 'h', miss: 'm', hint: '?', resigned: '' } as const;

/** Two copies may each have dealt a day's word, and the history takes only the first result with an id. */
function resultIdOf({ origin, round }: DealtRound): string {
  return origin.date ? `${origin.date} ${round.setup.language} ${origin.playerId}` : origin.id;
}

/** A finished game as the history keeps it. */
export function resultOf(game: DealtRound): Result {
  const { playerId, player, mode, listId, list, deck, date } = game.origin;
  const { language, rules, difficulty, lives, accents, freeClue } = game.round.setup;
  const { answer, outcome, score, stars, left, clue, turns } = viewOf(game.round);
  return {
    id: resultIdOf(game),
    at: new Date().toISOString(),
    playerId,
    player,
    mode,
    ranked: isRanked(game.origin),
    word: answer ?? '',
    language,
    listId,
    list,
    rules,
    difficulty,
    lives,
    accents,
    freeClue,
    won: outcome === 'won',
    score: score.total,
    stars,
    misses: score.misses,
    hints: score.hints,
    left,
    ...(outcome === 'lost' && clue !== null && { clue }),
    ...(deck && { deck }),
    ...(date && { daily: { date, marks: turns.map(({ result }) => MARKS[result]).join('') } }),
    moves: turns.map(({ move }) => move),
  };
}

/** Whether a game has its result in the history already. */
export function isRecorded(store: Store, game: DealtRound): boolean {
  return game.origin.counts && store.history.has(resultIdOf(game));
}

/** A game that another copy has finished may be played to its end, but leaves no trace. */
function uncounted(store: Store, game: DealtRound): DealtRound {
  store.rounds.remove(game.origin.id);
  store.home.addNotice('This word was finished in another window, so this go does not count.');
  return { ...game, origin: { ...game.origin, counts: false }, isUnsaved: true };
}

/**
 * Saves a game, and records it if it is over. The save goes only once the result is in the history, so after a kill
 * at any step the next start finishes the job.
 */
export function saveRound(store: Store, game: DealtRound): DealtRound {
  const { origin, round } = game;
  if (game.isUnsaved) return game;
  if (isRecorded(store, game)) return uncounted(store, game);
  // The words that still fit lead to the same turns as the words that the host began with.
  const setup = { ...round.setup, words: round.candidates };
  store.rounds.save({ origin, setup, moves: round.turns.map(({ move }) => move) });
  if (outcomeOf(round) === 'playing') return game;
  const recording = origin.counts && store.history.append(resultOf(game));
  if (recording === 'repeat') return uncounted(store, game);
  if (recording !== 'unsaved') store.rounds.remove(origin.id);
  return game;
}

/** Makes a move and keeps the game. */
export function makeMove(store: Store, game: DealtRound, move: Move): DealtRound | Refusal {
  const round = play(game.round, move);
  return typeof round === 'string' ? round : saveRound(store, { ...game, round });
}
