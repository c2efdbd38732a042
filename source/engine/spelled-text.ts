/** Compares a typed word with a right spelling. Unlike in hangman, its spaces, apostrophes and hyphens count too. */
import { splitLigatures } from './answers.ts';
import { isLetter, normalizeWord, type Spelling, splitIntoCharacters } from './letters.ts';

/** A character that counts in a spelling. Two characters are the same if their keys are. */
export interface SpelledCharacter {
  readonly text: string;
  readonly key: string;
}

const APOSTROPHE = /^['`´‘’′\u02b9-\u02bf]$/;

/** The forms that Greek and Hebrew letters take at the end of a word. In hangman they equal the usual forms. */
const FINAL_FORM = /^[ςךםןףץ]/;

/** Returns a lower-case character's key. It is empty for one that does not count, such as a comma or a question mark. */
function findKey(character: string, spelling: Spelling): string {
  if (isLetter(character)) return normalizeWord(character, spelling) + (FINAL_FORM.test(character) ? '$' : '');
  if (APOSTROPHE.test(character)) return "'";
  if (/^\s$/.test(character)) return ' ';
  if (/^\p{Pd}$/u.test(character)) return '-';
  return /^\p{N}/u.test(character) ? character.normalize('NFKC') : '';
}

/** Splits text into the characters that count in its spelling, with single spaces between its words. */
export function splitSpelledText(text: string, spelling: Spelling): SpelledCharacter[] {
  // The text is lower-cased whole, because the lower case of Σ depends on its place in the word.
  const lowerCase = splitIntoCharacters(splitLigatures(text).toLocaleLowerCase(spelling.language));
  const characters = splitIntoCharacters(splitLigatures(text))
    .map((character, index) => ({ text: character, key: findKey(lowerCase[index] ?? character, spelling) }))
    .filter(({ key }) => key !== '');
  const isWordEnd = (index: number): boolean => (characters[index]?.key ?? ' ') === ' ';
  const lastIndex = characters.findLastIndex(({ key }) => key !== ' ');
  return characters.slice(0, lastIndex + 1).filter((_, index) => !(isWordEnd(index) && isWordEnd(index - 1)));
}

/** Returns whether two texts are spelt alike. Case never matters, and accents only if they are exact. */
export function isSpelledAlike(a: string, b: string, spelling: Spelling): boolean {
  const toKey = (text: string): string =>
    splitSpelledText(text, spelling)
      .map(({ key }) => key)
      .join('');
  return a === b || toKey(a) === toKey(b);
}
