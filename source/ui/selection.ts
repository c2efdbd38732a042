/** The selected row of a list, the keys that move it, and the rows in view. */
import { useState } from 'react';
import type { Binding } from './bindings.ts';
import { useApp } from './context.ts';
import { type Line, type Span, textOf } from './text.ts';

export interface Selection {
  readonly index: number;
  readonly select: (index: number) => void;
  readonly binding: Binding;
}

const SHORT_LIST = 12;

/** The binding that moves through rows. `move` gets a step, which for Home and End is endless. */
export function moveBinding(action: string, rows: number, move: (step: number, isSingle: boolean) => void): Binding {
  const page = Math.max(5, rows - 8);
  const steps = new Map(
    Object.entries({ up: -1, k: -1, down: 1, j: 1, pageup: -page, pagedown: page, home: -Infinity, end: Infinity }),
  );
  const run: Binding['run'] = ({ name, text }) => {
    const step = steps.get(text.toLowerCase() || name) ?? 0;
    move(step, Math.abs(step) === 1);
  };
  return { keys: [...steps.keys()], label: '↑↓', action, run };
}

/** A selection among `count` rows. In a short list, it goes round from one end to the other. */
export function useSelection(count: number, first = 0): Selection {
  const [chosen, select] = useState(first);
  const within = (index: number): number => Math.max(0, Math.min(count - 1, index));
  const index = within(chosen);
  const binding = moveBinding('move', useApp().size.rows, (step, isSingle) =>
    select(isSingle && count > 0 && count <= SHORT_LIST ? (index + step + count) % count : within(index + step)),
  );
  return { index, select, binding };
}

/** The page of a list that holds the selected row, which is marked. Only rows in view are made. */
export function listLines(count: number, index: number, height: number, rowAt: (at: number) => Line): Line[] {
  const room = Math.max(1, height);
  // Turning pages repaints two rows a key, where scrolling would repaint them all.
  const first = Math.max(0, Math.min(index - (index % room), count - room));
  return Array.from({ length: Math.min(room, count) }, (_, offset) => {
    const [label = '', ...rest] = rowAt(first + offset);
    const marked: Span = [`❯ ${textOf(label)}`, 'accent'];
    return first + offset === index ? [marked, ...rest] : ['  ', label, ...rest];
  });
}
