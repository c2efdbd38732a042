/** Drives the app in process through ink-testing-library. Each key is handled and rendered before the next is sent. */

import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { createRef } from 'react';
import { onTestFinished, vi } from 'vitest';
import { addEntries } from '../../source/game/lists/editing.ts';
import { prepareToPlay } from '../../source/game/upkeep.ts';
import { english } from '../../source/messages/catalogues.ts';
import { applyFullScreenLanguages } from '../../source/messages/full-screen-languages.ts';
import { KeyDecoder } from '../../source/terminal/keys.ts';
import { App, prepareStart } from '../../source/ui/app.tsx';
import { MENU_STACK, navigationReducer } from '../../source/ui/navigation/routes.ts';
import { createServices } from '../../source/ui/services.ts';
import { createAppState } from '../../source/ui/state/app-state.ts';
import { parseLine } from '../../source/words/entry.ts';
import { withBlockLettersRead } from './block-reader.ts';
import { findOverflows } from './overflow.ts';
import { ROOT } from './program.ts';
import { newMemoryStore } from './store.ts';
import { KEYS } from './terminal.ts';

/** More rows than any menu has. */
const MAX_MENU_ROWS = 30;

/**
 * Renders the app until the test ends. `words` are lines for the custom list, which then becomes the selected list.
 * The app starts at the menu, unless `open(store)` returns a `Launch`, as a command would. With a `route` it starts on
 * that screen, and skips the writes of a normal start.
 */
export function openApp({
  store = newMemoryStore(),
  words = [],
  settings = {},
  columns = 80,
  rows = 24,
  t = english,
  open,
  route,
} = {}) {
  // A relative path that a test types must not resolve to a file in the project.
  process.chdir(store.places.current);
  onTestFinished(() => process.chdir(ROOT));
  applyFullScreenLanguages(store);
  if (!route) {
    prepareToPlay(store);
    if (words.length > 0) addEntries(store, 'custom', 'en', words.map(parseLine));
    store.settings.set({ animation: 'off', ...(words.length > 0 && { list: 'custom' }), ...settings });
  }
  const size = { columns, rows };
  const ink = render(<></>);
  Object.defineProperty(ink.stdout, 'columns', { get: () => size.columns });
  onTestFinished(() => {
    // Release the app's memory: the library keeps every instance, and React keeps an instance's last two trees.
    ink.rerender(<></>);
    ink.rerender(<></>);
    ink.unmount();
    ink.frames.length = 0;
  });
  // A module that a key's handler imports may still be loading.
  onTestFinished(() => vi.dynamicImportSettled());
  const terminal = { hasQuit: false, clipboard: '' };
  const start = route
    ? { stack: navigationReducer(MENU_STACK, { type: 'push', route }), appState: createAppState() }
    : prepareStart(store, open?.(store));
  const services = createServices(store, t, {
    quit: () => (terminal.hasQuit = true),
    copy: (text) => (terminal.clipboard = text),
    printOnExit: () => {},
    sendToInk: (text) => ink.stdin.write(text),
  });
  const root = createRef();
  const rerender = () =>
    ink.rerender(
      <Box ref={root}>
        <App {...{ services, start }} size={{ ...size }} hasColour />
      </Box>,
    );
  const frame = () => stripVTControlCharacters(ink.lastFrame());

  /**
   * Presses keys, each a name from `KEYS` or raw terminal input. Returns the frame's text on one line, without borders
   * and with its block letters read.
   */
  const press = async (...inputs) => {
    for (const input of inputs) {
      const decoder = new KeyDecoder();
      for (const key of [...decoder.push(KEYS[input] ?? input), ...decoder.flush()]) {
        ink.stdout.frames.length = 0;
        await services.dispatcher.press(key);
      }
    }
    // Ink replaces an app that has thrown with the error's text, which would pass any check for something absent.
    if (!root.current) throw new Error(`The app has crashed:\n${frame()}`);
    return withBlockLettersRead(frame()).replace(/[\s│┃─]+/g, ' ');
  };

  /** Moves the selection down to the row with this label. */
  const select = async (label) => {
    for (let row = 0; row < MAX_MENU_ROWS; row++) {
      if (frame().includes(`❯ ${label}`)) return;
      await press('down');
    }
    throw new Error(`No row ${label}:\n${frame()}`);
  };

  /** Selects each labelled row in turn and presses Enter. Returns the last frame's text. */
  const choose = async (...labels) => {
    for (const label of labels) {
      await select(label);
      await press('enter');
    }
    return press();
  };

  /** Waits, without pressing a key, for a frame that contains some text. */
  const shown = async (text) => {
    while (!(await press()).includes(text)) await new Promise(setImmediate);
    return press();
  };

  const resize = (newColumns, newRows) => {
    Object.assign(size, { columns: newColumns, rows: newRows });
    rerender();
    return press();
  };
  rerender();
  const overflows = () => findOverflows(root.current);
  return { store, terminal, overflows, size, frame, styled: ink.lastFrame, press, select, choose, shown, resize };
}
