/** The block letters of a word, and the narrow letters of a large clue. */
import { describe, expect, test } from 'vitest';
import { countBlockRows, drawBlockCell, listBlockSizes } from '../../source/art/block-word.ts';
import { drawCaption } from '../../source/art/caption.ts';
import { drawLetters, hasGlyph, measureLetters, paintLetters } from '../../source/art/font.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { builtInLanguages } from '../../source/storage/languages.ts';
import { A_TO_Z } from '../drivers/rounds.ts';

const ALPHABETS = [
  [...A_TO_Z, ...'áàâäãåçéèêëíìîïñóòôöõúùûüÿßæœøłąćęńśźżčěřšžőűğşİ'.split('')],
  'абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя'.split(''),
];

const print = (lines) => lines.map((line) => line.map(([text]) => text).join(''));
const captionOf = (text, width) => {
  const words = text.split(' ').map((word) => word.split(''));
  return drawCaption(words, 'plain', { width, scale: 1 });
};

describe.each(listBlockSizes())('at scale $scale with $accentRows rows for accents', (size) => {
  const draw = (text, isMarked = false) => drawBlockCell({ text, isMarked }, size);

  test('each letter has a shape of its own, accent and all', () => {
    for (const letters of ALPHABETS) {
      expect(letters.filter((letter) => !hasGlyph(letter))).toEqual([]);
      expect(new Set(letters.map((letter) => draw(letter).join())).size).toBe(letters.length);
    }
  });

  test('a letter with a hook is the whole plain letter, with all of the hook below the line', () => {
    const baseline = draw('e').findLastIndex((row) => row.trim() !== '') + 1;
    for (const [hooked, plain] of ['şs', 'çc', 'ąa', 'ęe', 'щш']) {
      expect(draw(hooked).slice(0, baseline)).toEqual(draw(plain).slice(0, baseline));
      expect(draw(hooked)[baseline].trim()).not.toBe('');
      expect(drawLetters([[hooked, 'plain']], size.scale).length + size.accentRows).toBe(countBlockRows(size));
    }
  });

  test('uprights are as thick as bars', () => {
    const rows = paintLetters([['l', 'plain']], size.scale).map((row) => row.filter(Boolean).length);
    expect(rows.filter((width) => width === 5 * size.scale)).toHaveLength(size.scale);
    expect(rows.filter((width) => width === size.scale)).toHaveLength(6 * size.scale);
  });

  test('a blank has nothing of a letter, a space is empty, and a mark needs no colour', () => {
    expect(draw('_').join('')).toMatch(/^[ ╭─╮│╰╯]+$/);
    expect(draw(' ').join('').trim()).toBe('');
    for (const text of '_eę') expect(draw(text, true)).not.toEqual(draw(text));
  });
});

test('with a row for accents, a letter keeps its height below one', () => {
  const draw = (text) => drawBlockCell({ text, isMarked: false }, { scale: 1, accentRows: 1 });
  expect(draw('é').slice(1)).toEqual(draw('e').slice(1));
});

test('a name is measured as it is drawn', () => {
  for (const name of ['Red', 'Yeşil']) {
    const characters = name.split('').map((letter) => [letter, 'plain']);
    const rows = print(drawLetters(characters, 2));
    expect(measureLetters(name.split(''), 2)).toEqual({ width: rows[0].length, height: rows.length });
  }
});

test('a character that cannot be drawn whole has no block letter', () => {
  expect(['ệ', 'ạ', 'ơ', 'ψ', '猫', 'þ'].filter(hasGlyph)).toEqual([]);
});

test.each(builtInLanguages())('every built-in word in %s can be drawn', (language) => {
  expect(builtInWords(language).filter((word) => !word.split('').every(hasGlyph))).toEqual([]);
});

describe('a caption', () => {
  test('has a shape for each letter of the languages with words', () => {
    for (const letters of ALPHABETS.map((alphabet) => alphabet.filter((letter) => !'čěřšžőű'.includes(letter)))) {
      expect(new Set(letters.map((letter) => print(captionOf(letter, 9)).join())).size).toBe(letters.length);
    }
  });

  test('wraps into even lines, and loses no pixel', () => {
    const text = 'Duży ptak, który gęga i syczy';
    const countPixels = (rows) => rows.join('').replaceAll('█', '▀▄').replaceAll(' ', '').length;
    const whole = print(captionOf(text, 200));
    const wrapped = print(captionOf(text, whole[0].length - 1));
    expect(wrapped[0].length).toBeLessThan(0.7 * whole[0].length);
    expect(countPixels(wrapped)).toBe(countPixels(whole));
  });

  test('is not drawn if a character is missing or a word is too wide', () => {
    expect([captionOf('a 猫', 100), captionOf('a hippopotamus', 40)]).toEqual([undefined, undefined]);
  });
});
