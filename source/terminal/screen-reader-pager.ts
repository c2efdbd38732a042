/** In screen reader mode Ink does no layout, so a frame may be wider and taller than the terminal. */
import { wrapToWidth } from '../art/text-width.ts';
import type { Key } from './keys.ts';
import type { Size } from './painter.ts';

/** Wraps a screen reader's frame to the window's width, and shows it one page at a time. */
export class ScreenReaderPager {
  readonly #getMoreLabel: () => string;
  #page = 0;

  /** `getMoreLabel` returns the line to show below every page but the last. */
  constructor(getMoreLabel: () => string) {
    this.#getMoreLabel = getMoreLabel;
  }

  /** Goes back to the first page if the app handled the key. Otherwise the arrow and page keys turn the page. */
  handleKey({ name }: Key, wasHandled: boolean): void {
    if (wasHandled) this.#page = 0;
    else if (name === 'down' || name === 'pagedown') this.#page++;
    else if (name === 'up' || name === 'pageup') this.#page--;
  }

  /** Returns the lines of the frame's current page. */
  getVisibleLines(frame: string, { columns, rows }: Size): string[] {
    const lines = wrapToWidth(frame, columns);
    const linesPerPage = Math.max(1, rows - 1);
    const lastPage = Math.max(0, Math.ceil((lines.length - rows) / linesPerPage));
    this.#page = Math.max(0, Math.min(lastPage, this.#page));
    const remaining = lines.slice(this.#page * linesPerPage);
    return this.#page < lastPage ? [...remaining.slice(0, linesPerPage), this.#getMoreLabel()] : remaining;
  }
}
