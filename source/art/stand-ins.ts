/** Replaces the signs that the display cannot show with plainer ones of the same width. Letters are never replaced. */
import { canShow, getDisplay } from './display.ts';

/** Fills a cell with the text's colour. Only a wide display needs it, since every font has the full block. */
const INVERSE_SPACE = '\x1b[7m \x1b[27m';

/** Signs, and their stand-in. If the display lacks that too, its own stand-in is used, until one is ASCII. */
const STAND_INS: readonly (readonly [signs: string, standIn: string])[] = [
  // Lives, stars and marks.
  ['♥', '♦'],
  ['♦', '@'],
  ['♡☆', '·'],
  ['★•●', '*'],
  ['✓', '√'],
  ['√', '+'],
  // A letter x could be taken for a guess.
  ['✗', '×'],
  ['≠', '!'],
  // The quest's map.
  ['○', 'o'],
  ['☺', '@'],
  ['♛', '!'],
  ['⌂', '$'],
  // Pointers and arrows.
  ['❯▶', '►'],
  ['►›→', '>'],
  ['◀', '◄'],
  ['◄‹←', '<'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  // Punctuation.
  ['·', '⋅'],
  ['…', '⋯'],
  ['⋅⋯', '.'],
  ['–—', '-'],
  ['‘’', "'"],
  ['“”„', '"'],
  // Borders. A bold one becomes double, so that it still stands out.
  ['╭', '┌'],
  ['╮', '┐'],
  ['╰', '└'],
  ['╯', '┘'],
  ['┏', '╔'],
  ['┓', '╗'],
  ['┗', '╚'],
  ['┛', '╝'],
  ['━', '═'],
  ['┃', '║'],
  ['┌┐└┘├┤┬┴┼', '+'],
  ['─', '-'],
  ['│', '|'],
  ['═', '='],
  ['╔╗╚╝║', '#'],
  // Charts and pictures.
  ['▁▂', '_'],
  ['▃▅', '▄'],
  ['▀▄', '■'],
  ['▆▇▌▐▓', '█'],
  ['░▒', ':'],
  ['■', '▬'],
  ['▬', '='],
  ['█', INVERSE_SPACE],
  // The squares of a shared result, which take two columns.
  ['⬛', '[]'],
  ['🟧', '░░'],
  ['🟨', '▒▒'],
  ['🟩', '██'],
];

/** A character beyond ASCII, unless the next one makes it an emoji, which has another width. */
export const NON_ASCII_CHARACTER = /[^\0-~](?!\ufe0f)/gu;

/** Returns a sign's stand-in, or `undefined` if the character is not one of the signs. */
export function findStandIn(character: string): string | undefined {
  return STAND_INS.find(([signs]) => signs.includes(character))?.[1];
}

/** Returns the text as the display can show it. */
export function replaceSigns(text: string): string {
  const { fontSigns, isWide } = getDisplay();
  if (!fontSigns && !isWide) return text;
  return text.replace(NON_ASCII_CHARACTER, (character) => {
    const standIn = canShow(character) ? undefined : findStandIn(character);
    return standIn ? replaceSigns(standIn) : character;
  });
}
