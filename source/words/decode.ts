/** Turns a file's bytes into text, whatever its encoding. */
import { isUtf8 } from 'node:buffer';
import { type Note, Unreadable } from './reading.ts';

export interface Decoded {
  /** With `\n` line ends and no byte order mark. */
  readonly text: string;
  /** What UTF-8 should start with for the file's programs to know it: a byte order mark, unless it had none. */
  readonly start: string;
  readonly lineEnd: string;
  readonly note?: Note;
}

/** The starts of files that people take for text. */
const SIGNATURES = [
  ['%PDF-', 'pdf'],
  ['{\\rtf', 'richText'],
  ['\xd0\xcf\x11\xe0', 'oldOffice'],
] as const;

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    // Outside stream mode, some Node releases take Windows-1252 for Latin-1 and lose œ and ’.
    const decoder = new TextDecoder(encoding);
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new Unreadable({ code: 'unknownEncoding', encoding });
  }
}

/** UTF-16 by its byte order mark or, without one, by which half of the pairs holds the zero bytes. */
function utf16Of(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, 2).toString('hex');
  if (start === 'fffe' || start === 'feff') return start === 'fffe' ? 'utf-16le' : 'utf-16be';
  const sample = bytes.subarray(0, 4000);
  const zeros = (half: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === half).length;
  const isText = (high: number, low: number): boolean => high > Math.max(sample.length / 40, 1) && low <= high / 10;
  if (isText(zeros(1), zeros(0))) return 'utf-16le';
  return isText(zeros(0), zeros(1)) ? 'utf-16be' : undefined;
}

/** Text that is not UTF-8 throughout. Any part of it that is, as in two files joined, is read as such. */
function decodeLegacy(bytes: Buffer): Pick<Decoded, 'text' | 'note'> {
  const raw = bytes.toString('latin1');
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(raw)?.[1];
  if (declared && !/^utf/i.test(declared)) return { text: decodeAs(declared, bytes) };
  // Mac Roman keeps its accented letters where Windows has capitals and signs that never follow a small letter.
  const isMac = /[a-z][\x87-\x8b\x8d-\x90\x9d\x9f]|\x8e[a-z]{2}/.test(raw) && !/[\xe0-\xfc]/.test(raw);
  const [encoding, name] = isMac ? ['macintosh', 'Mac Roman'] : ['windows-1252', 'Windows-1252'];
  const table = decodeAs(
    encoding,
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  let isOtherScript = false;
  const text = raw.replace(/[\x80-\xff]+/g, (run) => {
    const runBytes = Buffer.from(run, 'latin1');
    if (isUtf8(runBytes)) return runBytes.toString();
    isOtherScript ||= /[^\x85\x91-\x97\xa0\xab\xbb]{4}/.test(run);
    return Array.from(runBytes, (byte) => table[byte]).join('');
  });
  if (isOtherScript && !isBinary(text)) {
    throw new Unreadable({ code: 'oldEncoding' });
  }
  return { text, note: { code: 'notUtf8', encoding: name, flag: '--encoding NAME' } };
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 8000);
  // oxlint-disable-next-line no-control-regex -- control characters are what gives a binary file away
  const controls = sample.match(/[\0-\x06\x0e-\x19\x1c-\x1f\ue000-\uefff\ufffd]/g)?.length ?? 0;
  return controls > Math.max(3, sample.length / 25);
}

/** Decodes text in the encoding named, or else in the one that its bytes point to. Refuses what is not text. */
export function decode(bytes: Buffer, encoding?: string): Decoded {
  const start = bytes.toString('latin1', 0, 8);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) throw new Unreadable({ code: known[1] });
  const named = encoding ?? utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const { text, note } = named ? { text: decodeAs(named, bytes), note: undefined } : decodeLegacy(bytes);
  if (text.includes('\0') || isBinary(text)) {
    throw new Unreadable({ code: 'binary' });
  }
  return {
    text: text.replaceAll('\ufeff', '').replace(/\r+\n|[\r\x85\u2028\u2029]/g, '\n'),
    note,
    start: named === 'utf-8' && !start.startsWith('\xef\xbb\xbf') ? '' : '\ufeff',
    lineEnd: text.includes('\r\n') ? '\r\n' : '\n',
  };
}
