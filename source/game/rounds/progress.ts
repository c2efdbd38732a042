/** A round in progress: saved after every move, and recorded once when it ends. */
import type { Result } from '../../engine/results.ts';
import { type Move, movesOf, outcomeOf, play, type Refusal, type Round } from '../../engine/round.ts';
import { viewOf } from '../../engine/view.ts';
import { type Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';

/** A round, with where it came from. */
export interface DealtRound {
  readonly origin: Origin;
  readonly round: Round;
  /** The saved state that this one follows. A save is refused if another window has replaced that. */
  readonly revision?: string;
  /** Set for a round that never touches the disk. */
  readonly isUnsaved?: boolean;
  /** Set once another copy of the game turns out to have finished it. */
  readonly isRepeat?: boolean;
}

const MARKS = { hit: 'h', miss: 'm', hint: '?', resigned: '' } as const;

/** Two copies may each have dealt a day's word, and the history takes only the first result with an id. */
function resultIdOf({ origin, round }: DealtRound): string {
  return origin.date ? `${origin.date} ${round.setup.language} ${origin.playerId}` : origin.id;
}

/** A finished round as the history keeps it. */
export function createResult(dealt: DealtRound): Result {
  const { playerId, player, mode, listId, list, deck, date } = dealt.origin;
  const { language, rules, difficulty, lives, accents, freeClue } = dealt.round.setup;
  const { gifts } = dealt.round;
  const { answer, outcome, score, stars, left, clue, turns } = viewOf(dealt.round);
  return {
    id: resultIdOf(dealt),
    at: new Date().toISOString(),
    playerId,
    player,
    mode,
    ranked: dealt.origin.ranked,
    word: answer ?? '',
    language,
    listId,
    list,
    rules,
    difficulty,
    lives,
    accents,
    freeClue: freeClue && dealt.round.setup.clue !== null,
    won: outcome === 'won',
    score: score.total,
    stars,
    misses: score.misses,
    hints: score.hints,
    left,
    ...(outcome === 'lost' && clue !== null && { clue }),
    ...(deck && { deck }),
    ...(date && { daily: { date, marks: turns.map(({ result }) => MARKS[result]).join('') } }),
    moves: movesOf(dealt.round),
    ...(gifts.length > 0 && { gifts }),
  };
}

/** Whether a round has its result in the history already. */
export function isRecorded(store: Store, dealt: DealtRound): boolean {
  return dealt.origin.counts && store.history.has(resultIdOf(dealt));
}

/** A round that another copy has finished may be played to its end, but leaves no trace. */
function uncounted(store: Store, dealt: DealtRound): DealtRound {
  store.rounds.remove(dealt.origin.id);
  return { ...dealt, origin: { ...dealt.origin, counts: false }, isUnsaved: true, isRepeat: true };
}

/** Writes a round's own file, and gives the round with its new revision. Throws if it has gone on in another window. */
export function writeRoundFile(store: Store, dealt: DealtRound): DealtRound {
  const { origin, round, revision } = dealt;
  const { gifts } = round;
  // The words that still fit lead to the same turns as the words that the host began with.
  const setup = { ...round.setup, words: round.candidates };
  const saved = { origin, setup, moves: movesOf(round), ...(gifts.length > 0 && { gifts }) };
  return { ...dealt, revision: store.rounds.save(saved, revision) };
}

/**
 * Saves a round, and records it if it is over. The save goes only once the result is in the history, so after a kill
 * at any step the next start finishes the job.
 */
export function saveRound(store: Store, dealt: DealtRound): DealtRound {
  const { origin, round } = dealt;
  if (dealt.isUnsaved) return dealt;
  if (isRecorded(store, dealt)) return uncounted(store, dealt);
  const saved = writeRoundFile(store, dealt);
  if (outcomeOf(round) === 'playing') return saved;
  const recording = origin.counts && store.history.append(createResult(saved));
  if (recording === 'repeat') return uncounted(store, saved);
  if (recording !== 'unsaved') store.rounds.remove(origin.id);
  return saved;
}

/** Makes a move and saves the round. */
export function makeMove(store: Store, dealt: DealtRound, move: Move): DealtRound | Refusal {
  const round = play(dealt.round, move);
  return typeof round === 'string' ? round : saveRound(store, { ...dealt, round });
}
