/** Decodes a file's bytes to text. */
import { loadDependency } from '../package-files.ts';
import { type ReadOptions, UnreadableListError } from './reading.ts';

export type DecodeOptions = Pick<ReadOptions, 'encoding' | 'language'>;

/** The encodings that can be detected in any language, from jschardet's name to the decoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'UTF-8-SIG': 'utf-8',
  'UTF-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1251': 'Windows-1251',
  'Windows-1253': 'Windows-1253',
  'Windows-1255': 'Windows-1255',
  'Windows-1256': 'Windows-1256',
  CP932: 'Shift_JIS',
  CP949: 'EUC-KR',
  GB18030: 'GB18030',
};

const WESTERN_ENCODINGS = { 'Windows-1252': 'Windows-1252', MacRoman: 'Macintosh' };

/**
 * The languages whose encoding takes the place of the Western ones, because in a short list jschardet cannot tell one
 * encoding of Latin letters from another. Polish is the exception, so its readers' Western files are still detected.
 */
const LANGUAGES_BY_ENCODING = {
  'Windows-1250': ['bs', 'cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl', 'sq', 'sr'],
  'Windows-1254': ['az', 'tr'],
  'Windows-1257': ['et', 'lt', 'lv'],
};

function detectEncoding(bytes: Buffer, languageTag = ''): string {
  const { chardet } = loadDependency('jschardet') as typeof import('jschardet');
  const [language = ''] = languageTag.split('-');
  const [own] = Object.entries(LANGUAGES_BY_ENCODING).find(([, languages]) => languages.includes(language)) ?? [];
  const western = own && language !== 'pl' ? {} : WESTERN_ENCODINGS;
  const encodings: typeof ENCODINGS = { ...ENCODINGS, ...western, ...(own && { [own]: own }) };
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(encodings),
    noMatchEncoding: own ?? 'Windows-1252',
    maxBytes: bytes.length + 1,
  });
  return encodings[encoding ?? ''] ?? 'utf-8';
}

function loadDecoder(): typeof import('@exodus/bytes/encoding.js') {
  return loadDependency('@exodus/bytes/encoding.js') as typeof import('@exodus/bytes/encoding.js');
}

/** Decodes bytes in the given encoding, or else in one detected for the language. Throws if it is unknown. */
export function decode(bytes: Buffer, options: DecodeOptions = {}): { text: string; encoding: string } {
  const encoding = options.encoding ?? detectEncoding(bytes, options.language);
  const decoder = loadDecoder();
  if (!decoder.normalizeEncoding(encoding)) throw new UnreadableListError({ code: 'unknownEncoding', encoding });
  return { text: decoder.legacyHookDecode(bytes, encoding), encoding };
}

/** Returns the standard name of the encoding that `decode` uses. A byte order mark overrides the given encoding. */
export function resolveEncoding(bytes: Buffer, givenEncoding: string): string {
  const decoder = loadDecoder();
  return decoder.getBOMEncoding(bytes) ?? decoder.normalizeEncoding(givenEncoding) ?? givenEncoding;
}
