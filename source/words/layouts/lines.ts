/** Text as lines that are safe to cut, and fields as plain text. */
import { decodeHTML } from 'entities/decode';
import { checkCount, UnreadableListError } from '../reading.ts';

const MAX_LINE_LENGTH = 2_000_000;
/** `#define,names a constant` may be a row, and `#` may head a column of numbers. Excel may name its separator. */
const COMMENT = /#(?:[ #].*|[^\t,;|\n]*$)|"?sep=.?"?$/;
const QUOTED_CELL = /(?:^|[\t,;|])(?:"[^"]*"){1,99}(?=[\t,;|]|$)/;

/** Lines with no endless runs of spaces. Refuses too many, or one too long. */
export function checkLines(lines: readonly string[]): string[] {
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) throw new UnreadableListError({ code: 'longLine', line: long + 1, limit: MAX_LINE_LENGTH });
  // Titles and the further lines of cells are no entries, so this early check leaves room for them.
  checkCount(lines.filter((line) => line !== '').length / 2);
  return lines.map((line) => (line.length > 99 ? line.replace(/[^\S\t]{50,}/g, '    ') : line));
}

/** A text's checked lines, of which comments are left empty. A line within a quoted cell is no comment. */
export function linesOf(text: string, comment = COMMENT): string[] {
  const quotedOrComment = new RegExp(`(${QUOTED_CELL.source})|^[ \t]*(?:${comment.source})`, 'gm');
  return checkLines(text.replace(quotedOrComment, '$1').split('\n'));
}

/** A flashcard's field without its sounds and, if it is HTML, without its tags. */
export function plainText(field: string, isHtml = true): string {
  const text = field.replace(/\[(?:sound|anki):[^[\]]*\]/g, '').replace(/\{\{c\d+::(.*?)(?:::.*?)?\}\}/g, '$1');
  if (!isHtml) return text;
  return decodeHTML(text.replace(/<\/?(?:br|div|p|li|hr|td|tr)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, ''));
}
