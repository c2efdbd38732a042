/** Errors and notices as a player reads them. */
import { UserError } from '../../source/errors.ts';
import { problem } from '../../source/messages/en/problems.ts';

/** The notices that a store has not yet shown. */
export const noticesOf = (store) => store.home.takeNotices().map(problem);

/** What a player is told when an action is refused; `undefined` if it is not. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof UserError) return problem(error.problem);
    throw error;
  }
}
