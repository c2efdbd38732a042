/** Marks one result: its moves are played back on the teacher's own copy of the words. */
import { outcomeOf, type Round, replay, type Setup } from '../../engine/round.ts';
import { scoreOf } from '../../engine/score.ts';
import { countStars } from '../../engine/stars.ts';
import type { HomeworkFault } from '../../problems.ts';
import { type HomeworkResult, isWithinLimits, parseMoves } from '../../storage/classroom/formats.ts';
import type { Collected } from './collecting.ts';

/** One pupil's go at one word. `hard` is a win with a hint or with more than two misses. */
export interface Attempt {
  readonly mark: 'won' | 'hard' | 'lost';
  readonly misses: number;
  readonly hints: number;
  /** Whether every move could be made, and the last one ended the word. */
  readonly fits: boolean;
  /** When it was dealt. */
  readonly at: number;
  /** Plays it back again. Keeping all the rounds of a large class would take longer than marking them. */
  readonly round: () => Round;
}

/** A file that counts, with its marks. */
export interface Sheet {
  readonly file: string;
  readonly result: HomeworkResult;
  readonly attempts: readonly Attempt[];
}

export interface Rejected {
  readonly file: string;
  readonly fault: HomeworkFault;
}

/** `undefined` if the moves cannot be a whole go at the word. */
function attemptOf({ at, moves: text }: HomeworkResult['words'][number], setup: Setup): Attempt | undefined {
  const moves = parseMoves(text);
  const played = replay(setup, moves);
  const outcome = outcomeOf(played);
  const { misses, hints } = scoreOf(played);
  // Release 1.0 took some forms of a letter for letters of their own, so a word that was lost there may be open here.
  if (outcome === 'playing' && !/[^\t -~]/.test(setup.words.join() + text)) return undefined;
  const stars = countStars({ won: outcome === 'won', misses, hints });
  const mark = stars > 1 ? 'won' : stars > 0 ? 'hard' : 'lost';
  const fits = outcome !== 'playing' && played.turns.length === moves.length;
  return { mark, misses, hints, fits, at, round: () => replay(setup, parseMoves(text)) };
}

/** A file's marks for the assignment with an id and these words, or why it has none. */
export function sheetOf({ file, content, fault }: Collected, id: string, setups: readonly Setup[]): Sheet | Rejected {
  if (fault) return { file, fault };
  if (content.assignment !== id) return { file, fault: { code: 'otherAssignment' } };
  if (!content.words.every(({ moves }) => isWithinLimits(moves))) return { file, fault: { code: 'tooManyMoves' } };
  const attempts = content.words.map((word, place) => setups[place] && attemptOf(word, setups[place]));
  return attempts.every((attempt) => attempt !== undefined)
    ? { file, result: content, attempts }
    : { file, fault: { code: 'damaged' } };
}
