/** How letters with marks are typed on a keyboard that lacks them. */

/** Letters that Unicode does not split into a plain letter and a mark. */
const UNSPLIT: Readonly<Record<string, string>> = {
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

/** Lower-case text without its accents and strokes: `bjørn` gives `bjorn`. */
export function withoutMarks(text: string): string {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '');
  return plain.replace(/[^ -~]/gu, (letter) => UNSPLIT[letter] ?? letter).normalize('NFC');
}

/** The usual ways to type lower-case text without marks: `müller` gives `muller` and `mueller`. */
export function plainSpellings(text: string): string[] {
  const withDigraphs = text.normalize('NFC').replace(/[^ -~]/gu, (letter) => DIGRAPHS[letter] ?? letter);
  return [...new Set([withoutMarks(text), withoutMarks(withDigraphs)])];
}
