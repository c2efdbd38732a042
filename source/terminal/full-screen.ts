/**
 * Runs an Ink app on the whole terminal. Ink's own input merges fast keys and its own output flickers at full
 * height, so it gets stand-in streams: keys go to the app one at a time, and frames come back whole.
 */
import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import { createElement, type ReactElement } from 'react';
import { Boundary } from './boundary.ts';
import { InkInput } from './ink-input.ts';
import { type Key, KeyDecoder } from './keys.ts';
import { repaint, type Size } from './painter.ts';
import type { ReaderWindow } from './reader-window.ts';
import { Tty } from './tty.ts';
import { type PasteTest, takePaste } from './unmarked-paste.ts';

/** What the app may ask of the terminal. */
export interface Terminal {
  readonly quit: () => void;
  /** Asks the terminal to put text on the clipboard. Not every terminal will. */
  readonly copy: (text: string) => void;
  /** Keeps a line to print once the terminal is given back. */
  readonly printOnExit: (text: string) => void;
  /** Passes typed text on to Ink, for the text field that has the focus. */
  readonly sendToInk: (text: string) => void;
}

/** What the terminal asks of the app. */
export interface Program {
  /** Says whether the app took the key, once that is drawn. Later keys wait their turn. */
  readonly press: (key: Key) => Promise<boolean>;
  /** Given while the screen takes a pasted list. */
  readonly pasteTest?: () => PasteTest | undefined;
  readonly draw: (size: Size) => ReactElement;
}

/** How long Ctrl+C waits for the keys before it, which may have begun a long job. */
const QUIT_PATIENCE_MS = 200;

/** The real terminal, for one program. */
export class FullScreen implements Terminal {
  readonly exitMessages = new Set<string>();
  readonly #readerWindow: ReaderWindow | undefined;
  readonly #stdin = new InkInput();
  readonly #tty = new Tty(() => {
    this.#shown = [];
    this.#redraw();
    this.#paint();
  });
  readonly #stdout = Object.assign(new EventEmitter(), {
    columns: this.#tty.size.columns,
    write: (frame: string): void => {
      this.#frame = frame;
      // A component that measures itself draws again at once, and only that second frame is worth showing.
      if (this.#queue.length === 0) queueMicrotask(() => this.#paint());
    },
  });
  readonly #queue: Key[] = [];
  #isPressing = false;
  #frame = '';
  #shown: readonly string[] = [];
  #redraw = (): void => {};
  #end = (_error?: Error): void => {};

  /** `readerWindow` is given if the frames are for a screen reader. */
  constructor(readerWindow?: ReaderWindow) {
    this.#readerWindow = readerWindow;
  }

  readonly printOnExit = (text: string): void => void this.exitMessages.add(text);

  readonly sendToInk = (text: string): void => this.#stdin.send(text);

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
      stdin: this.#stdin as unknown as NodeJS.ReadStream,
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
    while (this.#queue.length > 0) {
      const test = program.pasteTest?.();
      const key = (test && (await takePaste(this.#queue, test))) ?? this.#queue.shift();
      if (!key) break;
      if (key.name === 'ctrl+c') return this.quit();
      if (key.name === 'ctrl+z') this.#tty.suspend();
      else {
        const wasTaken = await program.press(key);
        this.#readerWindow?.follow(key, wasTaken);
      }
    }
    this.#paint();
    this.#isPressing = false;
  }

  #paint(): void {
    const lines = this.#readerWindow?.linesFor(this.#frame, this.#tty.size) ?? this.#frame.split('\n');
    this.#tty.write(repaint(this.#shown, lines, this.#tty.size));
    this.#shown = lines;
  }
}
