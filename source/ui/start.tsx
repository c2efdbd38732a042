/** Starts the app on the real terminal. */
import type { Opening } from '../game/opening.ts';
import type { Store } from '../storage/store.ts';
import { FullScreen } from '../terminal/full-screen.ts';
import { App } from './app.tsx';
import { Director } from './director.tsx';

/** Runs the app until the player quits, and gives the lines to print afterwards. */
export async function startApp(store: Store, opening?: Opening): Promise<string[]> {
  const hasColour = !process.env.NO_COLOR && process.env.FORCE_COLOR !== '0';
  const terminal = new FullScreen();
  const director = new Director(store, terminal);
  const open = opening && (await import('./flows.tsx')).openFirst;
  await terminal.run({
    start: () => opening && open?.(director.services, opening),
    press: (key) => director.press(key),
    draw: (size) => <App director={director} size={size} hasColour={hasColour} />,
  });
  return [...director.services.sitting.lastWords];
}
