/** Reads a word's block letters from a frame by their shapes, as a player does. */
import { countBlockRows, drawBlockCell, listBlockSizes } from '../../source/art/block-word.ts';
import { getThinnestBar } from '../../source/art/display.ts';
import { GLYPH_SIZE } from '../../source/art/font.ts';

const SIGNS = " _-'.,!?0123456789";
const LATIN = 'abcdefghijklmnopqrstuvwxyzáàâäãåçéèêëíìîïñóòôöõúùûüÿßæœøąćęłńśźżğşİ';
const CYRILLIC = 'абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя';
const ONLY_ART = /^[ █▀▄╭─╮│╰╯┏━┓┃┗┛]*$/;

const shapeTables = new Map();

/** Maps each shape of a size to its character. A shape that both scripts have is read in the preferred one. */
function getShapes(size, prefersCyrillic) {
  const key = JSON.stringify([size, prefersCyrillic, getThinnestBar()]);
  if (!shapeTables.has(key)) {
    const characters = (SIGNS + (prefersCyrillic ? LATIN + CYRILLIC : CYRILLIC + LATIN)).split('');
    const cells = [true, false].flatMap((isMarked) => characters.map((text) => ({ text, isMarked })));
    shapeTables.set(key, new Map(cells.map((cell) => [drawBlockCell(cell, size).join('\n'), cell.text])));
  }
  return shapeTables.get(key);
}

/** Returns the characters that fill these rows, with a space between each two, or `undefined` if anything else is there. */
function readRows(rows, size, shapes) {
  const inked = rows.filter((row) => row.trim() !== '');
  if (inked.length === 0) return undefined;
  const start = Math.min(...inked.map((row) => row.search(/\S/)));
  const end = Math.max(...inked.map((row) => row.trimEnd().length));
  const pitch = GLYPH_SIZE.width * size.scale;
  const width = pitch - size.scale;
  // A narrow letter's cell starts before its first pixel.
  for (let left = start; left >= Math.max(0, start - 2 * size.scale); left -= size.scale) {
    const characters = Array.from({ length: Math.ceil((end - left) / pitch) }, (_, index) => {
      const x = left + index * pitch;
      return shapes.get(rows.map((row) => row.slice(x, x + width).padEnd(width)).join('\n'));
    });
    if (!characters.includes(undefined)) return characters.join(' ');
  }
  return undefined;
}

/** Returns a frame with a line such as `_ p p _ _` added below each row of block letters. */
export function withBlockLettersRead(frame) {
  const lines = frame.split('\n');
  const insides = lines.map((line) => line.replace(/^│(.*)│$/, ' $1'));
  const isArt = insides.map((line) => ONLY_ART.test(line));
  const prefersCyrillic = /[а-я]/.test(frame);
  for (let top = 0; top < lines.length; top++) {
    for (const size of listBlockSizes()) {
      const end = top + countBlockRows(size);
      if (end > lines.length || isArt.slice(top, end).includes(false)) continue;
      const word = readRows(insides.slice(top, end), size, getShapes(size, prefersCyrillic));
      if (word === undefined) continue;
      lines[end - 1] += `\n${word}`;
      top = end - 1;
      break;
    }
  }
  return lines.join('\n');
}
