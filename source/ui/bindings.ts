/** Key bindings. One record drives the dispatch, the footer and the help. */
import type { Translate } from '../messages/translate-type.ts';
import { toLatinLookAlike, toLatinOnSameKey } from '../terminal/keyboard-layouts.ts';
import type { Key } from '../terminal/keys.ts';
import type { PasteTest } from '../terminal/unmarked-paste.ts';

export interface Binding {
  /** Key names or characters. `text` takes any character, and `typed` any but Space and the help's `?`. */
  readonly keys: readonly string[];
  /** The keys as they are shown, or their name in the catalogue, and what they do. Without these it is not shown. */
  readonly label?: string;
  readonly description?: string;
  /** Whether it is left out of the footer. */
  readonly isHelpOnly?: boolean;
  /** For `paste`: which runs of keys it takes too, where the terminal does not mark a paste. */
  readonly unmarkedPasteTest?: PasteTest;
  readonly run: (key: Key) => Promise<void> | void;
}

/** Bindings in order of importance. `false` stands for one that does not work now. */
export type Bindings = readonly (Binding | false)[];

/** A key and what it does, as the footer and the help show them. */
export type KeyHint = readonly [key: string, action: string];

/** The labels that are translated. Any other, such as a letter, is shown as it is. */
const TRANSLATED_KEYS = ['enter', 'escape', 'tab', 'space', 'backspace', 'right', 'pages'] as const;

/** A binding of one key. */
export function bindKey(key: string, action: string, run: Binding['run']): Binding {
  return { keys: [key], label: key === ' ' ? 'space' : key, description: action, run };
}

/** ← and →, as steps of -1 and 1. */
export function bindLeftRight(action: string, step: (by: number) => void): Binding {
  return {
    keys: ['left', 'right'],
    label: '←→',
    description: action,
    run: ({ name }) => step(name === 'left' ? -1 : 1),
  };
}

/** The binding that moves through rows. `move` gets a step, which for Home and End is endless. */
export function bindUpDown(action: string, page: number, move: (step: number) => void): Binding {
  const steps = new Map(
    Object.entries({ up: -1, k: -1, down: 1, j: 1, pageup: -page, pagedown: page, home: -Infinity, end: Infinity }),
  );
  const run = ({ name, text }: Key): void => move(steps.get(toLatinOnSameKey(text) || name) ?? 0);
  return { keys: [...steps.keys()], label: '↑↓', description: action, run };
}

/** How many lines of text there are. A lone Latin letter after Enter is more likely a command. */
export function countLines(text: string): number {
  return text.split(/[\r\n]/).filter((line) => /\S\S|[^\0-~]/.test(line)).length;
}

/** For a screen on which a word, Enter and its clue could be typed ahead: a paste has more lines than that. */
export const MULTILINE_PASTE_TEST: PasteTest = { isPaste: (text) => countLines(text) > 2 };

/**
 * The first binding that takes a key. Caps Lock makes no difference. A letter that nothing takes stands for the Latin
 * one on its key, or else for the one that it looks like, so commands work whatever the keyboard's layout.
 */
export function findBinding(bindings: Bindings, { name, text }: Key): Binding | undefined {
  const taking = (names: readonly (string | false | undefined)[]): Binding | undefined =>
    bindings.find((binding): binding is Binding => binding && binding.keys.some((key) => names.includes(key)));
  if (name !== 'text') return taking([name]);
  const own = taking([name, text.toLowerCase(), text !== '?' && text !== ' ' && 'typed']);
  return own ?? taking([toLatinOnSameKey(text)]) ?? taking([toLatinLookAlike(text)]);
}

/** The hints of those bindings that are shown. */
export function toKeyHints(t: Translate, bindings: readonly Binding[]): KeyHint[] {
  return bindings.flatMap(({ label, description: action = '' }) => {
    const name = TRANSLATED_KEYS.find((key) => key === label);
    return label ? [[name ? t(`keys-${name}`) : label, action] as const] : [];
  });
}
