/** Runs the built program on a real pseudo-terminal, and reads its screen through a headless xterm. */
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { environment, LAUNCHER, scratch } from './program.ts';

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pagedown: '\x1b[6~',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

/** Text as a terminal sends it when it is pasted. */
export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

/** Starts a program, by default the game, which ends with the test. */
export function openTerminal({
  args = [],
  home = scratch(),
  columns = 80,
  rows = 24,
  env = {},
  command = [process.execPath, LAUNCHER],
  onEnd = onTestFinished,
} = {}) {
  const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = pty.spawn(command[0], [...command.slice(1), ...args], {
    cols: columns,
    rows,
    env: environment(home, env),
  });
  const watchers = new Set();
  let output = '';
  child.onData((data) => {
    output += data;
    screen.write(data, () => {
      for (const watch of watchers) watch();
    });
  });
  const ended = new Promise((resolve) => child.onExit((exit) => screen.write('', () => resolve(exit))));
  let isRunning = true;
  child.onExit(() => (isRunning = false));
  onEnd(async () => {
    if (isRunning) child.kill();
    await ended;
  });
  const text = () => {
    const { active } = screen.buffer;
    return Array.from({ length: screen.rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(true),
    ).join('\n');
  };

  /** Waits for a frame that has some text, matches a pattern or passes a test. */
  const shows = (wanted) =>
    new Promise((resolve, reject) => {
      const matches =
        typeof wanted === 'function' ? wanted : (frame) => (wanted.test ? wanted.test(frame) : frame.includes(wanted));
      const timer = setTimeout(() => reject(new Error(`Never showed ${wanted}:\n${text()}`)), 20_000);
      const watch = () => {
        if (screen.modes.synchronizedOutputMode || !matches(text())) return;
        clearTimeout(timer);
        watchers.delete(watch);
        resolve(text());
      };
      watchers.add(watch);
      watch();
    });
  return {
    home,
    child,
    screen,
    ended,
    text,
    shows,
    output: () => output,
    type: (keys) => child.write(keys),
    resize(newColumns, newRows) {
      screen.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
  };
}
