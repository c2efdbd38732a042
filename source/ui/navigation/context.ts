/** How a screen moves to another, and knows whether it is showing. */
import { createContext, useContext } from 'react';
import type { NavigationAction, Route } from './routes.ts';

export interface Navigation {
  readonly push: (route: Route) => void;
  readonly replace: (route: Route) => void;
  readonly back: () => void;
}

export const NavigationContext = createContext<(action: NavigationAction) => void>(() => {});
export const IsActiveContext = createContext(true);

/** The moves from one screen to another. */
export function useNavigation(): Navigation {
  const dispatch = useContext(NavigationContext);
  return {
    push: (route) => dispatch({ type: 'push', route }),
    replace: (route) => dispatch({ type: 'replace', route }),
    back: () => dispatch({ type: 'back' }),
  };
}

/** Whether this screen is the top one, in a window that is large enough. */
export function useIsActive(): boolean {
  return useContext(IsActiveContext);
}
