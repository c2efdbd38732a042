/** A bitmap font of Latin and Cyrillic capitals and digits. A glyph is 5 by 7 pixels, or 8 high with its accent. */
import { drawPixels, type Pixels } from './canvas.ts';
import type { Line, Tone } from './line.ts';

/** A letter's size in terminal columns and rows at scale 1. The width includes the gap after it. */
export const GLYPH_SIZE = { width: 6, height: 4 } as const;

/** The character for the blank that the player is typing into. */
export const CARET = '▁';

const BITS_PER_ROW = 5;

/**
 * Parses entries that are separated by white space, and maps each one's first character to the rest. In a bitmap, each
 * base-32 digit is one row of five pixels, from the top down, with the leftmost pixel in the highest bit.
 */
function parseTable(text: string): Map<string, string> {
  return new Map(text.split(/\s+/).map((entry) => [entry.charAt(0), entry.slice(1)]));
}

const BITMAPS = parseTable(`Aehhvhhh Buhhuhhu Cehggghe Duhhhhhu Evgguggv Fvgguggg Gehgnhhe Hhhhvhhh Ie44444e J72222ic
  Khikokih Lggggggv Mhrllhhh Nhhpljhh Oehhhhhe Puhhuggg Qehhhlid Ruhhukih Sfgge11u Tv444444 Uhhhhhhe Vhhhhha4 Whhhllrh
  Xhha4ahh Yhha4444 Zv1248gv ßehhmhhm Æfkkvkkn Œfkkmkkf Øfjjlppu Ł88aco8f -000e000 '4480000 .0000004 ,0000048
  !4444404 ?eh12404 0ehhhhhe 14c4444e 2eh1248v 3v2421he 426aiv22 5vgu11he 668guhhe 7v124888 8ehhehhe 9ehhf12c
  Бvgguhhu Гvgggggg Ґ1vggggg Д6aaaavh Єehgsghe Жlle4ell Зeh161he Иhhjlphh Л799999h Пvhhhhhh Уhhhf1he Ф4ellle4 Цiiiiiv1
  Чhhhf111 Шllllllv Щlllllv1 Ъo88e99e Ыhhhpllp Ьggguhhu Эeh171he Юilltlli Яfhhf59h ▶gosusog _000000v ${CARET}00000vv`);

/** Maps a character to another one whose bitmap it uses. */
const LOOKALIKES = parseTable("АA ВB ЕE ІI КK МM НH ОO РP СC ТT ХX ’' ʼ' ʻ'");

/** Grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double acute and caron. */
const MARKS_ABOVE = parseTable(
  '\u0300840 \u0301240 \u03024a0 \u0303dm0 \u03040e0 \u0306he0 \u0307040 \u03080a0 \u030a4a4 \u030b5a0 \u030ca40',
);
/** Cedilla and ogonek. */
const MARKS_BELOW = parseTable('\u03274c \u032823');

/** Returns a character's eight rows, or `undefined` if the font lacks its letter or its accent. */
function findGlyph(character: string): string | undefined {
  const [base = '', mark, ...otherMarks] = character.normalize('NFD');
  const capital = BITMAPS.has(base) ? base : base.toUpperCase();
  const bitmap = BITMAPS.get(LOOKALIKES.get(capital) ?? capital);
  if (!bitmap || otherMarks.length > 0) return undefined;
  if (!mark) return `0${bitmap}`;
  // The letter's second and sixth rows are dropped to make room for the accent.
  const shortened = bitmap.charAt(0) + bitmap.slice(2, 5) + bitmap.charAt(6);
  const above = MARKS_ABOVE.get(mark);
  if (above) return above + shortened;
  const below = MARKS_BELOW.get(mark);
  return below ? `0${shortened}${below}` : undefined;
}

/** Returns whether the font can draw a character, including its accent. A space counts as drawable. */
export function hasGlyph(character: string): boolean {
  return character === ' ' || findGlyph(character) !== undefined;
}

/** How many times each pixel is repeated horizontally and vertically. */
export type Scale = readonly [across: number, down: number];

/** Characters, each with its tone. */
type TonedCharacters = readonly (readonly [string, Tone])[];

/** The logo's letters. The logo is the same in every language. */
export const LOGO: TonedCharacters = (['bad', 'warm', 'good', 'accent', 'cool', 'lively', 'bad'] satisfies Tone[]).map(
  (tone, index) => ['HANGMAN'.charAt(index), tone],
);

/** Returns the pixels of characters in block letters. A character that the font lacks is left blank. */
export function paintLetters(characters: TonedCharacters, [across, down]: Scale): Pixels {
  const glyphs = characters.map(([character]) => findGlyph(character) ?? '');
  const pixelAt = (x: number, y: number): Tone | undefined => {
    const index = Math.floor(x / GLYPH_SIZE.width);
    const column = x % GLYPH_SIZE.width;
    const isGap = column === BITS_PER_ROW;
    if (isGap) return undefined;
    const rowBits = Number.parseInt(glyphs[index]?.charAt(y) || '0', 2 ** BITS_PER_ROW);
    const isSet = (rowBits >> (BITS_PER_ROW - 1 - column)) & 1;
    return isSet ? characters[index]?.[1] : undefined;
  };
  const width = (characters.length * GLYPH_SIZE.width - 1) * across;
  return Array.from({ length: 2 * GLYPH_SIZE.height * down }, (_, y) =>
    Array.from({ length: width }, (_, x) => pixelAt(Math.floor(x / across), Math.floor(y / down))),
  );
}

/** Draws characters in block letters. */
export function drawLetters(characters: TonedCharacters, scale: Scale): Line[] {
  return drawPixels(paintLetters(characters, scale));
}
