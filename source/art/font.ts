/** The block letters: Latin and Cyrillic capitals and digits of 5 by 7 pixels, which are drawn at any whole scale. */
import { drawPixels, type Pixels } from './canvas.ts';
import { type Font, findGlyph, type Glyph, MARKS, MAX_GLYPH_WIDTH, parseRow, parseTable } from './glyphs.ts';
import type { Line, Tone } from './line.ts';

/** A letter's size in terminal columns and rows at scale 1, with the gap after it and without a hook below it. */
export const GLYPH_SIZE = { width: 6, height: 4 } as const;

const FONT: Font = {
  height: 7,
  bitmaps: parseTable(`Aehhvhhh Buhhuhhu Cehggghe Duhhhhhu Evgguggv Fvgguggg Gehgnhhe Hhhhvhhh Ie44444e J72222ic
    Khikokih Lggggggv Mhrllhhh Nhhpljhh Oehhhhhe Puhhuggg Qehhhlid Ruhhukih Sfgge11u Tv444444 Uhhhhhhe Vhhhhha4 Whhhllrh
    Xhha4ahh Yhha4444 Zv1248gv ßciikihm Æfkkvkkn Œfkkmkkf Øfjjlppu Ł88aco8f -000e000 '4480000 .0000004 ,000000448
    !4444404 ?eh12404 0ehhhhhe 14c4444e 2eh1248v 3v2421he 426aiv22 5vgu11he 668guhhe 7v124888 8ehhehhe 9ehhf12c
    Бvgguhhu Гvgggggg Д6aaaaavhh Єehgsghe Жlle4ell Зeh161he Иhhjlphh Л799999h Пvhhhhhh Уhhhf1he Ф4ellle4 Цiiiiiiv11
    Чhhhf111 Шllllllv Щllllllv11 Ъo88e99e Ыhhhtllt Ьggguhhu Эeh171he Юilltlli Яfhhf59h ▶gosusog _000000v`),
  findMark: (mark) => MARKS.get(mark),
};

/** Returns whether the font can draw a character, including its accent. A space counts as drawable. */
export function hasGlyph(character: string): boolean {
  return character === ' ' || findGlyph(FONT, character) !== undefined;
}

/** How accents and hooks are drawn. */
interface MarkOptions {
  /** The pixels above a capital. By default there are as many as its strokes are thick. */
  readonly headroom?: number;
  /** The height in pixels of which every bar is a multiple. */
  readonly thinnestBar?: number;
}

/** Returns half of a height in pixels, rounded up to a multiple of the thinnest bar. */
function halveHeight(pixels: number, thinnestBar: number): number {
  return Math.ceil(pixels / 2 / thinnestBar) * thinnestBar;
}

/** Returns how many terminal rows a hook takes below the baseline. */
export function countHookRows(scale: number, thinnestBar = 1): number {
  return halveHeight(scale, thinnestBar);
}

/** Returns the size of characters in block letters, in terminal columns and rows. */
export function measureLetters(characters: readonly string[], scale: number): { width: number; height: number } {
  const hasHook = characters.some((character) => findGlyph(FONT, character)?.below);
  return {
    width: (characters.length * GLYPH_SIZE.width - 1) * scale,
    height: GLYPH_SIZE.height * scale + (hasHook ? countHookRows(scale) : 0),
  };
}

/** Returns a glyph's rows at a scale. If its accent needs more than `headroom` pixels, the letter is shortened. */
function stretchGlyph(
  { above, body, below }: Glyph,
  scale: number,
  { headroom, thinnestBar }: Required<MarkOptions>,
): string {
  // The strokes of an accent or a hook are lighter than the letter's.
  const stretchMark = (rows: string): string =>
    Array.from(rows, (row) => row.repeat(halveHeight(scale, thinnestBar))).join('');
  // A dot has one row above its gap, and stays square.
  const accent = above.length === 2 ? above.charAt(0).repeat(scale) + stretchMark('0') : stretchMark(above);
  const excess = Math.max(0, accent.length - headroom);
  // The second and sixth rows give way, because no letter has a bar in them.
  const firstCut = halveHeight(excess, thinnestBar);
  const cuts = [0, firstCut, 0, 0, 0, excess - firstCut, 0];
  const letter = cuts.map((cut, row) => body.charAt(row).repeat(scale - cut)).join('');
  return accent.padStart(headroom, '0') + letter + stretchMark(below);
}

/** Characters, each with its tone. */
type TonedCharacters = readonly (readonly [string, Tone])[];

/** The logo's letters. The logo is the same in every language. */
export const LOGO: TonedCharacters = (['bad', 'warm', 'good', 'accent', 'cool', 'lively', 'bad'] satisfies Tone[]).map(
  (tone, index) => ['HANGMAN'.charAt(index), tone],
);

/**
 * Returns the pixels of characters in block letters. Rows for hooks are added only if a letter has one.
 * A character that the font lacks is left blank.
 */
export function paintLetters(characters: TonedCharacters, scale: number, options: MarkOptions = {}): Pixels {
  const { headroom = scale, thinnestBar = 1 } = options;
  const glyphs = characters.map(([character]) => {
    const glyph = findGlyph(FONT, character);
    return glyph ? Array.from(stretchGlyph(glyph, scale, { headroom, thinnestBar }), parseRow) : [];
  });
  const pixelAt = (x: number, y: number): Tone | undefined => {
    const index = Math.floor(x / GLYPH_SIZE.width);
    const column = x % GLYPH_SIZE.width;
    const isSet = column < MAX_GLYPH_WIDTH && ((glyphs[index]?.[y] ?? 0) >> (MAX_GLYPH_WIDTH - 1 - column)) & 1;
    return isSet ? characters[index]?.[1] : undefined;
  };
  const width = (characters.length * GLYPH_SIZE.width - 1) * scale;
  const height = Math.max(headroom + FONT.height * scale, ...glyphs.map((rows) => rows.length));
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => pixelAt(Math.floor(x / scale), y)),
  );
}

/** Draws characters in block letters. */
export function drawLetters(characters: TonedCharacters, scale: number, options?: MarkOptions): Line[] {
  return drawPixels(paintLetters(characters, scale, options));
}
