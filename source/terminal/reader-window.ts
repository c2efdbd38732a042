/** For a screen reader Ink lays nothing out, so its frames may be wider and taller than the terminal. */
import wrapAnsi from 'wrap-ansi';
import type { Key } from './keys.ts';
import type { Size } from './painter.ts';

/** Wraps such a frame, and shows it a page at a time. */
export class ReaderWindow {
  readonly #more: () => string;
  #page = 0;

  /** `more` gives what stands below a page that is not the last. */
  constructor(more: () => string) {
    this.#more = more;
  }

  /** A key that the app has no use for may turn the page. One that it took starts again from the top. */
  follow({ name }: Key, wasTaken: boolean): void {
    if (wasTaken) this.#page = 0;
    else if (name === 'down' || name === 'pagedown') this.#page++;
    else if (name === 'up' || name === 'pageup') this.#page--;
  }

  /** The lines to show of a frame. */
  linesFor(frame: string, { columns, rows }: Size): string[] {
    const lines = wrapAnsi(frame, columns, { hard: true }).split('\n');
    const step = Math.max(1, rows - 1);
    const lastPage = Math.max(0, Math.ceil((lines.length - rows) / step));
    this.#page = Math.max(0, Math.min(lastPage, this.#page));
    const page = lines.slice(this.#page * step);
    return this.#page < lastPage ? [...page.slice(0, step), this.#more()] : page;
  }
}
