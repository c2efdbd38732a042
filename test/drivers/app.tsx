/** The app under ink-testing-library. Each key is handled and drawn before the next, so nothing waits for a time. */

import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished } from 'vitest';
import { addEntries } from '../../source/game/lists/editing.ts';
import { KeyDecoder } from '../../source/terminal/keys.ts';
import { App } from '../../source/ui/app.tsx';
import { Director } from '../../source/ui/director.tsx';
import { parseLine } from '../../source/words/entry.ts';
import { newStore } from './store.ts';
import { KEYS } from './terminal.ts';

/** Opens the menu. `words` are lines for the custom list, which is then the list to play. */
export function openApp({ store = newStore(), words = [], settings = {}, columns = 80, rows = 24 } = {}) {
  store.home.prepareToPlay();
  if (words.length > 0) addEntries(store, 'custom', 'en', words.map(parseLine));
  store.settings.set({ animation: 'off', ...(words.length > 0 && { list: 'custom' }), ...settings });
  const terminal = { hasQuit: false, clipboard: '' };
  const director = new Director(store, {
    quit: () => (terminal.hasQuit = true),
    copy: (text) => (terminal.clipboard = text),
  });
  const size = { columns, rows };
  const ink = render(<></>);
  Object.defineProperty(ink.stdout, 'columns', { get: () => size.columns });
  onTestFinished(ink.unmount);
  const draw = () => {
    ink.stdout.frames.length = 0;
    ink.rerender(<App director={director} size={{ ...size }} hasColour />);
  };
  const frame = () => stripVTControlCharacters(ink.lastFrame());

  /** Presses keys, each a name from `KEYS` or what the terminal would send, and gives the frame's text on one line. */
  const press = async (...inputs) => {
    for (const input of inputs) {
      const decoder = new KeyDecoder();
      for (const key of [...decoder.push(KEYS[input] ?? input), ...decoder.flush()]) {
        await director.press(key);
        draw();
      }
    }
    return frame().replace(/[\s│─]+/g, ' ');
  };

  /** Moves down to the row with this label. */
  const select = async (label) => {
    for (let row = 0; row < 12; row++) {
      if (frame().includes(`❯ ${label}`)) return;
      await press('down');
    }
    throw new Error(`No row ${label}:\n${frame()}`);
  };

  /** Chooses each row in turn. */
  const choose = async (...labels) => {
    for (const label of labels) await select(label).then(() => press('enter'));
    return press();
  };

  const resize = (newColumns, newRows) => {
    Object.assign(size, { columns: newColumns, rows: newRows });
    draw();
    return press();
  };
  draw();
  return { store, director, terminal, size, frame, styled: ink.lastFrame, press, select, choose, resize };
}
