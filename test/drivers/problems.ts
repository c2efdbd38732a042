/** Errors and notices as a player reads them. */

import { UserError } from '../../source/errors.ts';
import { english } from '../../source/messages/catalogues.ts';
import { describeProblem } from '../../source/messages/problem-text.ts';

/** The notices that a store has not yet shown. As both front ends do, it first runs the repairs that reads have queued. */
export function noticesOf(store) {
  store.home.runRepairs();
  return store.home.takeNotices().map((problem) => describeProblem(english, problem));
}

/** What a player is told when an action is refused; `undefined` if it is not. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof UserError) return describeProblem(english, error.problem);
    throw error;
  }
}
