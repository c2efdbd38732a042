/**
 * Runs an Ink app on the whole terminal. Ink's own input merges fast keys and its own output flickers at full
 * height, so it gets stand-in streams: keys go to the app one at a time, and frames come back whole.
 */
import { EventEmitter } from 'node:events';
import { render } from 'ink';
import type { ReactElement } from 'react';
import { type Key, KeyDecoder } from './keys.ts';
import { repaint, type Size } from './painter.ts';
import { Tty } from './tty.ts';

/** The terminal as the app sees it. */
export interface Terminal {
  /** Set by the app. While a promise that it returns is pending, later keys wait their turn. */
  onKey?: (key: Key) => Promise<void> | void;
  readonly quit: () => void;
  /** Asks the terminal to put text on the clipboard. Not every terminal will. */
  readonly copy: (text: string) => void;
}

/** Shows the app until it quits or Ctrl+C is pressed. If it throws, the terminal is restored first. */
export async function runFullScreen(draw: (terminal: Terminal, size: Size) => ReactElement): Promise<void> {
  let shown: readonly string[] = [];
  let frame = '';
  let isBatching = false;
  let isOver = false;
  let end: (error?: Error) => void = () => {};
  const ended = new Promise<void>((resolve, reject) => {
    end = (error) => {
      isOver = true;
      tty.leave();
      if (error) reject(error);
      else resolve();
    };
  });

  const paint = (): void => {
    const lines = frame.split('\n');
    tty.write(repaint(shown, lines, tty.size));
    shown = lines;
  };
  const refresh = (): void => {
    stdout.columns = tty.size.columns;
    ink.rerender(draw(terminal, tty.size));
  };
  const tty = new Tty(() => {
    shown = [];
    refresh();
    if (shown.length === 0) paint();
  });
  const terminal: Terminal = {
    quit: () => end(),
    copy: (text) => tty.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`),
  };
  const stdout = Object.assign(new EventEmitter(), {
    columns: tty.size.columns,
    write(output: string): void {
      frame = output;
      if (!isBatching) paint();
    },
  });

  const queue: Key[] = [];
  let isHandling = false;
  const handle = async (keys: readonly Key[]): Promise<void> => {
    // Ctrl+C must not wait for a long job that an earlier key began.
    if (isHandling && keys.some(({ name }) => name === 'ctrl+c')) setTimeout(end, 200);
    for (const key of keys) queue.push(key);
    if (isHandling) return;
    isHandling = true;
    for (let key = queue.shift(); key && !isOver; key = queue.shift()) {
      if (key.name === 'ctrl+c') return end();
      if (key.name === 'ctrl+z') tty.suspend();
      else await terminal.onKey?.(key);
      isBatching = queue.length > 0;
      refresh();
      isBatching = false;
    }
    paint();
    isHandling = false;
  };
  const decoder = new KeyDecoder();
  let timer: NodeJS.Timeout | undefined;
  const onData = (chunk: string): void => {
    clearTimeout(timer);
    const keys = decoder.push(chunk);
    if (decoder.patience > 0) timer = setTimeout(() => void handle(decoder.flush()).catch(end), decoder.patience);
    handle(keys).catch(end);
  };

  process.on('uncaughtException', end);
  tty.enter();
  const ink = render(draw(terminal, tty.size), {
    stdout: stdout as unknown as NodeJS.WriteStream,
    stdin: new EventEmitter() as NodeJS.ReadStream,
    debug: true,
    patchConsole: false,
  });
  ink.waitUntilExit().catch(end);
  process.stdin.setEncoding('utf8').on('data', onData);
  return ended;
}
