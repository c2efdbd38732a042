/** Key bindings. One record drives the dispatch, the footer and the help. */
import type { Key } from '../terminal/keys.ts';

export interface Binding {
  /** Key names or characters. `text` takes any character, and `typed` any but the help's `?`. */
  readonly keys: readonly string[];
  /** The keys as the footer names them, and what they do. A binding without these is not shown. */
  readonly label?: string;
  readonly action?: string;
  readonly run: (key: Key) => Promise<void> | void;
}

/** Bindings in order of importance. `false` stands for one that does not work now. */
export type Bindings = readonly (Binding | false)[];

const LABELS: Readonly<Record<string, string>> = { enter: 'Enter', escape: 'Esc', tab: 'Tab', ' ': 'Space' };

/** A binding of one key. */
export function on(key: string, action: string, run: Binding['run']): Binding {
  return { keys: [key], label: LABELS[key] ?? key, action, run };
}

/** ← and →, as steps of -1 and 1. */
export function sideways(action: string, step: (by: number) => void): Binding {
  return { keys: ['left', 'right'], label: '←→', action, run: ({ name }) => step(name === 'left' ? -1 : 1) };
}

/** The first binding that takes a key. Caps Lock makes no difference. */
export function bindingFor(bindings: Bindings, { name, text }: Key): Binding | undefined {
  const names = name === 'text' ? [name, text.toLowerCase(), text !== '?' && 'typed'] : [name];
  return bindings.find((binding): binding is Binding => binding && binding.keys.some((key) => names.includes(key)));
}
