/** Draws a clue in large letters, for a window that may be on a projector. */
import { useMemo } from 'react';
import { drawCaption } from '../../art/caption.ts';
import { canShowScale } from '../../art/display.ts';
import { capitaliseI } from '../../art/glyphs.ts';
import type { Line } from '../../art/line.ts';
import { useAvailableSize, useLayout } from '../layout.ts';
import { splitGraphemes } from '../text.ts';

/** The scales to try, each with the least height of its window. */
const SCALES = [
  { scale: 2, windowRows: 60 },
  { scale: 1, windowRows: 0 },
];
/** The most of the window's height that a clue may take. */
const MAX_SHARE_OF_HEIGHT = 1 / 3;

function drawClue(clue: string, language: string, width: number, rows: number): Line[] | undefined {
  // A clue need not be in its word's language, but one with a dotless ı also has a dotted capital İ.
  const clueLanguage = clue.includes('ı') ? 'tr' : language;
  const words = (clue.match(/\S+/g) ?? []).map((word) =>
    splitGraphemes(word).map((character) => capitaliseI(character, clueLanguage)),
  );
  return SCALES.filter(({ scale, windowRows }) => rows >= windowRows && canShowScale(scale))
    .map(({ scale }) => drawCaption(words, 'accent', { width, scale }))
    .find((lines) => lines && lines.length <= rows * MAX_SHARE_OF_HEIGHT);
}

/**
 * Returns the whole clue in large letters, with a gap below it. Returns `undefined` if the window is not large, the clue
 * is too long or the font lacks one of its characters, and for a screen reader. `language` is that of the word.
 */
export function useLargeClue(clue: string | null, language: string): readonly Line[] | undefined {
  const { width } = useAvailableSize();
  const { rows, isLarge, isScreenReader } = useLayout();
  const text = isLarge && !isScreenReader ? clue : null;
  return useMemo(() => (text ? drawClue(text, language, width, rows) : undefined), [text, language, width, rows]);
}
