/** Formats a board for the review's sentences and its table. */
import { stringWidth } from '../../../art/text-width.ts';
import type { Pattern } from '../../../engine/view.ts';

const NO_BREAK_SPACE = '\u00a0';
/** Stands between the words of a phrase. Unlike a wider space, it stays visible in a sentence and at a line's end. */
const WORD_GAP = '/';

/**
 * Formats a board so that its blanks can be counted: `_ e a _ / _ u _`. Wrapping to `width` does not break it. If it is
 * too long for that, with room for a comma, it may break after a gap.
 */
export function quoteBoard(pattern: Pattern, width: number): string {
  const cells = pattern.map((cell) => (cell === ' ' ? WORD_GAP : (cell ?? '_')));
  const unbroken = cells.join(NO_BREAK_SPACE);
  return stringWidth(unbroken) < width ? unbroken : unbroken.replaceAll(WORD_GAP + NO_BREAK_SPACE, `${WORD_GAP} `);
}
