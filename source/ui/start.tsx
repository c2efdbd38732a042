/** Starts the app on the real terminal. */
import type { Opening } from '../game/opening.ts';
import type { Store } from '../storage/store.ts';
import { runFullScreen } from '../terminal/full-screen.ts';
import { App } from './app.tsx';
import type { Services, Sitting } from './context.ts';

/** Runs the app until the player quits, and gives the lines to print afterwards. */
export async function startApp(store: Store, hasColour: boolean, opening?: Opening): Promise<string[]> {
  const sitting: Sitting = { rounds: 0, points: 0, lastWords: new Set() };
  const flows = opening && (await import('./flows.tsx'));
  const open = (services: Services): void => opening && flows?.open(services, opening);
  await runFullScreen((terminal, size) => <App {...{ store, terminal, size, sitting, hasColour, open }} />);
  return [...sitting.lastWords];
}
