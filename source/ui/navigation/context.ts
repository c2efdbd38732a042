/** Hooks with which a screen navigates, and finds out whether it is the active screen. */
import { createContext, useContext } from 'react';
import type { NavigationAction, Route } from './routes.ts';

/** The operations on the stack of routes. */
export interface Navigation {
  readonly push: (route: Route) => void;
  readonly replace: (route: Route) => void;
  readonly back: () => void;
}

/** Provides the function that dispatches to `navigationReducer`. */
export const NavigationContext = createContext<(action: NavigationAction) => void>(() => {});
/** Tells each screen in the stack whether it is the active one. */
export const IsActiveContext = createContext(true);

/** Returns the functions that open and close screens. */
export function useNavigation(): Navigation {
  const dispatch = useContext(NavigationContext);
  return {
    push: (route) => dispatch({ type: 'push', route }),
    replace: (route) => dispatch({ type: 'replace', route }),
    back: () => dispatch({ type: 'back' }),
  };
}

/** Returns whether this screen is active: it is on top of the stack, and the window is large enough. */
export function useIsActive(): boolean {
  return useContext(IsActiveContext);
}
