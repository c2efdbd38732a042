/** The word as lines: spaced letters and blanks, broken between its words. */
import type { Pattern } from '../../engine/view.ts';
import { flow, type Line, type Span } from '../text.ts';
import type { Tone } from '../theme.ts';

/** A pattern's lines. Where `answer` is given, it fills the blanks in a tone of their own. */
export function wordLines(
  pattern: Pattern,
  width: number,
  tone: Tone = 'strong',
  answer: readonly string[] = [],
): Line[] {
  const words: Line[][] = [[]];
  pattern.forEach((cell, at) => {
    const span: Span = cell === null ? [answer[at] ?? '_', answer[at] ? 'bad' : 'plain'] : [cell, tone];
    if (cell === ' ') words.push([]);
    else words.at(-1)?.push([span]);
  });
  return flow(
    words.flatMap((cells) => flow(cells, width, 1)),
    width,
    3,
  );
}

/** A pattern as a screen reader should say it. */
export function spokenWord(pattern: Pattern): string {
  return `Word: ${pattern.map((cell) => (cell === null ? 'blank' : cell === ' ' ? 'space' : cell)).join(' ')}`;
}
