/** The routes, and the reducer for their stack. Screens below the top of the stack keep their state. */
import type { QuestSetup } from '../../engine/quest/setup.ts';
import type { ResultsSource } from '../../game/classroom/collecting.ts';
import type { Stage } from '../../game/modes/driver.ts';
import type { HomeworkSetup } from '../../game/modes/homework-setup.ts';
import type { Mode } from '../../game/modes/mode.ts';
import type { QuestGame } from '../../game/modes/quest.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import type { Assignment } from '../../homework/formats.ts';
import type { KeyHint } from '../bindings.ts';

/**
 * Which rules the help shows first: those of a round, those of the quest with the given game's charms, or a text that
 * the screen supplies.
 */
export type HelpTopic = 'round' | { readonly quest: QuestGame | undefined } | { readonly rules: string };

/** The name of a screen, with that screen's props. */
export type Route =
  | { readonly name: 'menu' | 'topics' | 'players' | 'moreGames' | 'reverse' | 'words' | 'statistics' | 'settings' }
  | { readonly name: 'classroom' | 'setHomework' | 'doHomework' | 'homeworkSet' }
  | { readonly name: 'homeworkResults'; readonly assignment?: Assignment }
  | { readonly name: 'markbook'; readonly source?: ResultsSource }
  | { readonly name: 'modeStart'; readonly mode: Mode<unknown> }
  | { readonly name: 'languages' }
  | { readonly name: 'questStart'; readonly setup?: QuestSetup }
  | { readonly name: 'pupil'; readonly setup: HomeworkSetup }
  | { readonly name: 'game'; readonly stage: Stage }
  | { readonly name: 'review'; readonly round: DealtRound }
  | { readonly name: 'help'; readonly hints: readonly KeyHint[]; readonly topic?: HelpTopic };

/**
 * The open routes, with the menu at the bottom. `id` is the React key, so that a route never inherits the state of the
 * route that it replaces.
 */
export type RouteStack = readonly { readonly id: number; readonly route: Route }[];

/** A change to the stack of routes. */
export type NavigationAction = { readonly type: 'push' | 'replace'; readonly route: Route } | { readonly type: 'back' };

/** The stack that holds only the menu. */
export const MENU_STACK: RouteStack = [{ id: 0, route: { name: 'menu' } }];

/** Returns the stack after an action. The menu is never removed. */
export function navigationReducer(stack: RouteStack, action: NavigationAction): RouteStack {
  const remaining = action.type === 'push' ? stack : stack.slice(0, Math.max(1, stack.length - 1));
  if (action.type === 'back') return remaining;
  const id = (stack.at(-1)?.id ?? 0) + 1;
  return [...remaining, { id, route: action.route }];
}
