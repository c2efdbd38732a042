/** Decodes a file's bytes to text. */
import { loadDependency } from '../package-files.ts';
import { UnreadableListError } from './reading.ts';

/**
 * The encodings that can be detected, from jschardet's name to the decoder's. Central European ones are left out,
 * because jschardet mistakes short French text for them.
 */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'UTF-8-SIG': 'utf-8',
  'UTF-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1252': 'Windows-1252',
  MacRoman: 'Macintosh',
  'Windows-1251': 'Windows-1251',
  'Windows-1253': 'Windows-1253',
  'Windows-1255': 'Windows-1255',
  'Windows-1256': 'Windows-1256',
  CP932: 'Shift_JIS',
  CP949: 'EUC-KR',
  GB18030: 'GB18030',
};

function detectEncoding(bytes: Buffer): string {
  const { chardet } = loadDependency('jschardet') as typeof import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: Object.keys(ENCODINGS), maxBytes: bytes.length + 1 });
  return ENCODINGS[encoding ?? ''] ?? 'utf-8';
}

function loadDecoder(): typeof import('@exodus/bytes/encoding.js') {
  return loadDependency('@exodus/bytes/encoding.js') as typeof import('@exodus/bytes/encoding.js');
}

/** Decodes bytes in the given encoding, or else in the detected one. Throws if the encoding is unknown. */
export function decode(bytes: Buffer, encoding = detectEncoding(bytes)): { text: string; encoding: string } {
  const decoder = loadDecoder();
  if (!decoder.normalizeEncoding(encoding)) throw new UnreadableListError({ code: 'unknownEncoding', encoding });
  return { text: decoder.legacyHookDecode(bytes, encoding), encoding };
}

/** Returns the standard name of the encoding that `decode` uses. A byte order mark overrides the given encoding. */
export function resolveEncoding(bytes: Buffer, givenEncoding: string): string {
  const decoder = loadDecoder();
  return decoder.getBOMEncoding(bytes) ?? decoder.normalizeEncoding(givenEncoding) ?? givenEncoding;
}
