/** The point at which a round turned, for better or worse. */
import type { Pattern } from '../view.ts';
import { isPhrase } from './board-analysis.ts';
import type { ReviewStep } from './steps.ts';

export type TurningPoint =
  /** One move cut down the words that fit. */
  | { readonly kind: 'narrowed'; readonly step: ReviewStep; readonly from: number; readonly words: readonly string[] }
  /** The same where the words are not worth counting: in a phrase, or a language with few known ones. */
  | { readonly kind: 'opened'; readonly step: ReviewStep }
  | { readonly kind: 'slump'; readonly pattern: Pattern; readonly misses: number }
  | { readonly kind: 'clue' };

/** The longest run of misses, if there were two in a row. Hints between them do not end it. */
function slumpOf(steps: readonly ReviewStep[]): TurningPoint | undefined {
  const runs = new Map<string, ReviewStep[]>();
  for (const step of steps.filter(({ turn }) => turn.result === 'miss')) {
    const board = step.before.pattern.join();
    runs.set(board, [...(runs.get(board) ?? []), step]);
  }
  const [first, ...rest] = [...runs.values()].reduce((a, b) => (b.length >= a.length ? b : a), []);
  return first && rest.length > 0
    ? { kind: 'slump', pattern: first.before.pattern, misses: rest.length + 1 }
    : undefined;
}

/** Where a lost round went wrong, or else the move that ruled out the most. A round of one move has none. */
export function findTurningPoint(
  steps: readonly ReviewStep[],
  answer: string,
  isWon: boolean,
): TurningPoint | undefined {
  const slump = isWon ? undefined : slumpOf(steps);
  if (slump) return slump;
  const clueAt = steps.findIndex(({ before }) => before.hasClue);
  if (isWon && steps.length > 1 && clueAt >= 0 && steps.slice(clueAt).every(({ turn }) => turn.result === 'hit'))
    return { kind: 'clue' };
  const narrowings = steps.flatMap((step) => {
    const before = step.before.analysis;
    const after = step.after.analysis;
    if (
      step.before.knowsWord ||
      !before ||
      !after ||
      after.words.length === 0 ||
      after.words.length >= before.words.length
    )
      return [];
    const cut = before.words.length / after.words.length;
    return { kind: 'narrowed', step, from: before.words.length, words: after.words, cut } as const;
  });
  const [best] = narrowings.sort((a, b) => b.cut - a.cut);
  return best && (isPhrase(answer) || best.step.after.analysis?.hasMore) ? { kind: 'opened', step: best.step } : best;
}
