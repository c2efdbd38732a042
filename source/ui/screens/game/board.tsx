/** The panel of a round in progress: clue, message, lives, misses and keyboard. */
import { useIsScreenReaderEnabled } from 'ink';
import type { ReactElement } from 'react';
import type { View } from '../../../engine/view.ts';
import { describePossible } from '../../../game/narration.ts';
import { capitalised } from '../../../messages/en/grammar.ts';
import { keyboardLines } from '../../components/keyboard.ts';
import { Lines } from '../../components/lines.tsx';
import type { Body } from '../../components/screen.tsx';
import { useApp } from '../../context.ts';
import { clamp, flow, type Line, reserve, stack, wrap } from '../../text.ts';
import type { Tone } from '../../theme.ts';

/** What the last key did. */
export interface Message {
  readonly text: string;
  readonly tone: Tone;
}

const MAX_HEARTS = 12;

/** The lives as hearts, or as figures where hearts would not do. */
export function livesLine({ unit, left, total }: Pick<View, 'unit' | 'left' | 'total'>, isRead: boolean): Line {
  const label = [`${capitalised(unit)}  `.padEnd(8), 'faint'] as const;
  if (unit === 'guesses' || total > MAX_HEARTS || isRead) return [label, [`${left} of ${total} left`, 'strong']];
  return [label, ['♥ '.repeat(left), 'bad'], ['♡ '.repeat(total - left), 'faint']];
}

/** The clue, or against an evil host the words still possible. */
export function clueLines(view: View, width: number): Line[] {
  if (view.rules === 'evil') return wrap(describePossible(view), width, 'lively');
  return view.clue === null ? [] : wrap(`Clue: ${view.clue}`, width);
}

/** Draws the panel. When room is short the keyboard goes, then the gaps, then the end of the clue. */
export function Board({
  view,
  message,
  room,
}: {
  readonly view: View;
  readonly message: Message;
  readonly room: Body;
}): ReactElement {
  const { width, height } = room;
  const { size } = useApp();
  const isRead = useIsScreenReaderEnabled();
  const misses = [...view.missed, ...view.wrongWords].map((miss): Line => [[miss, 'bad']]);
  const missed: Line[] = flow([[['Missed ', 'faint']], ...misses], width, 1);
  const status = [livesLine(view, isRead), ...clamp(missed, height > 4 ? 2 : 1)];
  const said = clamp(wrap(message.text, width, message.tone), height - status.length);
  const isRoomy = height >= 12;
  const hint = view.hasClue && isRoomy ? wrap('Need a clue? Press Tab.', width, 'faint') : [];
  const full = clueLines(view, width);
  const clue = clamp(full.length > 0 ? full : hint, height - status.length - said.length);
  const blocks = [isRoomy && clue.length > 0 ? reserve(clue, 2) : clue, reserve(said, isRoomy ? 2 : 1), status];
  const hasKeyboard = !isRead && size.columns >= 56 && size.rows >= 14;
  const keyboard = hasKeyboard ? keyboardLines(view, width, height - blocks.flat().length - 1) : [];
  const gaps = stack([...blocks, keyboard], height);
  const lines = gaps.length > blocks.flat().length + keyboard.length ? gaps : stack([blocks.flat(), keyboard], height);
  return <Lines width={width} lines={lines.slice(0, height)} />;
}
