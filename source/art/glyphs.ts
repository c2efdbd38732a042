/** What the two bitmap fonts share: the format of their tables, and how a character is split into letter and accent. */

/** A character's rows of pixels from the top down. Each base-32 digit is a row, with its leftmost pixel in the highest bit. */
export interface Glyph {
  /** The accent, with the gap below it. */
  readonly above: string;
  /** The rows from the top of a capital to the baseline. */
  readonly body: string;
  /** A hook or a tail, which hangs below the baseline. */
  readonly below: string;
}

/** The most pixels that a glyph's row has. */
export const MAX_GLYPH_WIDTH = 5;

/** Parses entries that are separated by white space, and maps each one's first character to the rest. */
export function parseTable(text: string): Map<string, string> {
  return new Map(text.split(/\s+/).map((entry) => [entry.charAt(0), entry.slice(1)]));
}

/** Returns the pixels of one of a glyph's rows as the bits of a number. */
export function parseRow(digit: string): number {
  return Number.parseInt(digit, 2 ** MAX_GLYPH_WIDTH);
}

/** Maps a character to the letter, and any mark, with which it is drawn. A horn stands for the upturn of Ґ. */
const LOOKALIKES = parseTable(`АA ВB ЕE ІI КK МM НH ОO РP СC ТT ХX ҐГ\u031b ’' ‘' ʼ' ʻ' “" ”" –-`);

/**
 * Accents that are five pixels wide: grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double acute,
 * caron, horn, cedilla and ogonek.
 */
export const MARKS = parseTable(`\u0300840 \u0301240 \u03024a0 \u0303dm0 \u0304e0 \u0306he0 \u030740 \u0308a0 \u030a4a4
  \u030b5a0 \u030ca40 \u031b011 \u03274c \u032823`);
const MARKS_BELOW = '\u0327\u0328';

/** A bitmap font of capitals. */
export interface Font {
  /** A capital's height in pixels. A bitmap's further rows hang below the baseline. */
  readonly height: number;
  readonly bitmaps: ReadonlyMap<string, string>;
  /** Returns a mark's rows, placed to suit a letter's bitmap. */
  readonly findMark: (mark: string, bitmap: string) => string | undefined;
}

/** Returns the glyph of a character's capital, or `undefined` if the font lacks its letter or its accent. */
export function findGlyph({ height, bitmaps, findMark }: Font, character: string): Glyph | undefined {
  const [base = '', ...ownMarks] = character.normalize('NFD');
  const capital = bitmaps.has(base) ? base : base.toUpperCase();
  const [letter = '', mark, ...otherMarks] = (LOOKALIKES.get(capital) ?? capital) + ownMarks.join('');
  const bitmap = bitmaps.get(letter);
  if (!bitmap || otherMarks.length > 0 || ownMarks.includes('\u031b')) return undefined;
  const glyph = { above: '', body: bitmap.slice(0, height), below: bitmap.slice(height) };
  if (!mark) return glyph;
  const markRows = findMark(mark, bitmap);
  if (!markRows) return undefined;
  return MARKS_BELOW.includes(mark) ? { ...glyph, below: markRows } : { ...glyph, above: markRows };
}

/** Returns a character with `i` made a capital by the rules of its language: Turkish has a dotted İ. */
export function capitaliseI(character: string, language: string): string {
  return character === 'i' ? character.toLocaleUpperCase(language) : character;
}
