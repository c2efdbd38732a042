/** The letter that the solver asks about, in block letters. */

import type { ReactElement } from 'react';
import { canShowScale } from '../../../art/display.ts';
import { drawLetters, hasGlyph, measureLetters } from '../../../art/font.ts';
import { Art } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';
import { ROWS_WITH_BORDERED_KEYS } from './reply-keys.tsx';

interface AskedLetterProps {
  readonly letter: string;
  /** The word's language, which decides how `i` is capitalised. */
  readonly language: string;
}

/** Renders the letter in the rows that the panel has to spare, if there are enough and the font has it. */
export function AskedLetter({ letter, language }: AskedLetterProps): ReactElement | null {
  const spareRows = useAvailableSize().height - ROWS_WITH_BORDERED_KEYS;
  const character = letter === 'i' ? letter.toLocaleUpperCase(language) : letter;
  const scale = [2, 1]
    .filter(canShowScale)
    .find((candidate) => measureLetters([character], candidate).height <= spareRows);
  if (!scale || !hasGlyph(letter)) return null;
  return <Art lines={drawLetters([[character, 'accent']], scale)} />;
}
