/** Finds the moment that decided a round. */
import type { Pattern } from '../view.ts';
import { isPhrase } from './board-analysis.ts';
import type { ReviewStep } from './steps.ts';

/** A move that reduced the number of matching words. */
interface Narrowing {
  readonly kind: 'narrowed';
  readonly step: ReviewStep;
  /** How many words matched before the move. */
  readonly from: number;
  /** The words that matched after it. */
  readonly words: readonly string[];
}

/** The deciding moment, as a code with the values that its message needs. */
export type TurningPoint =
  | Narrowing
  /** A narrowing whose counts would mislead: in a phrase, or where more words fit than are known. */
  | { readonly kind: 'opened'; readonly step: ReviewStep }
  /** Several misses in a row on the same board. */
  | { readonly kind: 'slump'; readonly pattern: Pattern; readonly misses: number }
  /** Every move after the clue appeared was a hit. */
  | { readonly kind: 'clue' };

/** Finds the most misses made on one board, if there were at least two. The later board wins a tie. */
function findSlump(steps: readonly ReviewStep[]): TurningPoint | undefined {
  const missesByBoard = new Map<string, ReviewStep[]>();
  for (const step of steps.filter(({ turn }) => turn.result === 'miss')) {
    const board = step.before.pattern.join();
    missesByBoard.set(board, [...(missesByBoard.get(board) ?? []), step]);
  }
  const longest = [...missesByBoard.values()].reduce((a, b) => (b.length >= a.length ? b : a), []);
  const [first] = longest;
  if (!first || longest.length < 2) return undefined;
  return { kind: 'slump', pattern: first.before.pattern, misses: longest.length };
}

function hasOnlyHitsAfterClue(steps: readonly ReviewStep[]): boolean {
  const clueIndex = steps.findIndex(({ before }) => before.hasClue);
  return clueIndex >= 0 && steps.slice(clueIndex).every(({ turn }) => turn.result === 'hit');
}

/** Finds the move that divided the number of matching words by the most, before the player knew the answer. */
function findLargestNarrowing(steps: readonly ReviewStep[]): Narrowing | undefined {
  const narrowings = steps.flatMap((step): Narrowing[] => {
    const from = step.before.analysis?.words.length ?? 0;
    const words = step.after.analysis?.words ?? [];
    if (step.before.knowsWord || words.length === 0 || words.length >= from) return [];
    return [{ kind: 'narrowed', step, from, words }];
  });
  const ratio = ({ from, words }: Narrowing): number => from / words.length;
  return narrowings.sort((a, b) => ratio(b) - ratio(a))[0];
}

/**
 * Returns a lost round's longest run of misses, or a won round's clue if only hits followed it, or else the move that
 * ruled out the most words. A round won in one move has no turning point.
 */
export function findTurningPoint(
  steps: readonly ReviewStep[],
  answer: string,
  isWon: boolean,
): TurningPoint | undefined {
  const slump = isWon ? undefined : findSlump(steps);
  if (slump) return slump;
  if (isWon && steps.length > 1 && hasOnlyHitsAfterClue(steps)) return { kind: 'clue' };
  const narrowing = findLargestNarrowing(steps);
  if (!narrowing) return undefined;
  const { step } = narrowing;
  return isPhrase(answer) || step.after.analysis?.hasMore ? { kind: 'opened', step } : narrowing;
}
