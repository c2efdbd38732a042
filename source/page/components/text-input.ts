/** What the page's text boxes have in common. */

/** Turns off everything with which a device would help to spell, or would offer what another pupil has typed. */
export const NO_TYPING_HELP = {
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'off',
  spellCheck: false,
  writingsuggestions: 'false',
  'data-gramm': 'false',
} as const;

/** Returns whether the device is used by touch, so that a focused text box brings up its keyboard. */
export function isTouchDevice(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
