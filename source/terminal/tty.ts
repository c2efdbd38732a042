/** Switches the real terminal to full-screen mode, and restores it however the program ends. */
import fs from 'node:fs';
import os from 'node:os';
import { isatty } from 'node:tty';
import type { Size } from './painter.ts';

/** Switches to the alternate screen, hides the cursor, turns off line wrapping and turns on bracketed paste. */
const ENTER_FULL_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/** Resets the style and undoes `ENTER_FULL_SCREEN`. */
const LEAVE_FULL_SCREEN = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

const IS_POSIX = process.platform !== 'win32';
const STANDARD_STREAMS = [0, 1, 2];
/** By convention, a process that a signal ends exits with this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;

/** The process's terminal. Creating one installs handlers for exits, signals and resizes. */
export class Tty {
  readonly #onRedraw: () => void;
  #isFullScreen = false;

  /**
   * `onRedraw` is called whenever the screen's content is lost: after a resize, and after a suspension.
   * A signal ends the process only once `waitForAnswers` has resolved.
   */
  constructor(onRedraw: () => void, waitForAnswers: () => Promise<void>) {
    this.#onRedraw = onRedraw;
    const wasTerminal = STANDARD_STREAMS.map(isatty);
    process.on('exit', () => {
      this.leave();
      // At exit Node resets the terminal's mode, and aborts if the terminal is gone. It skips closed descriptors.
      for (const fd of STANDARD_STREAMS) if (wasTerminal[fd] && !isatty(fd)) fs.closeSync(fd);
    });
    // These handlers are prepended, because on Windows a dependency's handler ends the process before any `exit` handler has run.
    for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const) {
      const exit = (): never => process.exit(SIGNAL_EXIT_BASE + (os.constants.signals[signal] ?? 0));
      // After SIGHUP there is no terminal to answer.
      process.prependListener(signal, IS_POSIX && signal !== 'SIGHUP' ? () => void waitForAnswers().then(exit) : exit);
    }
    // A terminal can also close without sending a signal.
    for (const event of ['end', 'error']) process.stdin.on(event, () => process.exit(1));
    process.stdout.on('resize', onRedraw);
    if (IS_POSIX) process.on('SIGTSTP', this.suspend).on('SIGCONT', () => this.#isFullScreen && this.#resume());
  }

  /** The window's size. It is 80 by 24 if the terminal does not report one. */
  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  /** Enters raw and full-screen mode. */
  enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER_FULL_SCREEN);
    this.#isFullScreen = true;
  }

  /** Restores the terminal's normal mode. */
  leave(): void {
    if (!this.#isFullScreen) return;
    this.#isFullScreen = false;
    try {
      if (IS_POSIX) fs.writeSync(process.stdout.fd, LEAVE_FULL_SCREEN);
      else process.stdout.write(LEAVE_FULL_SCREEN);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal is gone, so there is nothing to restore.
    }
  }

  /** Writes output, but only in full-screen mode. */
  write(output: string): void {
    if (this.#isFullScreen && output !== '') process.stdout.write(output);
  }

  /** Stops the process group, as Ctrl+Z does in a shell. Returns after `fg`, in full-screen mode again. */
  readonly suspend = (): void => {
    if (!IS_POSIX) return;
    this.leave();
    process.off('SIGTSTP', this.suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.#resume();
  };

  #resume(): void {
    // Node caches the mode and the size, and the shell may have changed both. Toggling and SIGWINCH refresh them.
    process.stdin.setRawMode(false);
    this.enter();
    process.kill(process.pid, 'SIGWINCH');
    this.#onRedraw();
  }
}
