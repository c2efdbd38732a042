/** A text file as lines that are never decoded, so that they can be moved without a change to any byte. */
import { encodingOf } from './decode.ts';

const BYTE_ORDER_MARK = /^(?:\xef\xbb\xbf|\ufeff)/;
const LINE = /[^\r\n]*(?:\r{0,2}\n|\r)/g;
const LINE_END = /\r{0,2}\n|\r/;

export interface RawLines {
  /** Each with its line end. A character is a byte or, in UTF-16, a pair of bytes. */
  readonly lines: readonly string[];
  /** The file that has these lines instead. It starts and ends as the first did. */
  readonly join: (lines: readonly string[]) => Buffer;
}

/** Splits a file's bytes. Only UTF-16 can have a line end's byte inside another character. */
export function rawLinesOf(bytes: Buffer, named: string): RawLines {
  const encoding = encodingOf(bytes, named);
  const units = encoding.startsWith('utf-16') ? 'utf16le' : 'latin1';
  const ordered = (buffer: Buffer): Buffer => (encoding === 'utf-16be' ? Buffer.from(buffer).swap16() : buffer);
  // A UTF-16 file that was cut short may end in half a character.
  const whole = units === 'latin1' ? bytes.length : bytes.length - (bytes.length % 2);
  const text = ordered(bytes.subarray(0, whole)).toString(units);
  const mark = BYTE_ORDER_MARK.exec(text)?.[0] ?? '';
  const lacksLastEnd = !/[\r\n]$/.test(text);
  const addedEnd = lacksLastEnd ? (LINE_END.exec(text)?.[0] ?? '\n') : '';
  return {
    lines: (text.slice(mark.length) + addedEnd).match(LINE) ?? [],
    join(lines) {
      const body = lacksLastEnd ? lines.with(-1, lines.at(-1)?.replace(LINE_END, '') ?? '') : lines;
      return Buffer.concat([ordered(Buffer.from(mark + body.join(''), units)), bytes.subarray(whole)]);
    },
  };
}
