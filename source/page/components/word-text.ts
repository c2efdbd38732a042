/** How the assignment's words are written. */

const RIGHT_TO_LEFT = /[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}]/u;
/** The scripts whose letters look the same when they stand alone on a tile. */
const SEPARATE_LETTERS = /^[\P{L}\p{scx=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Hebr}\p{sc=Hani}\p{scx=Hira}\p{scx=Kana}]*$/u;

/** Returns the direction in which a text runs. */
export function findDirection(text: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
}

/** Returns whether a text must be shown whole to be read, because its letters join or form syllables. */
export function hasJoinedLetters(text: string): boolean {
  return !SEPARATE_LETTERS.test(text);
}
