/**
 * Runs an Ink app on the whole terminal. Ink's own input merges fast keys and its own output flickers at full
 * height, so it gets stand-in streams: keys go to the app one at a time, and frames come back whole.
 */
import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import { createElement, type ReactElement } from 'react';
import { Boundary } from './boundary.ts';
import { type Key, KeyDecoder } from './keys.ts';
import { repaint, type Size } from './painter.ts';
import { Tty } from './tty.ts';

/** What the app may ask of the terminal. */
export interface Terminal {
  readonly quit: () => void;
  /** Asks the terminal to put text on the clipboard. Not every terminal will. */
  readonly copy: (text: string) => void;
}

/** What the terminal asks of the app. */
export interface Program {
  /** Called before the first frame. */
  readonly start: () => void;
  /** Later keys wait their turn until this is done. */
  readonly press: (key: Key) => Promise<void>;
  readonly draw: (size: Size) => ReactElement;
}

/** How long Ctrl+C waits for the keys before it, which may have begun a long job. */
const QUIT_PATIENCE_MS = 200;

/** The real terminal, for one program. */
export class FullScreen implements Terminal {
  readonly #tty = new Tty(() => {
    this.#shown = [];
    this.#redraw();
    this.#paint();
  });
  readonly #stdout = Object.assign(new EventEmitter(), {
    columns: this.#tty.size.columns,
    write: (frame: string): void => {
      this.#frame = frame;
      if (this.#queue.length === 0) this.#paint();
    },
  });
  readonly #queue: Key[] = [];
  #isPressing = false;
  #frame = '';
  #shown: readonly string[] = [];
  #redraw = (): void => {};
  #end = (_error?: Error): void => {};

  readonly quit = (): void => {
    this.#queue.length = 0;
    this.#end();
  };

  readonly copy = (text: string): void => this.#tty.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);

  /** Shows the program until it quits or Ctrl+C is pressed. If it throws, the terminal is restored first. */
  async run(program: Program): Promise<void> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.#end = (error) => (error ? reject(error) : resolve());
        process.on('uncaughtException', reject);
        this.#tty.enter();
        program.start();
        this.#show(program);
        this.#listen(program);
      });
    } finally {
      this.#tty.leave();
    }
  }

  #show(program: Program): void {
    const tree = (): ReactElement => createElement(Boundary, { onError: this.#end }, program.draw(this.#tty.size));
    const ink: Instance = render(tree(), {
      stdout: this.#stdout as unknown as NodeJS.WriteStream,
      stdin: new EventEmitter() as NodeJS.ReadStream,
      debug: true,
      patchConsole: false,
    });
    this.#redraw = () => {
      this.#stdout.columns = this.#tty.size.columns;
      ink.rerender(tree());
    };
  }

  #listen(program: Program): void {
    const decoder = new KeyDecoder();
    const take = (keys: readonly Key[]): void => void this.#pressAll(program, keys).catch(this.#end);
    let timer: NodeJS.Timeout | undefined;
    process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
      clearTimeout(timer);
      take(decoder.push(chunk));
      if (decoder.patience > 0) timer = setTimeout(() => take(decoder.flush()), decoder.patience);
    });
  }

  /** Draws after every key, so that the next one meets the screen it led to, but paints only after the last. */
  async #pressAll(program: Program, keys: readonly Key[]): Promise<void> {
    for (const key of keys) this.#queue.push(key);
    if (this.#isPressing) {
      if (keys.some(({ name }) => name === 'ctrl+c')) setTimeout(this.quit, QUIT_PATIENCE_MS);
      return;
    }
    this.#isPressing = true;
    for (let key = this.#queue.shift(); key; key = this.#queue.shift()) {
      if (key.name === 'ctrl+c') return this.quit();
      if (key.name === 'ctrl+z') this.#tty.suspend();
      else await program.press(key);
      this.#redraw();
    }
    this.#paint();
    this.#isPressing = false;
  }

  #paint(): void {
    const lines = this.#frame.split('\n');
    this.#tty.write(repaint(this.#shown, lines, this.#tty.size));
    this.#shown = lines;
  }
}
