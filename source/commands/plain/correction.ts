/** Prints a correction in plain mode. */
import { drawCorrection } from '../../art/correction.ts';
import { spanText } from '../../art/line.ts';
import type { Correction } from '../../homework/correction.ts';
import { describeCorrection } from '../../messages/correction-text.ts';
import type { Translate } from '../../messages/translate-type.ts';
import { formatColumns } from '../columns.ts';
import { print } from '../output.ts';

const MAX_WIDTH = 60;

/** Prints a try above the right spelling, or in words for a screen reader. */
export function printCorrection(t: Translate, correction: Correction): void {
  if (process.env.INK_SCREEN_READER === 'true') return print(describeCorrection(t, correction));
  const rows = drawCorrection(correction, MAX_WIDTH).flatMap(({ typed, right }) => [
    [t('spelling-yours'), typed.map(spanText).join('')],
    [t('spelling-theWord'), right.map(spanText).join('')],
  ]);
  print(formatColumns(rows));
}
