/** The on-screen keyboard. A hit stands in brackets and a miss becomes a dot, so colour is never the only sign. */
import type { View } from '../../engine/view.ts';
import { type Line, type Span, widthOf } from '../text.ts';

const KEY_WIDTH = 3;
const CAP_WIDTH = 5;
const MAX_EXTRA_KEYS = 12;

/** The keyboard's lines, with a cap around each key if there is room; none if even the small one does not fit. */
export function keyboardLines({ alphabet, hits, missed }: View, width: number, height: number): Line[] {
  const extra = alphabet.special.filter((letter) => !alphabet.rows.flat().includes(letter));
  const rows = extra.length > 0 && extra.length <= MAX_EXTRA_KEYS ? [...alphabet.rows, extra] : alphabet.rows;
  const face = (letter: string): Span =>
    hits.includes(letter) ? [`[${letter}]`, 'good'] : missed.includes(letter) ? [' · ', 'faint'] : ` ${letter} `;
  const fits = (lines: readonly Line[]): boolean =>
    lines.length <= height && lines.every((line) => widthOf(line) <= width);

  const capped = rows.flatMap((row, at): Line[] => {
    const indent = ' '.repeat((at * (CAP_WIDTH - 1)) / 2);
    const edge = (cap: string): Line => [indent, [cap.repeat(row.length), 'faint']];
    const faces = row.flatMap((letter, place): Span[] => [[place === 0 ? '│' : '││', 'faint'], face(letter)]);
    return [edge('╭───╮'), [indent, ...faces, ['│', 'faint']], edge('╰───╯')];
  });
  if (width >= 60 && fits(capped)) return capped;
  const small = rows.map((row, at): Line => [' '.repeat(Math.min(at, KEY_WIDTH)), ...row.map(face)]);
  return fits(small) ? small : [];
}
