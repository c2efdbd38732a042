/** Marks one result file by replaying its moves on the teacher's copy of the words. */
import { outcomeOf, type Round, replay, type Setup } from '../engine/round.ts';
import { scoreOf } from '../engine/score.ts';
import { countStars } from '../engine/stars.ts';
import type { HomeworkFault } from '../problems.ts';
import type { ParsedFile } from './files.ts';
import type { HomeworkResult } from './formats.ts';
import { areMovesWithinLimits, parseMoves } from './moves.ts';

/** A file that was handed in, parsed as a result. */
export type ResultFile = ParsedFile<HomeworkResult> & { readonly file: string };

/** One pupil's attempt at one word. */
export interface WordAttempt {
  /** `hard` is a win with a hint or with more than two misses. */
  readonly mark: 'won' | 'hard' | 'lost';
  readonly misses: number;
  readonly hints: number;
  /** Whether every move could be replayed. */
  readonly areMovesValid: boolean;
  /** When the word was dealt, in milliseconds since 1970. */
  readonly dealtAt: number;
  /** Replays the round again. Keeping every round of a large class in memory would take longer than the marking. */
  readonly round: () => Round;
}

/** A result file that counts, with the marks for its words. */
export interface MarkedFile {
  readonly file: string;
  readonly result: HomeworkResult;
  readonly attempts: readonly WordAttempt[];
}

/** A file that does not count, and why. */
export interface RejectedFile {
  readonly file: string;
  readonly fault: HomeworkFault;
}

function markForStars(stars: number): WordAttempt['mark'] {
  if (stars === 0) return 'lost';
  return stars === 1 ? 'hard' : 'won';
}

/** Marks one word. Returns `undefined` if the moves leave the round unfinished. */
function markWord({ at, moves: text }: HomeworkResult['words'][number], setup: Setup): WordAttempt | undefined {
  const moves = parseMoves(text);
  const played = replay(setup, moves);
  const outcome = outcomeOf(played);
  if (outcome === 'playing') return undefined;
  const { misses, hints } = scoreOf(played);
  return {
    mark: markForStars(countStars({ won: outcome === 'won', misses, hints })),
    misses,
    hints,
    areMovesValid: played.turns.length === moves.length,
    dealtAt: at,
    round: () => replay(setup, parseMoves(text)),
  };
}

/** Marks or rejects a file. `setups` has the set-up of each word of the assignment. */
export function markResult(
  { file, content, fault }: ResultFile,
  assignmentId: string,
  setups: readonly Setup[],
): MarkedFile | RejectedFile {
  if (fault) return { file, fault };
  if (content.assignment !== assignmentId) return { file, fault: { code: 'otherAssignment' } };
  if (!content.words.every(({ moves }) => areMovesWithinLimits(moves)))
    return { file, fault: { code: 'tooManyMoves' } };
  const attempts = content.words.map((word, index) => setups[index] && markWord(word, setups[index]));
  return attempts.every((attempt) => attempt !== undefined)
    ? { file, result: content, attempts }
    : { file, fault: { code: 'damaged' } };
}
