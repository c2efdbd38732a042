/** Converts letters with diacritics to the spellings that people use on a keyboard without them. */

/** Replacements for the letters that Unicode does not decompose into a base letter and a mark. */
const UNDECOMPOSABLE: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** Letters that are usually written as two where their mark is not available. */
const DIGRAPHS: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa', đ: 'dj' };

/** Removes the accents and strokes from lower-case text: `bjørn` gives `bjorn`. */
export function withoutMarks(text: string): string {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '');
  return plain.replace(/[^ -~]/gu, (letter) => UNDECOMPOSABLE[letter] ?? letter).normalize('NFC');
}

/** Returns the usual ways to type lower-case text without marks: `müller` gives `muller` and `mueller`. */
export function plainSpellings(text: string): string[] {
  const withDigraphs = text.normalize('NFC').replace(/[^ -~]/gu, (letter) => DIGRAPHS[letter] ?? letter);
  return [...new Set([withoutMarks(text), withoutMarks(withDigraphs)])];
}
