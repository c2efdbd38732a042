/** What the terminal can show: which signs its font has, and how wide it draws the characters of ambiguous width. */
import { eastAsianWidthType } from 'get-east-asian-width';
import isUnicodeSupported from 'is-unicode-supported';

/** The signs that Debian's fonts for the Linux console have. */
const LINUX_CONSOLE_SIGNS = '·×–—‘’“”„•…‹›←↑→↓≠─│┌┐└┘├┤┬┴┼═║╔╗╚╝█░▒■▲▼●♦';

/** The signs beyond ASCII that each console's font has. Windows' fonts have the Windows Glyph List 4. */
export const CONSOLE_SIGNS = {
  linux: LINUX_CONSOLE_SIGNS,
  windows: `${LINUX_CONSOLE_SIGNS}▀▄▌▐▓►◄○☺♥⌂√`,
} as const;

/** A terminal's limits. */
export interface Display {
  /** The signs that the font has, if it does not have them all. */
  readonly fontSigns?: string;
  /** Whether characters of ambiguous width take two columns. Most signs are such, and so are Greek and Cyrillic. */
  readonly isWide: boolean;
}

let current: Display = { isWide: false };

/** Returns what the environment says about the terminal. Only the terminal itself can say that it is wide. */
export function detectDisplay(): Display {
  const consoleSigns = CONSOLE_SIGNS[process.platform === 'win32' ? 'windows' : 'linux'];
  return { fontSigns: isUnicodeSupported() ? undefined : consoleSigns, isWide: false };
}

/** Returns the display that the process draws for. */
export function getDisplay(): Display {
  return current;
}

/** Sets the display that the process draws for. Until then it has no limits. */
export function setDisplay(display: Display): void {
  current = display;
}

/** Returns whether the display gives two columns to a character that other terminals give one. */
export function isWidened(character: string): boolean {
  return current.isWide && eastAsianWidthType(character.codePointAt(0) ?? 0) === 'ambiguous';
}

/** Returns whether the display has a sign, at the width that the screens are designed for. */
export function canShow(sign: string): boolean {
  return sign <= '~' || ((current.fontSigns?.includes(sign) ?? true) && !isWidened(sign));
}

/** Returns the height in pixels of the thinnest bar that the display can show: two, if it has no half blocks. */
export function getThinnestBar(): number {
  return canShow('▀') ? 1 : 2;
}

/** Returns whether the display can show block letters at a scale. An odd scale needs half blocks. */
export function canShowScale(scale: number): boolean {
  return scale % getThinnestBar() === 0;
}
