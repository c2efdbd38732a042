/**
 * A result as one run of text, for pasting into a message or a form: `HANGMAN-`, the version, `-`, the length of the
 * packed text, `-`, and that text. The length says where a code ends once a program has wrapped it over several lines.
 */
import * as v from 'valibot';
import { clean } from '../words/entry.ts';
import { type CodeText, locateCodes, removeMarkup } from './code-text.ts';
import { type ParsedFile, RESULT_FILE } from './files.ts';
import { type HomeworkResult, RESULT } from './formats.ts';
import { expandMoves, shortenMoves } from './moves.ts';
import { type Fflate, packValue, unpackValue } from './packed.ts';

const PREFIX = 'HANGMAN-';
const VERSION = 1;

/** The most codes that one text may hold. */
export const MAX_CODES = 10_000;

/** A code's prefix, version and length, without the hyphens. */
const HEADER = /^HANGMAN(\d)(\d+)/i;
/** The start of a `ShortResult` in JSON, up to the pupil's name. */
const NAME_AT_START = /^\[\["[a-z\d]+","[a-z\d]+","([^"\\\ufffd]{1,60})",/;
/** The name is within this many characters of the packed text. */
const NAME_REACH = 400;
const GZIP_HEADER_BYTES = 10;
/** A part of a code in its line, and the separators of cells. */
const NOT_CONTEXT = /HANGMAN-[\w+/-]*|[\w+/-]{30,}|["\t,;>]/gi;
/** How much of a line is searched for context, and how much of that is shown. */
const CONTEXT_REACH = 4000;
const MAX_CONTEXT_LENGTH = 60;

/** The result in a code or the reason why it cannot be used, and the line on which the code starts. */
export type FoundCode = ParsedFile<HomeworkResult> & { readonly line: number };

/** A result as lists without keys, which packs smaller. Each list has one item for each word. */
const SHORT_RESULT = v.tuple([
  // The assignment, the attempt, the pupil, the computer and the renames.
  v.array(v.unknown()),
  // The time since the word before.
  v.array(v.number()),
  // The shortened moves of each go, one go on each line.
  v.array(v.string()),
  // Any other keys.
  v.array(v.looseObject({})),
]);
type ShortResult = v.InferOutput<typeof SHORT_RESULT>;

function shorten({ assignment, attempt, pupil, computer, renames, words }: HomeworkResult): ShortResult {
  return [
    [assignment, attempt, pupil, computer, renames],
    words.map(({ at }, place) => at - (words[place - 1]?.at ?? 0)),
    words.map(({ moves, again = [] }) => [moves, ...again].map(shortenMoves).join('\n')),
    words.map(({ refused, prompt }) => ({ refused, prompt })),
  ];
}

function expand([[assignment, attempt, pupil, computer, renames], delays, goes, otherKeys]: ShortResult): unknown {
  let at = 0;
  const words = delays.map((delay, place) => {
    const [moves, ...again] = goes[place]?.split('\n').map(expandMoves) ?? [];
    at += delay;
    return { at, moves, ...otherKeys[place], again: again.length > 0 ? again : undefined };
  });
  return { assignment, attempt, pupil, computer: computer ?? undefined, renames: renames ?? undefined, words };
}

const CODED_RESULT = v.pipe(SHORT_RESULT, v.transform(expand), RESULT as v.GenericSchema<unknown, HomeworkResult>);

/** Returns the code of a result. */
export function encodeCode(fflate: Fflate, result: HomeworkResult): string {
  const packed = packValue(fflate, shorten(result)).replaceAll('=', '');
  return `${PREFIX}${VERSION}-${packed.length}-${packed}`;
}

/** Decodes a code without its hyphens. The text may go on past the code's end. */
function decodeCode(fflate: Fflate, { text, hasWholePrefix }: CodeText): ParsedFile<HomeworkResult> {
  const [header = '', version, length] = HEADER.exec(text) ?? [];
  if (hasWholePrefix && Number(version) > VERSION) return { fault: { code: 'newer' } };
  if (Number(version) !== VERSION) return { fault: { code: 'damaged' } };
  const packed = text.slice(header.length, header.length + Number(length));
  return unpackValue(fflate, packed, CODED_RESULT, RESULT_FILE.maxUnpackedBytes);
}

/** Returns the name in a damaged code, if the damage comes after it. No checksum confirms it. */
function guessPupil({ Inflate, strToU8 }: Fflate, text: string): string | undefined {
  const [packed = ''] = new RegExp(`H4sI(?:.{4}){0,${NAME_REACH / 4}}`).exec(text) ?? [];
  const decoder = new TextDecoder();
  let json = '';
  const stream = new Inflate((part) => {
    json += decoder.decode(part, { stream: true });
  });
  try {
    for (const byte of strToU8(atob(packed), true).subarray(GZIP_HEADER_BYTES)) {
      stream.push(Uint8Array.of(byte));
      const name = NAME_AT_START.exec(json)?.[1];
      if (name) return clean(name);
    }
  } catch {
    // The damage comes before the name.
  }
  return undefined;
}

/** Returns the text around a code on its line, or else the line above, where a name often stands. */
function findContext(lines: readonly string[], line: number): string | undefined {
  return [lines[line - 1], lines[line - 2]]
    .map((text = '') => clean(text.slice(0, CONTEXT_REACH).replace(NOT_CONTEXT, ' ')))
    .find((text) => /\p{L}/u.test(text))
    ?.slice(0, MAX_CONTEXT_LENGTH);
}

/** Returns whether text has a code, whole or damaged. It unpacks nothing. */
export function hasCode(text: string): boolean {
  return locateCodes(removeMarkup(text), 1).length > 0;
}

/** Finds the codes in any text, in order. Text with more than `MAX_CODES` gives only a fault that says so. */
export function findCodes(fflate: Fflate, text: string): FoundCode[] {
  const plainText = removeMarkup(text);
  const codes = locateCodes(plainText, MAX_CODES + 1);
  const extra = codes[MAX_CODES];
  if (extra) return [{ line: extra.line, fault: { code: 'tooManyCodes', limit: MAX_CODES } }];
  const lines = plainText.split('\n');
  return codes.map((code) => {
    const { line } = code;
    const decoded = decodeCode(fflate, code);
    if (decoded.fault?.code !== 'damaged') return { line, ...decoded };
    const pupil = guessPupil(fflate, code.text);
    if (pupil) return { line, fault: { code: 'damagedCodeOf', pupil } };
    const context = findContext(lines, line);
    return { line, fault: context ? { code: 'damagedCodeBeside', text: context } : { code: 'damagedCode' } };
  });
}
