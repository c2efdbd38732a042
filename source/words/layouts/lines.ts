/** Prepares text for the layouts: enforces the size limits, blanks comments and strips markup. */
import { decodeHTML } from 'entities/decode';
import { checkEntryCount, UnreadableListError } from '../reading.ts';

const MAX_LINE_LENGTH = 2_000_000;
/** Matches a comment or Excel's `sep=;` line. It does not match `#define,names a constant`, or `#` as a column's name. */
const COMMENT = /#(?:[ #].*|[^\t,;|\n]*$)|"?sep=.?"?$/;
const QUOTED_CELL = /(?:^|[\t,;|])(?:"[^"]*"){1,99}(?=[\t,;|]|$)/;

/** Throws if there are too many lines or one is too long. Shortens long runs of spaces, which make patterns slow. */
export function limitLines(lines: readonly string[]): string[] {
  const longIndex = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (longIndex >= 0) throw new UnreadableListError({ code: 'longLine', line: longIndex + 1, limit: MAX_LINE_LENGTH });
  // Titles and multi-line cells add lines that are not entries, so this early check allows two lines for each entry.
  checkEntryCount(lines.filter((line) => line !== '').length / 2);
  return lines.map((line) => (line.length > 99 ? line.replace(/[^\S\t]{50,}/g, '    ') : line));
}

/** Splits text into lines within the limits, and blanks the comments. A line inside a quoted cell is not a comment. */
export function toLines(text: string, comment = COMMENT): string[] {
  const quotedOrComment = new RegExp(`(${QUOTED_CELL.source})|^[ \t]*(?:${comment.source})`, 'gm');
  return limitLines(text.replace(quotedOrComment, '$1').split('\n'));
}

/** Removes Anki's sounds and cloze marks from a flashcard's field and, if it is HTML, its tags. */
export function stripMarkup(field: string, isHtml = true): string {
  const text = field.replace(/\[(?:sound|anki):[^[\]]*\]/g, '').replace(/\{\{c\d+::(.*?)(?:::.*?)?\}\}/g, '$1');
  if (!isHtml) return text;
  return decodeHTML(text.replace(/<\/?(?:br|div|p|li|hr|td|tr)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, ''));
}
