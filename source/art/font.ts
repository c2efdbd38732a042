/** Block letters: Latin and Cyrillic capitals and digits of 5 by 7 pixels, with their accents, in a cell 8 pixels high. */
import { drawPixels } from './canvas.ts';
import type { Line, Tone } from './line.ts';

/** The columns that a letter takes at scale 1, with the gap after it, and its rows. */
export const GLYPH_SIZE = { width: 6, height: 4 } as const;

/** Stands for the blank that is being typed into. */
export const CARET = '▁';

/** Each row of a glyph is five bits, written as one digit in base 32. */
function parseGlyphs(text: string): Map<string, string> {
  return new Map(text.split(/\s+/).map((glyph) => [glyph.charAt(0), glyph.slice(1)]));
}

const BODIES = parseGlyphs(`Aehhvhhh Buhhuhhu Cehggghe Duhhhhhu Evgguggv Fvgguggg Gehgnhhe Hhhhvhhh Ie44444e J72222ic
  Khikokih Lggggggv Mhrllhhh Nhhpljhh Oehhhhhe Puhhuggg Qehhhlid Ruhhukih Sfgge11u Tv444444 Uhhhhhhe Vhhhhha4 Whhhllrh
  Xhha4ahh Yhha4444 Zv1248gv ßehhmhhm Æfkkvkkn Œfkkmkkf Øfjjlppu Ł88aco8f -000e000 '4480000 .0000004 ,0000048
  !4444404 ?eh12404 0ehhhhhe 14c4444e 2eh1248v 3v2421he 426aiv22 5vgu11he 668guhhe 7v124888 8ehhehhe 9ehhf12c
  Бvgguhhu Гvgggggg Ґ1vggggg Д6aaaavh Єehgsghe Жlle4ell Зeh161he Иhhjlphh Л799999h Пvhhhhhh Уhhhf1he Ф4ellle4 Цiiiiiv1
  Чhhhf111 Шllllllv Щlllllv1 Ъo88e99e Ыhhhpllp Ьggguhhu Эeh171he Юilltlli Яfhhf59h ▶gosusog _000000v ${CARET}00000vv`);

/** Pairs of a character and the one whose glyph it shares. */
const TWINS = parseGlyphs("АA ВB ЕE ІI КK МM НH ОO РP СC ТT ХX ’' ʼ' ʻ'");

/** Grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double acute and caron. */
const MARKS_ABOVE = parseGlyphs(
  '\u0300840 \u0301240 \u03024a0 \u0303dm0 \u03040e0 \u0306he0 \u0307040 \u03080a0 \u030a4a4 \u030b5a0 \u030ca40',
);
/** Cedilla and ogonek. */
const MARKS_BELOW = parseGlyphs('\u03274c \u032823');

/** A character's eight rows, if the font can draw all of it. To make room for a mark, the letter loses two rows. */
function glyphOf(character: string): string | undefined {
  const [base = '', mark, ...more] = character.normalize('NFD');
  const capital = BODIES.has(base) ? base : base.toUpperCase();
  const body = BODIES.get(TWINS.get(capital) ?? capital);
  if (!body || more.length > 0) return undefined;
  if (!mark) return `0${body}`;
  const short = body.charAt(0) + body.slice(2, 5) + body.charAt(6);
  const above = MARKS_ABOVE.get(mark);
  const below = MARKS_BELOW.get(mark);
  return above ? above + short : below && `0${short}${below}`;
}

/** Whether the font can draw a character whole, or the character is a space. */
export function hasGlyph(character: string): boolean {
  return character === ' ' || glyphOf(character) !== undefined;
}

/** How many times a pixel is repeated across, and down. */
export type Scale = readonly [across: number, down: number];

/** Characters in block letters. One that the font lacks stays empty. */
export function drawLetters(characters: readonly (readonly [string, Tone])[], [across, down]: Scale): Line[] {
  const glyphs = characters.map(([character]) => glyphOf(character) ?? '');
  const pixelAt = (x: number, y: number): Tone | undefined => {
    const at = Math.floor(x / GLYPH_SIZE.width);
    const bits = Number.parseInt(glyphs[at]?.charAt(y) || '0', 32);
    return (2 * bits) & (32 >> (x % GLYPH_SIZE.width)) ? characters[at]?.[1] : undefined;
  };
  const width = (characters.length * GLYPH_SIZE.width - 1) * across;
  return drawPixels(
    Array.from({ length: 2 * GLYPH_SIZE.height * down }, (_, y) =>
      Array.from({ length: width }, (_, x) => pixelAt(Math.floor(x / across), Math.floor(y / down))),
    ),
  );
}
