/** Splits a text file into lines without decoding them, so that they can be reordered without changing any byte. */
import { resolveEncoding } from './decode.ts';

const BYTE_ORDER_MARK = /^(?:\xef\xbb\xbf|\ufeff)/;
const LINE = /[^\r\n]*(?:\r{0,2}\n|\r)/g;
const LINE_END = /\r{0,2}\n|\r/;

export interface RawLines {
  /** The lines with their line ends. Each character stands for one byte, or for two in UTF-16. */
  readonly lines: readonly string[];
  /** Builds a file from such lines. It has a byte order mark and a final line end only if the original did. */
  readonly join: (lines: readonly string[]) => Buffer;
}

/** Splits a file's bytes into lines. Only in UTF-16 can the byte of a line end occur inside another character. */
export function splitRawLines(bytes: Buffer, givenEncoding: string): RawLines {
  const encoding = resolveEncoding(bytes, givenEncoding);
  const isUtf16 = encoding.startsWith('utf-16');
  const rawEncoding = isUtf16 ? 'utf16le' : 'latin1';
  const swapIfBigEndian = (buffer: Buffer): Buffer => (encoding === 'utf-16be' ? Buffer.from(buffer).swap16() : buffer);
  // A truncated UTF-16 file may end in half a character.
  const wholeLength = isUtf16 ? bytes.length - (bytes.length % 2) : bytes.length;
  const text = swapIfBigEndian(bytes.subarray(0, wholeLength)).toString(rawEncoding);
  const byteOrderMark = BYTE_ORDER_MARK.exec(text)?.[0] ?? '';
  const lacksFinalLineEnd = !/[\r\n]$/.test(text);
  const addedLineEnd = lacksFinalLineEnd ? (LINE_END.exec(text)?.[0] ?? '\n') : '';
  return {
    lines: (text.slice(byteOrderMark.length) + addedLineEnd).match(LINE) ?? [],
    join(lines) {
      const body = lacksFinalLineEnd ? lines.with(-1, lines.at(-1)?.replace(LINE_END, '') ?? '') : lines;
      const joined = swapIfBigEndian(Buffer.from(byteOrderMark + body.join(''), rawEncoding));
      return Buffer.concat([joined, bytes.subarray(wholeLength)]);
    },
  };
}
