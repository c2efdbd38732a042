/** Key bindings. The same `Binding` records are used to dispatch keys and to render the footer and the help. */
import type { Translate } from '../messages/translate-type.ts';
import { toLatinLookAlike, toLatinOnSameKey } from '../terminal/keyboard-layouts.ts';
import type { Key } from '../terminal/keys.ts';
import type { PasteTest } from '../terminal/unmarked-paste.ts';

/** One or more keys, the handler that they run, and how they are described to the player. */
export interface Binding {
  /**
   * Key names or characters. `text` matches any character. `typed` matches any character except Space and `?`, which
   * opens the help.
   */
  readonly keys: readonly string[];
  /** The keys as they are displayed, or one of `TRANSLATED_KEYS`. A binding without a label is not displayed. */
  readonly label?: string;
  /** What the keys do, displayed after the label. */
  readonly description?: string;
  /** Whether the binding is listed only in the help, and not in the footer. */
  readonly isHelpOnly?: boolean;
  /** For a `paste` binding: detects a paste in a burst of keys, on terminals that do not mark pastes. */
  readonly unmarkedPasteTest?: PasteTest;
  readonly run: (key: Key) => Promise<void> | void;
}

/** Bindings in order of priority. A `false` entry is skipped, which allows `condition && binding`. */
export type Bindings = readonly (Binding | false)[];

/** A key's label and description, as displayed in the footer and the help. */
export type KeyHint = readonly [key: string, description: string];

/** The labels that have a translation. Any other label, such as a letter, is displayed unchanged. */
const TRANSLATED_KEYS = ['enter', 'escape', 'tab', 'space', 'backspace', 'right', 'pages'] as const;

/** Creates a binding for a single key. */
export function bindKey(key: string, description: string, run: Binding['run']): Binding {
  return { keys: [key], label: key === ' ' ? 'space' : key, description, run };
}

/** Creates a binding for ← and →, which call `onStep` with -1 and 1. */
export function bindLeftRight(description: string, onStep: (step: number) => void): Binding {
  return { keys: ['left', 'right'], label: '←→', description, run: ({ name }) => onStep(name === 'left' ? -1 : 1) };
}

/**
 * Creates a binding for the keys that move through rows. `onMove` gets the signed number of rows to move, which is
 * infinite for Home and End.
 */
export function bindUpDown(description: string, pageSize: number, onMove: (step: number) => void): Binding {
  const steps = new Map(
    Object.entries({
      up: -1,
      k: -1,
      down: 1,
      j: 1,
      pageup: -pageSize,
      pagedown: pageSize,
      home: -Infinity,
      end: Infinity,
    }),
  );
  const run = ({ name, text }: Key): void => onMove(steps.get(toLatinOnSameKey(text) || name) ?? 0);
  return { keys: [...steps.keys()], label: '↑↓', description, run };
}

/**
 * Counts the lines that contain text. A line with a single ASCII character is ignored, because it is more likely a
 * command typed after Enter.
 */
export function countLines(text: string): number {
  return text.split(/[\r\n]/).filter((line) => /\S\S|[^\0-~]/.test(line)).length;
}

/**
 * Treats three or more lines as a paste. Two are not enough, since a fast typist may enter a word, Enter and a clue.
 */
export const MULTILINE_PASTE_TEST: PasteTest = { isPaste: (text) => countLines(text) > 2 };

/**
 * Returns the first binding that matches a key, ignoring case. An unbound letter falls back to the Latin letter on the
 * same physical key, and then to the Latin letter that it resembles, so commands work on any keyboard layout.
 */
export function findBinding(bindings: Bindings, { name, text }: Key): Binding | undefined {
  const findByNames = (names: readonly (string | false | undefined)[]): Binding | undefined =>
    bindings.find((binding): binding is Binding => binding && binding.keys.some((key) => names.includes(key)));
  if (name !== 'text') return findByNames([name]);
  const isTyped = text !== '?' && text !== ' ';
  const directMatch = findByNames([name, text.toLowerCase(), isTyped && 'typed']);
  return directMatch ?? findByNames([toLatinOnSameKey(text)]) ?? findByNames([toLatinLookAlike(text)]);
}

/** Returns a hint for each binding that has a label. */
export function toKeyHints(t: Translate, bindings: readonly Binding[]): KeyHint[] {
  return bindings.flatMap(({ label, description = '' }): KeyHint[] => {
    if (!label) return [];
    const keyName = TRANSLATED_KEYS.find((key) => key === label);
    return [[keyName ? t(`keys-${keyName}`) : label, description]];
  });
}
