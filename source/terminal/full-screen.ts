/**
 * Runs an Ink app on the whole terminal. Ink merges keys that arrive together, and clears the screen for a frame of
 * full height, which flickers. So it is given substitute streams: this module sends keys to the app one at a time, and
 * paints the frames that Ink writes.
 */
import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import { createElement, type ReactElement } from 'react';
import { getDisplay, setDisplay } from '../art/display.ts';
import { replaceSigns } from '../art/stand-ins.ts';
import { removeFillers } from '../art/text-width.ts';
import { ErrorBoundary } from './error-boundary.ts';
import { InkInput } from './ink-input.ts';
import { type Key, KeyDecoder } from './keys.ts';
import { repaint, type Size } from './painter.ts';
import type { ScreenReaderPager } from './screen-reader-pager.ts';
import { Tty } from './tty.ts';
import { type PasteTest, takeUnmarkedPaste } from './unmarked-paste.ts';
import { WidthQuery } from './width-query.ts';

/** The terminal's functions that the app can call. */
export interface Terminal {
  readonly quit: () => void;
  /** Asks the terminal to put text on the clipboard (OSC 52). Some terminals ignore the request. */
  readonly copy: (text: string) => void;
  /** Stores a line to print after the terminal has been restored. It replaces an earlier line with the same key. */
  readonly printOnExit: (key: string, text: string) => void;
  /** Forwards typed text to Ink's input, for the text field that has the focus. */
  readonly sendToInk: (text: string) => void;
}

/** The app's functions that the terminal calls. */
export interface Program {
  /** Handles a key, and resolves after the next render to whether the app used it. Later keys are queued until then. */
  readonly press: (key: Key) => Promise<boolean>;
  /** Returns a test for unmarked pastes if the current screen accepts a pasted list. */
  readonly pasteTest?: () => PasteTest | undefined;
  /** Returns the root element for a window of this size. */
  readonly draw: (size: Size) => ReactElement;
}

/** How long Ctrl+C waits for earlier keys to be handled. One of them may have started a long task. */
const QUIT_DELAY_MS = 200;

/** Connects one program to the real terminal. */
export class FullScreen implements Terminal {
  /** The lines that were passed to `printOnExit`. */
  readonly exitMessages = new Map<string, string>();
  readonly #pager: ScreenReaderPager | undefined;
  readonly #inkStdin = new InkInput();
  readonly #widthQuery = new WidthQuery(() => {
    setDisplay({ ...getDisplay(), isWide: true });
    this.#redraw();
  });
  readonly #tty = new Tty(
    () => this.#redraw(),
    () => this.#widthQuery.settled,
  );
  readonly #inkStdout = Object.assign(new EventEmitter(), {
    columns: this.#tty.size.columns,
    write: (frame: string): void => {
      this.#latestFrame = frame;
      // A component that measures itself renders again synchronously. Waiting for a microtask skips its first frame.
      if (this.#keyQueue.length === 0) queueMicrotask(() => this.#paint());
    },
  });
  readonly #keyQueue: Key[] = [];
  #isHandlingKeys = false;
  #isFinished = false;
  #latestFrame = '';
  #paintedLines: readonly string[] = [];
  #rerender = (): void => {};
  /** Settles the promise that `run` awaits. */
  #finish = (_error?: Error): void => {};

  /** Pass a `pager` if the frames are for a screen reader. */
  constructor(pager?: ScreenReaderPager) {
    this.#pager = pager;
  }

  readonly printOnExit = (key: string, text: string): void => {
    this.exitMessages.set(key, text);
  };

  readonly sendToInk = (text: string): void => this.#inkStdin.send(text);

  readonly quit = (): void => {
    this.#keyQueue.length = 0;
    this.#finish();
  };

  readonly copy = (text: string): void => this.#tty.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);

  /** Runs the program until it quits or Ctrl+C is pressed. If it throws, this restores the terminal and rethrows. */
  async run(program: Program): Promise<void> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.#finish = (error) => (error ? reject(error) : resolve());
        process.on('uncaughtException', reject);
        this.#tty.enter();
        this.#listenForKeys(program);
        this.#mount(program);
      });
    } finally {
      this.#isFinished = true;
      await this.#widthQuery.settled;
      this.#tty.leave();
    }
  }

  #mount(program: Program): void {
    const createTree = (): ReactElement =>
      createElement(ErrorBoundary, { onError: this.#finish }, program.draw(this.#tty.size));
    const ink: Instance = render(createTree(), {
      stdout: this.#inkStdout as unknown as NodeJS.WriteStream,
      stdin: this.#inkStdin as unknown as NodeJS.ReadStream,
      // In debug mode Ink writes each frame whole, unthrottled and without cursor movements.
      debug: true,
      patchConsole: false,
    });
    this.#rerender = () => {
      this.#inkStdout.columns = this.#tty.size.columns;
      ink.rerender(createTree());
    };
  }

  #listenForKeys(program: Program): void {
    const decoder = new KeyDecoder();
    const onKeys = (input: readonly Key[]): void => {
      const keys = this.#widthQuery.takeAnswer(input);
      if (!this.#isFinished) this.#handleKeys(program, keys).catch(this.#finish);
    };
    let flushTimer: NodeJS.Timeout | undefined;
    process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
      clearTimeout(flushTimer);
      onKeys(decoder.push(chunk));
      if (decoder.flushDelayMs > 0) flushTimer = setTimeout(() => onKeys(decoder.flush()), decoder.flushDelayMs);
    });
  }

  /**
   * Queues keys and handles them in order. React renders after each key, so that the next key goes to the resulting
   * screen, but the terminal is painted only after the last.
   */
  async #handleKeys(program: Program, keys: readonly Key[]): Promise<void> {
    for (const key of keys) this.#keyQueue.push(key);
    if (this.#isHandlingKeys) {
      if (keys.some(({ name }) => name === 'ctrl+c')) setTimeout(this.quit, QUIT_DELAY_MS);
      return;
    }
    this.#isHandlingKeys = true;
    while (this.#keyQueue.length > 0) {
      const pasteTest = program.pasteTest?.();
      const paste = pasteTest && (await takeUnmarkedPaste(this.#keyQueue, pasteTest));
      const key = paste ?? this.#keyQueue.shift();
      if (!key) break;
      if (key.name === 'ctrl+c') return this.quit();
      if (key.name === 'ctrl+z') {
        await this.#widthQuery.settled;
        this.#tty.suspend();
      } else {
        const wasHandled = await program.press(key);
        this.#pager?.handleKey(key, wasHandled);
      }
    }
    this.#paint();
    this.#isHandlingKeys = false;
  }

  /** Lays the app out again and writes every row, for when the screen's content is unknown. */
  #redraw(): void {
    this.#paintedLines = [];
    this.#rerender();
    this.#paint();
  }

  #paint(): void {
    const frame = replaceSigns(removeFillers(this.#latestFrame));
    const lines = this.#pager?.getVisibleLines(frame, this.#tty.size) ?? frame.split('\n');
    this.#tty.write(this.#widthQuery.ask() + repaint(this.#paintedLines, lines, this.#tty.size));
    this.#paintedLines = lines;
  }
}
