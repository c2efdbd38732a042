/** Starts the app on the real terminal. */
import type { Launch } from '../game/modes/opening.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';
import { FullScreen } from '../terminal/full-screen.ts';
import { ScreenReaderPager } from '../terminal/screen-reader-pager.ts';
import { App, prepareStart } from './app.tsx';
import { createServices } from './services.ts';

/**
 * Runs the app until the player quits. It gives the lines to print afterwards, and the catalogue that was last in use.
 * `tag` is the language that `--interface` names.
 */
export async function startApp(
  store: Store,
  first: Translate,
  launch?: Launch,
  tag?: string,
): Promise<{ readonly lines: string[]; readonly t: Translate }> {
  const { NO_COLOR, FORCE_COLOR, INK_SCREEN_READER } = process.env;
  const hasColour = !NO_COLOR && FORCE_COLOR !== '0';
  const { stack, appState: visit } = prepareStart(store, launch);
  const start = { stack, appState: { ...visit, interface: tag } };
  let t = first;
  const onLanguageChange = (next: Translate): void => {
    t = next;
  };
  const terminal = new FullScreen(
    INK_SCREEN_READER === 'true' ? new ScreenReaderPager(() => t('frame-more')) : undefined,
  );
  const services = createServices(store, first, terminal);
  await terminal.run({
    press: (key) => services.dispatcher.press(key),
    pasteTest: () => services.dispatcher.pasteTest,
    draw: (size) => <App {...{ services, start, size, hasColour, onLanguageChange }} />,
  });
  return { lines: [...terminal.exitMessages], t };
}
