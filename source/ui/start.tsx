/** Starts the app on the real terminal. */
import type { Launch } from '../game/modes/opening.ts';
import type { Messages } from '../messages/messages.ts';
import type { Store } from '../storage/store.ts';
import { FullScreen } from '../terminal/full-screen.ts';
import { ReaderWindow } from '../terminal/reader-window.ts';
import { App, prepareStart } from './app.tsx';
import { createServices } from './services.ts';

/**
 * Runs the app until the player quits. It gives the lines to print afterwards, and the catalogue that was last in use.
 * `tag` is the language that `--interface` names.
 */
export async function startApp(
  store: Store,
  first: Messages,
  launch?: Launch,
  tag?: string,
): Promise<{ readonly lines: string[]; readonly messages: Messages }> {
  const { NO_COLOR, FORCE_COLOR, INK_SCREEN_READER } = process.env;
  const hasColour = !NO_COLOR && FORCE_COLOR !== '0';
  const { stack, visit } = prepareStart(store, launch);
  const start = { stack, visit: { ...visit, interface: tag } };
  let messages = first;
  const onMessages = (next: Messages): void => void (messages = next);
  const terminal = new FullScreen(
    INK_SCREEN_READER === 'true' ? new ReaderWindow(() => messages.frame.more) : undefined,
  );
  const services = createServices(store, first, terminal);
  await terminal.run({
    press: (key) => services.dispatcher.press(key),
    pasteTest: () => services.dispatcher.pasteTest,
    draw: (size) => <App {...{ services, start, size, hasColour, onMessages }} />,
  });
  return { lines: [...terminal.exitMessages], messages };
}
