/**
 * Measures and wraps text for the display. Ink and its libraries take every character of ambiguous width for narrow. So
 * where such a letter is drawn wide, they are given a filler with it, which is removed afterwards.
 */
import narrowWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { getDisplay, isWidened } from './display.ts';
import { findStandIn, NON_ASCII_CHARACTER } from './stand-ins.ts';

/** Precedes a wide letter in Ink's text. It is a noncharacter, so no other text has it. */
const FILLER = '\ufdd0';
/** Follows a wide letter in text to wrap. This half-width mark takes a column, and is never split from its letter. */
const ATTACHED_FILLER = '\uff9e';

/** Returns whether a character is drawn wider than the libraries measure it. A sign is not: it has a narrow stand-in. */
function isWideLetter(character: string): boolean {
  return isWidened(character) && narrowWidth(character) === 1 && !findStandIn(character);
}

function replaceWideLetters(text: string, replace: (letter: string) => string): string {
  if (!getDisplay().isWide) return text;
  return text.replace(NON_ASCII_CHARACTER, (character) => (isWideLetter(character) ? replace(character) : character));
}

/** Prepares text for Ink, so that its layout gives each wide letter two columns. */
export function addFillers(text: string): string {
  return replaceWideLetters(text, (letter) => FILLER + letter);
}

/** Removes the fillers from Ink's frame. One whose letter Ink has cut off becomes a space. */
export function removeFillers(frame: string): string {
  if (!getDisplay().isWide) return frame;
  return frame.replace(new RegExp(`${FILLER}(?=(.?))`, 'gu'), (_, next: string) => (isWideLetter(next) ? '' : ' '));
}

/** Returns how many columns text takes on the display. */
export function stringWidth(text: string): number {
  return narrowWidth(addFillers(text));
}

/** Wraps text into lines of at most `width` columns on the display. A longer word is split. */
export function wrapToWidth(text: string, width: number): string[] {
  if (!getDisplay().isWide) return wrapAnsi(text, width, { hard: true }).split('\n');
  const filled = replaceWideLetters(text.normalize(), (letter) => letter + ATTACHED_FILLER);
  return wrapAnsi(filled, width, { hard: true })
    .replace(new RegExp(`(.)${ATTACHED_FILLER}`, 'gu'), (pair, letter: string) =>
      isWideLetter(letter) ? letter : pair,
    )
    .split('\n');
}
