/** Starts the app on the real terminal. */
import type { Launch } from '../game/modes/opening.ts';
import type { Messages } from '../messages/messages.ts';
import type { Store } from '../storage/store.ts';
import { FullScreen } from '../terminal/full-screen.ts';
import { ReaderWindow } from '../terminal/reader-window.ts';
import { App, prepareStart } from './app.tsx';
import { createServices } from './services.ts';

/** Runs the app until the player quits, and gives the lines to print afterwards. */
export async function startApp(store: Store, messages: Messages, launch?: Launch): Promise<string[]> {
  const { NO_COLOR, FORCE_COLOR, INK_SCREEN_READER } = process.env;
  const hasColour = !NO_COLOR && FORCE_COLOR !== '0';
  const start = prepareStart(store, launch);
  const terminal = new FullScreen(INK_SCREEN_READER === 'true' ? new ReaderWindow(messages.frame.more) : undefined);
  const services = createServices(store, messages, terminal);
  await terminal.run({
    press: (key) => services.dispatcher.press(key),
    pasteTest: () => services.dispatcher.pasteTest,
    draw: (size) => <App services={services} start={start} size={size} hasColour={hasColour} />,
  });
  return [...terminal.exitMessages];
}
