/** Splits a phrase, or its board, into words at every cell that is not a letter. */
import { isLetter, splitIntoCharacters } from '../letters.ts';
import type { Pattern } from '../view.ts';

/** Returns the cells of each word of a board. */
export function splitPatternIntoWords(pattern: Pattern): Pattern[] {
  const words: (string | null)[][] = [[]];
  for (const cell of pattern) {
    if (cell === null || isLetter(cell)) words.at(-1)?.push(cell);
    else words.push([]);
  }
  return words.filter(({ length }) => length > 0);
}

/** Returns the words of a text. */
export function splitIntoWords(text: string): string[] {
  return splitPatternIntoWords(splitIntoCharacters(text)).map((characters) => characters.join(''));
}
