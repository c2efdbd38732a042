/** Asks the terminal whether it draws characters of ambiguous width wide: it writes one, and asks where the cursor is. */
import { CURSOR_REPORT, type Key } from './keys.ts';

/** Writes such a character in the first column, and asks for the cursor's position. The first frame then covers it. */
const QUESTION = '\x1b[H■\x1b[6n';
const COLUMN_AFTER_WIDE_CHARACTER = '3';
/** After this long the terminal is taken for one that does not answer, and leaving no longer waits. */
const ANSWER_TIMEOUT_MS = 2000;

/** One question to the terminal, and its answer. Nothing waits for the answer, except leaving the full screen. */
export class WidthQuery {
  /** Resolves once no answer is on its way. If the terminal were restored sooner, the shell would get the answer. */
  settled = Promise.resolve();
  readonly #onWide: () => void;
  #state: 'unasked' | 'asked' | 'answered' = 'unasked';
  #settle = (): void => {};

  /** `onWide` is called if the terminal draws them wide, however late it says so. */
  constructor(onWide: () => void) {
    this.#onWide = onWide;
  }

  /** Returns the output that asks the question, or nothing if it has been asked. */
  ask(): string {
    if (this.#state !== 'unasked') return '';
    this.#state = 'asked';
    this.settled = new Promise((resolve) => {
      this.#settle = resolve;
      setTimeout(resolve, ANSWER_TIMEOUT_MS);
    });
    return QUESTION;
  }

  /** Takes the answer from the terminal's input, and returns the real keys. */
  takeAnswer(keys: readonly Key[]): Key[] {
    const answer = keys.find(({ name }) => name === CURSOR_REPORT);
    if (answer && this.#state === 'asked') {
      this.#state = 'answered';
      this.#settle();
      if (answer.text === COLUMN_AFTER_WIDE_CHARACTER) this.#onWide();
    }
    return keys.filter(({ name }) => name !== CURSOR_REPORT);
  }
}
