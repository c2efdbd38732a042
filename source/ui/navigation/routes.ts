/** The screens that can be opened, and the stack that they form. Those below the top keep their state. */
import type { QuestSetup } from '../../engine/quest/plan.ts';
import type { Stage } from '../../game/modes/driver.ts';
import type { HomeworkSetup } from '../../game/modes/homework-setup.ts';
import type { Mode } from '../../game/modes/mode.ts';
import type { QuestGame } from '../../game/modes/quest.ts';
import type { DealtRound } from '../../game/rounds/progress.ts';
import type { KeyHint } from '../bindings.ts';

/**
 * What the help starts with: the rules of a round, the rules of the quest with the charms of a game, or a screen's own
 * text.
 */
export type HelpTopic = 'round' | { readonly quest: QuestGame | undefined } | { readonly rules: string };

/** A screen, with what it needs to know. */
export type Route =
  | { readonly name: 'menu' | 'topics' | 'players' | 'moreGames' | 'reverse' | 'words' | 'statistics' | 'settings' }
  | { readonly name: 'classroom' | 'setHomework' | 'doHomework' | 'homeworkResults' }
  | { readonly name: 'modeStart'; readonly mode: Mode<unknown> }
  | { readonly name: 'languages' }
  | { readonly name: 'questStart'; readonly setup?: QuestSetup }
  | { readonly name: 'pupil'; readonly setup: HomeworkSetup }
  | { readonly name: 'game'; readonly stage: Stage }
  | { readonly name: 'review'; readonly round: DealtRound }
  | { readonly name: 'clue'; readonly clue: string }
  | { readonly name: 'help'; readonly hints: readonly KeyHint[]; readonly topic?: HelpTopic };

/** The menu first. Each route has a number of its own, so a new one never gets an old one's state. */
export type RouteStack = readonly { readonly id: number; readonly route: Route }[];

export type NavigationAction = { readonly type: 'push' | 'replace'; readonly route: Route } | { readonly type: 'back' };

export const MENU_STACK: RouteStack = [{ id: 0, route: { name: 'menu' } }];

/** The stack after an action. The menu always stays. */
export function navigationReducer(stack: RouteStack, action: NavigationAction): RouteStack {
  const kept = action.type === 'push' ? stack : stack.slice(0, Math.max(1, stack.length - 1));
  return action.type === 'back' ? kept : [...kept, { id: (stack.at(-1)?.id ?? 0) + 1, route: action.route }];
}
