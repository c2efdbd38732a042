/** Starts the app on the real terminal. */
import type { Launch } from '../game/modes/opening.ts';
import type { Translate } from '../messages/translate-type.ts';
import type { Store } from '../storage/store.ts';
import { FullScreen } from '../terminal/full-screen.ts';
import { ScreenReaderPager } from '../terminal/screen-reader-pager.ts';
import { App, prepareStart } from './app.tsx';
import { createServices } from './services.ts';

/**
 * Runs the app until the player quits. Returns the lines to print after exit, and `t` for the language that was last in
 * use.
 */
export async function startApp(
  store: Store,
  initialTranslate: Translate,
  launch?: Launch,
): Promise<{ readonly lines: string[]; readonly t: Translate }> {
  const { NO_COLOR, FORCE_COLOR, INK_SCREEN_READER } = process.env;
  const hasColour = !NO_COLOR && FORCE_COLOR !== '0';
  const initialState = prepareStart(store, launch);
  let t = initialTranslate;
  const handleLanguageChange = (next: Translate): void => {
    t = next;
  };
  const pager = INK_SCREEN_READER === 'true' ? new ScreenReaderPager(() => t('frame-more')) : undefined;
  const terminal = new FullScreen(pager);
  const services = createServices(store, initialTranslate, terminal);
  await terminal.run({
    press: (key) => services.dispatcher.press(key),
    pasteTest: () => services.dispatcher.pasteTest,
    draw: (size) => (
      <App
        services={services}
        start={initialState}
        size={size}
        hasColour={hasColour}
        onLanguageChange={handleLanguageChange}
      />
    ),
  });
  return { lines: [...terminal.exitMessages.values()], t };
}
