/** The symbols for a word's marks. They differ in shape, so that they can be read without colour. */
import type { ReactElement } from 'react';
import type { Line, Span } from '../../art/line.ts';
import type { Mark } from '../../homework/word-mark.ts';
import { useAvailableSize } from '../layout.ts';
import { Art } from './text.tsx';

export const MARK_SYMBOLS: Readonly<Record<Mark | 'unplayed', Span>> = {
  won: ['✓', 'good'],
  hard: ['~', 'warm'],
  misspelt: ['≠', 'lively'],
  lost: ['✗', 'bad'],
  unplayed: ['·', 'faint'],
};

const CURRENT_SYMBOL: Span = ['?', 'accent'];

interface MarkTrailProps {
  /** The marks of the words that have been played. */
  readonly marks: readonly Mark[];
  readonly total: number;
  /** The index of the word that is being played, if one is. */
  readonly currentIndex?: number;
}

/** Renders a symbol for each word of a series, or for as many around the latest as fit. */
export function MarkTrail({ marks, total, currentIndex }: MarkTrailProps): ReactElement {
  const count = Math.min(total, Math.floor(useAvailableSize().width / 2));
  const start = Math.max(0, Math.min(total - count, (currentIndex ?? marks.length) - Math.floor(count / 2)));
  const line: Line = Array.from({ length: count }, (_, offset) => start + offset).flatMap((index) => [
    index > start ? ' ' : '',
    index === currentIndex ? CURRENT_SYMBOL : MARK_SYMBOLS[marks[index] ?? 'unplayed'],
  ]);
  return <Art lines={[line]} />;
}
