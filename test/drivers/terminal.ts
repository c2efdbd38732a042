/** Runs the built program on a real pseudo-terminal, and reads its screen through a headless xterm. */
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { onTestFinished } from 'vitest';
import { withBlockLettersRead } from './block-reader.ts';
import { environment, LAUNCHER, scratch } from './program.ts';
import { widen } from './wide-screen.ts';

/** What a terminal sends for each key. */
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

/** `shows` fails after this long, with the screen in its error. */
const FRAME_TIMEOUT_MS = 20_000;

/** Wraps text in the markers of a bracketed paste. */
export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

function matches(frame, wanted) {
  if (typeof wanted === 'function') return wanted(frame);
  return wanted instanceof RegExp ? wanted.test(frame) : frame.includes(wanted);
}

/**
 * Starts a program, by default the game. It is killed when the test ends, or when `onEnd` calls its callback. `isWide`
 * draws characters of ambiguous width wide, and `isAnswering` sends the terminal's answers to the program's questions.
 */
export function openTerminal({
  args = [],
  home = scratch(),
  columns = 80,
  rows = 24,
  env = {},
  command = [process.execPath, LAUNCHER],
  onEnd = onTestFinished,
  isWide = false,
  isAnswering = true,
} = {}) {
  const screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = pty.spawn(command[0], [...command.slice(1), ...args], {
    cols: columns,
    rows,
    env: environment(home, env),
  });
  if (isWide) widen(screen);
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
  child.onExit(() => {
    isRunning = false;
  });
  screen.onData((answer) => isAnswering && isRunning && child.write(answer));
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

  /**
   * Waits for a complete frame that, with its block letters read, contains a string, matches a pattern or satisfies a
   * function. Resolves to that text.
   */
  const shows = (wanted) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never showed ${wanted}:\n${text()}`)), FRAME_TIMEOUT_MS);
      const watch = () => {
        if (screen.modes.synchronizedOutputMode) return;
        const frame = withBlockLettersRead(text());
        if (!matches(frame, wanted)) return;
        clearTimeout(timer);
        watchers.delete(watch);
        resolve(frame);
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
