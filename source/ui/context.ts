/** What every screen may use. */
import { createContext, type ReactElement, useContext } from 'react';
import type { Dealer } from '../game/rounds/deal.ts';
import type { Store } from '../storage/store.ts';
import type { Size } from '../terminal/painter.ts';
import type { Bindings } from './bindings.ts';
import { THEMES } from './theme.ts';

/** Screens form a stack. Those below the top keep their state. */
export interface Navigation {
  readonly push: (screen: ReactElement) => void;
  readonly replace: (screen: ReactElement) => void;
  readonly back: () => void;
  readonly quit: () => void;
}

/** What has happened since the app was started. */
export interface Sitting {
  rounds: number;
  points: number;
  /** The dealer that the command line asked for, while it still holds. */
  asked?: () => Dealer | undefined;
  /** Printed once the terminal is given back. */
  readonly lastWords: Set<string>;
}

/** What never changes while the app runs. */
export interface Services {
  readonly store: Store;
  readonly go: Navigation;
  readonly sitting: Sitting;
  readonly copy: (text: string) => void;
  /** What the player should be told. It shows until the next key. */
  readonly notices: () => readonly string[];
  /** How many keys have been pressed so far, for what lasts only until the next one. */
  readonly keysPressed: () => number;
  /** Makes these the keys that work, until the function that it gives is called. */
  readonly bind: (bindings: Bindings) => () => void;
}

/** What a screen needs to draw itself now. */
export interface Frame {
  readonly size: Size;
  /** Whether this screen is the top one. */
  readonly isActive: boolean;
}

export const AppContext = createContext<(Services & Frame) | undefined>(undefined);
export const ThemeContext = createContext(THEMES.mono);

/** The app, for a screen inside it. */
export function useApp(): Services & Frame {
  const app = useContext(AppContext);
  if (!app) throw new Error('a screen was drawn outside the app');
  return app;
}
