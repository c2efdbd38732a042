/** Runs a program on a real pseudo-terminal, and times its output. */
import { stripVTControlCharacters } from 'node:util';
import pty from '@lydell/node-pty';
import { environment } from '../../test/drivers/program.ts';

/** The escape sequence that the game writes after each frame. */
export const FRAME_END = '\x1b[?2026l';
/** The full screen follows the system's language, so the benchmarks set it. */
const ENGLISH_LOCALE = { LANGUAGE: '', LC_ALL: 'en_US.UTF-8' };
export const KEYS = { enter: '\r', escape: '\x1b', down: '\x1b[B', right: '\x1b[C' };

const TIMEOUT_MS = 60_000;
const MAX_MENU_ROWS = 30;
const LETTERS_BY_FREQUENCY = 'etaoinsrlcdupmhgbyfwkvxzjq';

/** What a program wrote after its start or after a key, and how long that took. */
export interface TimedOutput {
  readonly ms: number;
  readonly output: string;
}

export type RunningProgram = ReturnType<typeof startOnTerminal>;

/** Starts a program on a terminal of its own, with `home` as its data folder. */
export function startOnTerminal(command: string[], home: string, { columns = 80, rows = 24, env = {} } = {}) {
  const options = { cols: columns, rows, env: environment(home, { ...ENGLISH_LOCALE, ...env }) };
  let output = '';
  let startTime = performance.now();
  let onOutput = () => {};
  const child = pty.spawn(command[0]!, command.slice(1), options);
  const exited = new Promise((resolve) => child.onExit(resolve));
  child.onData((data) => {
    output += data;
    onOutput();
  });

  /** Waits for some text, and times it from the start or the last key. Rejects after a minute. */
  function waitFor(text: string): Promise<TimedOutput> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`${JSON.stringify(text)} never came:\n${stripVTControlCharacters(output)}`));
      }, TIMEOUT_MS);
      onOutput = () => {
        if (!output.includes(text)) return;
        resolve({ ms: performance.now() - startTime, output });
        clearTimeout(timer);
      };
      onOutput();
    });
  }

  /** Sends keys and waits for some text, by default the end of the next frame. */
  function press(keys: string, text = FRAME_END): Promise<TimedOutput> {
    output = '';
    startTime = performance.now();
    child.write(keys);
    return waitFor(text);
  }

  /** Moves down a menu to the row with this label. */
  async function moveTo(label: string): Promise<void> {
    for (let row = 0; row < MAX_MENU_ROWS; row++) {
      const frame = await press(KEYS.down);
      if (stripVTControlCharacters(frame.output).includes(`❯ ${label}`)) return;
    }
    throw new Error(`No row ${label}`);
  }

  /** Ends the program and waits for its exit. */
  async function stop(): Promise<void> {
    child.kill();
    await exited;
  }

  return { pid: child.pid, waitFor, press, moveTo, stop };
}

/** Plays a round by the most frequent letters, and then starts the next. Returns each letter's frame. */
export async function playRound(game: RunningProgram): Promise<TimedOutput[]> {
  const frames = [];
  for (const letter of LETTERS_BY_FREQUENCY) {
    const frame = await game.press(letter);
    frames.push(frame);
    // The footer offers the next word once the round is over.
    if (frame.output.includes('next')) break;
  }
  await game.press(KEYS.enter);
  return frames;
}
