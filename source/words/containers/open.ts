/** Detects the format of a file from its bytes, and opens it. */
import { type DecodeOptions, decode } from '../decode.ts';
import { parseLine } from '../entry.ts';
import { toLines } from '../layouts/lines.ts';
import { EXACT_MARK, splitLines } from '../layouts/split.ts';
import { type ReadOptions, UnreadableListError } from '../reading.ts';
import { createRow, type ListFile, singleSheet, type Table } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { isAnki, parseAnki } from './anki.ts';
import { isJson, parseJsonList } from './json.ts';
import { parseKvtml } from './kvtml.ts';
import { isMarkdown, parseMarkdown } from './markdown.ts';
import { openOfficeFile } from './office.ts';
import { parseYamlList } from './yaml.ts';

const ZIP_SIGNATURE = 'PK\x03\x04';
/** The first bytes of formats that people try to import, but that are refused with advice. */
const REFUSED_FORMATS = [
  { signature: '%PDF-', code: 'pdf' },
  { signature: '{\\rtf', code: 'richText' },
  { signature: '\xd0\xcf\x11\xe0', code: 'oldOffice' },
] as const;
const XML_START = /^\s*(?:<!--[^]*?-->\s*)?<(?:\?|!(?!--)|kvtml|html)/i;
/** Matches what surrounds a list that was copied from a chat or a terminal: a Markdown code fence, or a colour code. */
// oxlint-disable-next-line no-control-regex -- a colour code starts with the escape character
const FENCE_OR_COLOR = /^```\w* *$|\x1b\[[\d;]*m/gm;

/** Parses text that starts with `EXACT_MARK`, without any guessing. */
function parseExactExport(text: string): Table {
  const rows = text.split('\n').flatMap((line, index) => {
    const { word, clue } = parseLine(line);
    return /^#|^\s*$/.test(line) ? [] : createRow(index + 1, [word, clue ?? ''], { isExact: true });
  });
  return { format: 'exported', rows, names: [], columns: [0, 1] };
}

/** Parses a text file of any format. If the options name a layout or separator, JSON, YAML and Anki are plain text. */
function parseText(text: string, fileName: string, options: ReadOptions, vocabulary: ReaderVocabulary): Table {
  if (XML_START.test(text)) return parseKvtml(text, options);
  if (text.startsWith(`${EXACT_MARK}\n`)) return parseExactExport(text);
  const bareText = text.replace(FENCE_OR_COLOR, '');
  if (options.layout === undefined && options.separator === undefined) {
    const yamlTable = parseYamlList(bareText, fileName, vocabulary);
    if (yamlTable) return yamlTable;
    if (isJson(bareText)) return parseJsonList(bareText, vocabulary);
    if (isAnki(bareText)) return parseAnki(bareText);
  }
  if (isMarkdown(bareText, fileName)) return parseMarkdown(bareText, options, vocabulary);
  return splitLines({ lines: toLines(bareText), fileName }, options, vocabulary);
}

/** Opens a file's bytes. Its name is only a hint at the format. The encoding of text is detected unless it is given. */
export async function openList(
  bytes: Buffer,
  fileName: string,
  vocabulary: ReaderVocabulary,
  options: DecodeOptions = {},
): Promise<ListFile> {
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith(ZIP_SIGNATURE)) return { sheets: openOfficeFile(bytes, vocabulary), vocabulary };
  const refused = REFUSED_FORMATS.find(({ signature }) => start.startsWith(signature));
  if (refused) throw new UnreadableListError({ code: refused.code });
  const { text: rawText, encoding } = decode(bytes, options);
  if (rawText.includes('\0')) throw new UnreadableListError({ code: 'binary' });
  const text = rawText.replaceAll('\ufeff', '').replace(/\r{1,2}\n|[\r\x85\u2028\u2029]/g, '\n');
  const sheets = singleSheet((sheetOptions) => parseText(text, fileName, sheetOptions, vocabulary));
  return { sheets, encoding, source: { text, bytes, encoding }, vocabulary };
}
