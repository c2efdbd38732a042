/** Finds where codes stand in text that a program has wrapped, quoted or escaped. */

/** Text that is a code, or what is left of one. */
export interface CodeText {
  /** The line on which it starts, from 1. */
  readonly line: number;
  /** Whether its prefix is as it was written, so that the digit after it is a version. */
  readonly hasWholePrefix?: boolean;
  /** Its letters, digits, `+` and `/`. It may go on past the code's end. */
  readonly text: string;
}

const TAG = /<\/?[a-z][\w:]*(?:\s[^<>]{0,2000})?\/?>/gi;
/** A character given by its number, as in HTML, JSON, a URL or an e-mail. */
const NUMBERED_CHARACTER = /&#(\d{1,5});|&#x([\da-fA-F]{1,4});|\\u([\da-fA-F]{4})|[=%]([\dA-F]{2})/g;
/** An escape for a space or a quotation mark, and any `#` of the text's own. */
const OTHER_ESCAPE = /&[a-z]{2,6};|\\[nrt]|#/g;
/** A prefix that is as it was written. It is marked with `#` before its hyphens go. `HANGMAN-WEEK-3` is no code. */
const WHOLE_PREFIX = /HANGMAN-(?=1-\d|\d-\d{2,}-)/g;
const NOT_OF_A_CODE = /[^A-Za-z\d+/#\n]+/g;
/** The start of a code, even if its header or its data is damaged. Its data begins with H4sIAAAA, as gzip does. */
const CODE_START = /(?:#HANGMAN\d*|HANGMAN\d{3,8}(?=.{0,5}AAAA))(?:[^#]{0,8}?H4sIAAAA)?|H4sIAAAA/gi;
/** The end of a code without its start. Gzip ends with the length of the data, whose high bytes are zero. */
const CODE_END = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{40,2000}AA(?![A-Za-z\d+/=])/;
/** The length that a code is taken to have if its header is lost. */
const USUAL_LENGTH = 1000;

function parseNumberedCharacter(_: string, decimal?: string, ...others: unknown[]): string {
  const hex = others.slice(0, 3).join('');
  return String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(hex, 16)).replace('\n', ' ');
}

/** Removes tags and escapes, and keeps each line's number. A tag stays if a code is in one of its attributes. */
export function removeMarkup(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(TAG, (tag) => (tag.includes('H4sI') ? tag : tag.replace(/[^\n]+/g, '')))
    .replace(NUMBERED_CHARACTER, parseNumberedCharacter)
    .replace(OTHER_ESCAPE, ' ');
}

/** Returns a function that gives the line of an offset that does not count line breaks. Offsets must not decrease. */
function createLineFinder(text: string): (offset: number) => number {
  let line = 1;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd - (line - 1) <= offset; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}

/** Finds the codes in text that `removeMarkup` returned, in order. It stops after `maxCount` starts. */
export function locateCodes(plainText: string, maxCount: number): CodeText[] {
  const kept = plainText.replace(WHOLE_PREFIX, '#$&').replace(NOT_OF_A_CODE, '');
  const joined = kept.replaceAll('\n', '');
  const starts: number[] = [];
  for (const { index } of joined.matchAll(CODE_START)) if (starts.push(index) >= maxCount) break;
  if (starts.length === 0) return [];

  const findLine = createLineFinder(kept);
  const otherLines = plainText.split('\n');
  const codes = starts.map((start, index) => {
    const text = joined.slice(start, starts[index + 1]);
    const [header = '', length = USUAL_LENGTH] = /^#?HANGMAN\d(\d+)/i.exec(text) ?? [];
    const line = findLine(start);
    otherLines.fill('', line - 1, findLine(start + Math.min(text.length, header.length + Number(length)) - 1));
    return { line, hasWholePrefix: text.startsWith('#'), text: text.replace(/^#/, '') };
  });
  // An end alone could be other data, so it counts only in text that has codes.
  const ends = otherLines.flatMap((text, index) => (CODE_END.test(text) ? { line: index + 1, text: '' } : []));
  return [...codes, ...ends].sort((a, b) => a.line - b.line);
}
