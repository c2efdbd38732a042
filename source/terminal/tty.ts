/** Takes over the real terminal, and gives it back however the program ends. */
import fs from 'node:fs';
import os from 'node:os';
import { isatty } from 'node:tty';
import type { Size } from './painter.ts';

/** The alternate screen, no cursor, no line wrap, and pastes marked as such. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

const CAN_SUSPEND = process.platform !== 'win32';

/** The process's terminal in full-screen mode. */
export class Tty {
  readonly #onRedraw: () => void;
  #isTaken = false;

  /** `onRedraw` is called whenever the screen's content is lost: after a resize, and after a suspension. */
  constructor(onRedraw: () => void) {
    this.#onRedraw = onRedraw;
    const wasTerminal = [0, 1, 2].map(isatty);
    process.on('exit', () => {
      this.leave();
      // On its way out Node resets the terminal, and aborts if that has gone.
      for (const fd of [0, 1, 2]) if (wasTerminal[fd] && !isatty(fd)) fs.closeSync(fd);
    });
    // These go first, because on Windows a dependency's handler ends the process before any `exit` handler has run.
    for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const) {
      process.prependListener(signal, () => process.exit(128 + (os.constants.signals[signal] ?? 0)));
    }
    // A terminal can also vanish without a signal.
    for (const event of ['end', 'error']) process.stdin.on(event, () => process.exit(1));
    process.stdout.on('resize', onRedraw);
    if (CAN_SUSPEND) process.on('SIGTSTP', this.suspend).on('SIGCONT', () => this.#isTaken && this.#resume());
  }

  /** The window's size. A terminal that does not know its own is taken for 80 by 24. */
  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  /** Takes the terminal over. */
  enter(): void {
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#isTaken = true;
  }

  /** Gives the terminal back as it was found. */
  leave(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    try {
      if (CAN_SUSPEND) fs.writeSync(process.stdout.fd, LEAVE);
      else process.stdout.write(LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal is gone, so there is nothing to restore.
    }
  }

  /** Draws, unless the terminal has been given back. */
  write(output: string): void {
    if (this.#isTaken && output !== '') process.stdout.write(output);
  }

  /** Stops the whole job, as Ctrl+Z does in a shell, and goes on from here after `fg`. */
  readonly suspend = (): void => {
    if (!CAN_SUSPEND) return;
    this.leave();
    process.off('SIGTSTP', this.suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.#resume();
  };

  #resume(): void {
    // The shell has changed the mode and perhaps the size, unseen by Node.
    process.stdin.setRawMode(false);
    this.enter();
    process.kill(process.pid, 'SIGWINCH');
    this.#onRedraw();
  }
}
