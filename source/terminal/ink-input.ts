/** The stand-in for Ink's standard input. */
import { EventEmitter } from 'node:events';

/** Gives Ink only what is sent here, at once and in one piece. The real terminal's mode is not Ink's to set. */
export class InkInput extends EventEmitter {
  readonly isTTY = true;
  #text: string | null = null;

  /** Hands text to the component that has Ink's focus. */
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
