/** A substitute for Ink's standard input. */
import { EventEmitter } from 'node:events';

/** Delivers text to Ink synchronously and in one chunk. It ignores Ink's attempts to set the terminal's mode. */
export class InkInput extends EventEmitter {
  readonly isTTY = true;
  #text: string | null = null;

  /** Sends text to the components that listen to Ink's input. */
  send(text: string): void {
    this.#text = text;
    this.emit('readable');
  }

  read(): string | null {
    const text = this.#text;
    this.#text = null;
    return text;
  }

  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}
