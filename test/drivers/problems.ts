/** Formats errors and notices as English sentences. */

import { UserError } from '../../source/errors.ts';
import { english } from '../../source/messages/catalogues.ts';
import { describeProblem } from '../../source/messages/problem-text.ts';

/** Takes the store's pending notices, and returns their sentences. As both front ends do, it first runs the repairs that reads have queued. */
export function noticesOf(store) {
  store.home.runRepairs();
  return store.home.takeNotices().map((problem) => describeProblem(english, problem));
}

/** Runs an action. Returns the sentence for the `UserError` that it throws, or `undefined` if it succeeds. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof UserError) return describeProblem(english, error.problem);
    throw error;
  }
}
