/** Times a program on a real pseudo-terminal. */
import fs from 'node:fs';
import os from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import pty from '@lydell/node-pty';
import { environment } from '../../test/drivers/program.ts';

export const FRAME_END = '\x1b[?2026l';

/** The value that a share of the values are under; by default the median. */
export const quantile = (values: number[], share = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
/** The median of how much slower each run was than another program's in the same turn. */
export const slowdown = (times: number[], usual: number[]) =>
  `${Math.round(100 * (quantile(times.map((ms, run) => ms / usual[run]!)) - 1))}%`;
export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
/** Memory and processor time come from /proc, so they are measured on Linux only. */
const procFile = (pid: number, name: string) =>
  os.platform() === 'linux' ? fs.readFileSync(`/proc/${pid}/${name}`, 'utf8') : '';
export const megabytes = (pid: number, field: string) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(procFile(pid, 'status'))?.[1]) / 1024;
export const ticks = (pid: number) =>
  procFile(pid, 'stat')
    .split(' ')
    .slice(13, 15)
    .reduce((sum, part) => sum + Number(part), 0);

/** Starts a program on a terminal of its own. */
export function launch(command: string[], home: string, cols = 80, rows = 24) {
  let output = '';
  let began = performance.now();
  let onData = () => {};
  const child = pty.spawn(command[0]!, command.slice(1), { cols, rows, env: environment(home) });
  const ended = new Promise((resolve) => child.onExit(resolve));
  child.onData((data) => {
    output += data;
    onData();
  });
  /** The time and the output from the start, or from `key`, until `mark` arrives. It fails if that takes a minute. */
  const until = (mark: string, key?: string) =>
    new Promise<{ ms: number; output: string }>((resolve, reject) => {
      const fail = () => reject(new Error(`${JSON.stringify(mark)} never came:\n${stripVTControlCharacters(output)}`));
      const patience = setTimeout(fail, 60_000);
      onData = () => {
        if (!output.includes(mark)) return;
        resolve({ ms: performance.now() - began, output });
        clearTimeout(patience);
      };
      if (key === undefined) return;
      [output, began] = ['', performance.now()];
      child.write(key);
    });
  /** Moves down a menu to the row with this label. */
  const select = async (label: string) => {
    for (let row = 0; row < 30; row++) {
      const frame = await until(FRAME_END, '\x1b[B');
      if (stripVTControlCharacters(frame.output).includes(`❯ ${label}`)) return;
    }
    throw new Error(`No row ${label}`);
  };
  const stop = () => {
    child.kill();
    return ended;
  };
  return { pid: child.pid, until, select, stop, ended };
}

/** Plays a round by the commonest letters and goes on to the next. Gives each letter's time and output. */
export async function playRound(running: ReturnType<typeof launch>) {
  const frames = [];
  for (const letter of 'etaoinsrlcdupmhgbyfwkvxzjq') {
    frames.push(await running.until(FRAME_END, letter));
    if (frames.at(-1)!.output.includes('review')) break;
  }
  await running.until(FRAME_END, '\r');
  return frames;
}
