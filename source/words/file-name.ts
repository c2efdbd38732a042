/** Turns titles and names into file names that are valid on every system. */

/** Two such parts and an extension stay well within the 255 bytes that file systems allow. */
const MAX_NAME_BYTES = 90;
/** Windows reserves these names for devices. */
const RESERVED_NAME = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

/** Returns text as part of a file name: letters and digits, with a hyphen for anything else. No shell needs it quoted. */
export function toFileName(text: string): string {
  const hyphenated = text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const { read: lengthThatFits } = new TextEncoder().encodeInto(hyphenated, new Uint8Array(MAX_NAME_BYTES));
  const name = hyphenated.slice(0, lengthThatFits).replace(/^-|-$/g, '') || 'hangman';
  return RESERVED_NAME.test(name) ? `${name}-1` : name;
}
