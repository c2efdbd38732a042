/** The practice rule of version 1 of the history, under which the second win removed a word from the queue. */
import { PRACTICE, practiceKey } from '../../engine/practice.ts';

/**
 * The practice fold, extended for version 1's results, which are those without moves. A word that was learnt under the
 * old rule stays out of the queue. The rule depends on earlier results, so it cannot be applied to a single line.
 */
export const PRACTICE_WITH_VERSION_1: typeof PRACTICE = {
  ...PRACTICE,
  add(queue, result) {
    const isVersion1Win = result.won && !result.moves;
    const isSecondWin = isVersion1Win && (queue.get(practiceKey(result))?.wins ?? 0) > 0;
    if (isSecondWin) queue.delete(practiceKey(result));
    else PRACTICE.add(queue, result);
  },
};
