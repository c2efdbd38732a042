/** Large letters, five pixels high, for the title and for the word in a large window. */
import type { Line } from '../ui/text.ts';
import type { Tone } from '../ui/theme.ts';
import { drawPixels } from './canvas.ts';

/** Each row of a letter is five bits, written as one digit in base 32. */
const GLYPHS = new Map(
  `Aehvhh Buhuhu Cfgggf Duhhhu Evgugv Fvgugg Gfgjhf Hhhvhh Ie444e J722ic Khisih Lggggv Mhrlhh Nhpljh Oehhhe Puhugg
   Qehlid Ruhuih Sfge1u Tv4444 Uhhhhe Vhhha4 Whhlrh Xha4ah Yha444 Zv248v -00e00 '44000 _0000v`
    .split(/\s+/)
    .map((glyph) => [glyph.charAt(0), glyph.slice(1)]),
);

/** The columns that a letter takes at scale 1, with the gap after it. */
export const GLYPH_WIDTH = 6;

/** Whether the font has a character, or the character is a space. */
export function hasGlyph(character: string): boolean {
  return character === ' ' || GLYPHS.has(character.toUpperCase());
}

/** Characters in large letters. One that the font lacks stays empty. */
export function banner(characters: readonly (readonly [string, Tone])[], scale = 1): Line[] {
  const pixelAt = (x: number, y: number): Tone | undefined => {
    const [character = '', tone] = characters[Math.floor(x / GLYPH_WIDTH)] ?? [];
    const bits = Number.parseInt(GLYPHS.get(character.toUpperCase())?.charAt(y) ?? '0', 32);
    return (2 * bits) & (32 >> (x % GLYPH_WIDTH)) ? tone : undefined;
  };
  const width = (characters.length * GLYPH_WIDTH - 1) * scale;
  return drawPixels(
    Array.from({ length: 5 * scale }, (_, y) =>
      Array.from({ length: width }, (_, x) => pixelAt(Math.floor(x / scale), Math.floor(y / scale))),
    ),
  );
}
