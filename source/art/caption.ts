/** Draws a sentence in narrow capitals that are five pixels high, so that a clue can be read across a room. */
import { drawPixels } from './canvas.ts';
import { type Font, findGlyph, type Glyph, MARKS, MAX_GLYPH_WIDTH, parseRow, parseTable } from './glyphs.ts';
import type { Line, Tone } from './line.ts';

/** The accents for a letter that is four pixels wide, which has no middle pixel. */
const EVEN_MARKS = parseTable(`\u0300420 \u0301240 \u0302690 \u0303db0 \u0304f0 \u0306960 \u030740 \u030890 \u030a696
  \u030b5a0 \u030c960 \u032726`);
/** The ogonek and the horn, which keep to a letter's right edge. */
const RIGHT_MARKS = '\u0328\u031b';

/** Returns the width of rows whose pixels keep to the lowest bits. */
function measureRows(rows: string): number {
  return Math.max(...Array.from(rows, parseRow)).toString(2).length;
}

function findMark(mark: string, bitmap: string): string | undefined {
  const rows = MARKS.get(mark);
  if (!rows || RIGHT_MARKS.includes(mark)) return rows;
  const width = measureRows(bitmap);
  if (width % 2 === 0) return EVEN_MARKS.get(mark);
  const shift = (MAX_GLYPH_WIDTH - width) / 2;
  return Array.from(rows, (row) => (parseRow(row) >> shift).toString(2 ** MAX_GLYPH_WIDTH)).join('');
}

const FONT: Font = {
  height: 5,
  bitmaps: parseTable(`A69f99 Be9e9e C78887 De999e E74647 F74644 G78b97 H99f99 I72227 J11196 K9aca9 L44447 Mhrlhh N9db99
    O69996 Pe9e88 Q699a5 Re9ea9 S7861e T72222 U99996 Vhhha4 Whhlrh Xha4ah Yha444 Z71247 ß69a9a Æfkvkn Œfkmkf Øfjlpu
    Ł8acof 075557 126227 2e168f 3e161e 499f11 5f8e1e 668e96 7f1244 869696 969716 -00700 —00v00 '11000 "55000 „000055
    «05a50 »0a5a0 .00001 ,000012 :01001 ;010012 …0000l !11101 ?e1604 ¡10111 ¿20687 (12221 )21112 /11244 +02720 =07070
    _0000f Бf8e9e Г74444 Д6aaavh Є78e87 Жllell Зe161e Иhjlph Л75559 Пf9999 У9971e Фelle4 Цiiiiv1 Ч99711 Шllllv Щllllv1
    Ъo8e9e Ыhhtlt Ь88e9e Эe171e Юiltli Я79759`),
  findMark,
};

/** The pixels between two words, and between one line's baseline and the top of the next. */
const WORD_GAP = 4;
const LINE_GAP = 2;

/** A word's glyphs. */
type Word = readonly Glyph[];

function measureLine(words: readonly Word[]): number {
  const lettersWidth = words.flat().reduce((sum, { body, below }) => sum + measureRows(body + below) + 1, 0);
  return lettersWidth - 1 + (words.length - 1) * (WORD_GAP - 1);
}

function wrapWords(words: readonly Word[], width: number): Word[][] {
  const lines: Word[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && measureLine([...line, word]) <= width) line.push(word);
    else lines.push([word]);
  }
  return lines;
}

/** Wraps words into the fewest lines, and makes the lines as even as possible. */
function wrapEvenly(words: readonly Word[], width: number): Word[][] {
  const lines = wrapWords(words, width);
  if (lines.length === 1) return lines;
  const widest = Math.max(...lines.map(measureLine));
  const canNarrow = widest <= width && wrapWords(words, widest - 1).length === lines.length;
  return canNarrow ? wrapEvenly(words, widest - 1) : lines;
}

/** Returns a line's rows, with `#` for a pixel, and a gap below. It has room for accents only if it has any. */
function paintLine(words: readonly Word[]): string[] {
  const headroom = Math.max(...words.flat().map(({ above }) => above.length));
  const depth = Math.max(LINE_GAP, ...words.flat().map(({ below }) => below.length + 1));
  const paintRow = ({ above, body, below }: Glyph, y: number): string => {
    const bits = parseRow((above.padStart(headroom, '0') + body + below).charAt(y) || '0');
    const width = measureRows(body + below);
    return bits.toString(2).padStart(width, '0').slice(-width).replaceAll('1', '#');
  };
  return Array.from({ length: headroom + FONT.height + depth }, (_, y) =>
    words.map((word) => word.map((glyph) => paintRow(glyph, y)).join(' ')).join(' '.repeat(WORD_GAP)),
  );
}

/**
 * Draws words as centred lines of at most `width` columns, with a gap below. Each word is a list of characters. Returns
 * `undefined` if the font lacks a character, or if a word is wider than a line.
 */
export function drawCaption(
  words: readonly (readonly string[])[],
  tone: Tone,
  { width, scale }: { readonly width: number; readonly scale: number },
): Line[] | undefined {
  const glyphs = words.map((word) => word.flatMap((character) => findGlyph(FONT, character) ?? []));
  if (words.length === 0 || glyphs.flat().length < words.flat().length) return undefined;
  const maxWidth = Math.floor(width / scale);
  if (glyphs.some((word) => measureLine([word]) > maxWidth)) return undefined;
  const rows = wrapEvenly(glyphs, maxWidth).flatMap(paintLine);
  const widest = Math.max(...rows.map((row) => row.length));
  const pixels = rows.map((row) => {
    const centred = (' '.repeat(Math.floor((widest - row.length) / 2)) + row).padEnd(widest);
    return Array.from({ length: widest * scale }, (_, x) =>
      centred[Math.floor(x / scale)] === '#' ? tone : undefined,
    );
  });
  return drawPixels(pixels.flatMap((row) => Array.from({ length: scale }, () => row)));
}
