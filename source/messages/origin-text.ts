/** Names a file that was handed in, or the place of a code in one. */
import type { Origin } from '../homework/mark-result.ts';
import { printable } from '../words/entry.ts';
import type { Translate } from './translate-type.ts';

/** Returns the file's name with any line or row, as the start of a sentence that goes on with a fault. */
export function describeOrigin(t: Translate, { file, place }: Origin): string {
  const name = printable(file);
  if (!place) return name;
  const { unit, number, sheet } = place;
  return sheet
    ? t('codePlace-sheet', { name, sheet: printable(sheet), number })
    : t(`codePlace-${unit}`, { name, number });
}
