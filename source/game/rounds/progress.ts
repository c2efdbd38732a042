/** Saves a round after every move, and records it in the history once when it ends. */
import { type Go, listWrongTries } from '../../engine/misspellings.ts';
import type { RoundResult } from '../../engine/results.ts';
import { entryOf, type Move, movesOf, outcomeOf, play, type Refusal } from '../../engine/round.ts';
import { viewOf } from '../../engine/view.ts';
import type { Origin } from '../../storage/round-format.ts';
import type { Store } from '../../storage/store.ts';
import { DICTIONARY } from '../lists/catalog.ts';

/** A round together with its origin: the player, the mode and the list. */
export interface DealtRound extends Go {
  readonly origin: Origin;
  /** The revision that was last loaded or saved. A save is refused if another process has saved since. */
  readonly revision?: string;
  /** Set for a round that is never saved. */
  readonly isUnsaved?: boolean;
  /** Set once another process is found to have finished and recorded the same round. */
  readonly isRepeat?: boolean;
}

/** The character that a daily result stores for each kind of turn. */
const DAILY_MARKS = { hit: 'h', miss: 'm', hint: '?', resigned: '' } as const;

/**
 * Returns the id of a round's result. A daily word's id is deterministic, because two processes may each have dealt it
 * and the history keeps only the first result with an id.
 */
function resultId({ origin, round }: DealtRound): string {
  return origin.date ? `${origin.date} ${round.setup.language} ${origin.playerId}` : origin.id;
}

/** Returns whether a wrong whole word counts as a misspelling. In a game of hangman for fun, it is only a guess. */
export function isSpellingMarked({ origin, round }: DealtRound): boolean {
  return origin.mode === 'homework' || round.setup.prompt !== undefined;
}

/** Converts a finished round to a result for the history. */
export function createResult(dealt: DealtRound): RoundResult {
  const { playerId, player, mode, listId, list, deck, date } = dealt.origin;
  const { language, rules, difficulty, lives, accents, freeClue, prompt } = dealt.round.setup;
  const { gifts } = dealt.round;
  const { word, answer, alternatives } = entryOf(dealt.round);
  const { outcome, score, stars, left, clue, turns } = viewOf(dealt.round);
  const misspelt = isSpellingMarked(dealt) && listWrongTries(dealt).length > 0;
  return {
    id: resultId(dealt),
    at: new Date().toISOString(),
    playerId,
    player,
    mode,
    ranked: dealt.origin.ranked,
    word,
    ...(answer !== word && { answer, alternatives }),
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
    ...(prompt && { prompt }),
    ...(misspelt && { misspelt }),
    ...((outcome === 'lost' || misspelt) && clue !== null && { clue }),
    ...(deck && { deck }),
    ...(date && { daily: { date, marks: turns.map(({ result }) => DAILY_MARKS[result]).join('') } }),
    moves: movesOf(dealt.round),
    ...(gifts.length > 0 && { gifts }),
  };
}

/** Returns whether a round's result is already in the history. */
export function isRecorded(store: Store, dealt: DealtRound): boolean {
  return dealt.origin.counts && store.history.has(resultId(dealt));
}

/** Marks a round that another process has finished. It can be played to its end, but is no longer saved or recorded. */
function markAsRepeat(store: Store, dealt: DealtRound): DealtRound {
  store.rounds.remove(dealt.origin.id);
  return { ...dealt, origin: { ...dealt.origin, counts: false }, isUnsaved: true, isRepeat: true };
}

/** Writes a round's file, and returns the round with its new revision. Throws if another process has saved it since. */
export function writeRoundFile(store: Store, dealt: DealtRound): DealtRound {
  const { origin, round, revision } = dealt;
  const { gifts } = round;
  // The dictionary's words are too many to save with each move. Those that are left give the same turns, and the review
  // gets the others back from the dictionary.
  const setup = origin.listId === DICTIONARY ? { ...round.setup, words: round.candidates } : round.setup;
  const saved = { origin, setup, moves: movesOf(round), ...(gifts.length > 0 && { gifts }) };
  return { ...dealt, revision: store.rounds.save(saved, revision) };
}

/**
 * Saves a round, and records it if it is over. The round's file is removed only after the result is in the history, so
 * the next start can recover from a crash at any step.
 */
export function saveRound(store: Store, dealt: DealtRound): DealtRound {
  const { origin, round } = dealt;
  if (dealt.isUnsaved) return dealt;
  if (isRecorded(store, dealt)) return markAsRepeat(store, dealt);
  const saved = writeRoundFile(store, dealt);
  if (outcomeOf(round) === 'playing') return saved;
  const appendStatus = origin.counts && store.history.append(createResult(saved));
  if (appendStatus === 'repeat') return markAsRepeat(store, saved);
  if (appendStatus !== 'unsaved') store.rounds.remove(origin.id);
  return saved;
}

/** Plays a move and saves the round. Returns the new state, or the reason why the move is refused. */
export function makeMove(store: Store, dealt: DealtRound, move: Move): DealtRound | Refusal {
  const round = play(dealt.round, move);
  return typeof round === 'string' ? round : saveRound(store, { ...dealt, round });
}
