/**
 * A result as one run of text, for pasting into a message or a form: `HANGMAN-`, the version, `-`, the length of the
 * packed text, `-`, and that text. The length says where a code ends once a program has wrapped it over several lines.
 */
import * as v from 'valibot';
import { type ParsedFile, RESULT_FILE } from './files.ts';
import { type HomeworkResult, RESULT } from './formats.ts';
import { expandMoves, shortenMoves } from './moves.ts';
import { type Fflate, packValue, unpackValue } from './packed.ts';

const PREFIX = 'HANGMAN-';
const VERSION = 1;

/** What a program may put anywhere in a code when it wraps or quotes it. */
const WRAPPING = /<w?br ?\/?>|&(?:nbsp|gt);|\\[nr]|[\s>=\p{Cf}]/gu;
/** The start of a code, even if its header is damaged: gzip data begins with H4sI. `HANGMAN-WEEK-3` is no code. */
const CODE_START = new RegExp(`${PREFIX}(?=${VERSION}-\\d{2,}-|.{0,12}H4sI)`);
const HEADER = /^(\d+)-(\d+)-/;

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

/** Decodes the text after a code's prefix. It may go on past the code's end. */
function decodeCode(fflate: Fflate, text: string): ParsedFile<HomeworkResult> {
  const [header = '', version, length] = HEADER.exec(text) ?? [];
  if (Number(version) > VERSION) return { fault: { code: 'newer' } };
  if (Number(version) !== VERSION) return { fault: { code: 'damaged' } };
  // A program that hyphenates adds a hyphen at each line's end.
  const packed = text.slice(header.length).replaceAll('-', '').slice(0, Number(length));
  return unpackValue(fflate, packed, CODED_RESULT, RESULT_FILE.maxUnpackedBytes);
}

/** Finds the codes in any text, in order. Each is a result, or the reason why it cannot be used. */
export function findCodes(fflate: Fflate, text: string): ParsedFile<HomeworkResult>[] {
  const [, ...codes] = text.replace(WRAPPING, '').split(CODE_START);
  return codes.map((code) => decodeCode(fflate, code));
}
