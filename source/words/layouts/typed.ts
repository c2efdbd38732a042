/** Parses lists as people type them: numbered, bulleted, with a clue after a dash or on the next line. */
import { createRow, type Row, share } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';

/** Matches a number, bullet or checkbox before an entry. */
export const LIST_MARKER =
  /^\s*(?:\(?\d{1,6}(?:[.)]{1,2}(?!\d)|\s?[-–:]\s)|[-–—*+>](?:\s+\[[ x]\])?\s|[•·▪◦●○■‣☐\uf0b7])\s*/;
/** Matches a marker that could also start an entry, as in `3 bears` or `E. coli`. Captures its number or letter. */
const AMBIGUOUS_MARKER = /^\s*(?:(\d{1,6})\s+|\(?([a-z])[.)]\s+|[-*](?=\S)|o\t)/i;

/** Matches the separator between a word and its clue. */
export const PAIR_SEPARATOR =
  /\t|\s(?:-{1,2}|[-=]>|→)\s(?![-–—=] )|\.{4,}|(?<!,)\s-(?=\p{L}+ )|-\s(?=[^\s–—=-])|[–—]\s|\s?—|\s?=|:\s|:(?=\p{L})/u;
const BRACKETED_CLUE = /^(.+) \(([^()]+)\)$/;
/** The separator is looked for in this many characters of a line. */
export const MAX_SEPARATOR_OFFSET = 1000;

/** Returns whether the ambiguous markers are real ones: most lines have a marker, and most of these count up in order. */
function areAmbiguousMarkersReal(allLines: readonly string[]): boolean {
  const lines = allLines.filter((line) => line.trim() !== '');
  const otherLines = lines.filter((line) => !LIST_MARKER.test(line));
  const bullet = -1;
  const ordinals = otherLines.flatMap((line) => {
    const [marker, number, letter] = AMBIGUOUS_MARKER.exec(line) ?? [];
    return marker === undefined ? [] : Number(number ?? letter?.charCodeAt(0) ?? bullet);
  });
  const inOrder = ordinals.filter(
    (ordinal, index) => index === 0 || ordinal === bullet || ordinal === (ordinals[index - 1] ?? 0) + 1,
  );
  const markedCount = lines.length - otherLines.length + ordinals.length;
  return inOrder.length >= Math.max(2, ordinals.length * 0.7) && markedCount >= lines.length * 0.6;
}

/** Splits each line into its number or bullet, if it has one, and its trimmed text. */
export function splitMarkers(lines: readonly string[]): { readonly text: string; readonly marker?: string }[] {
  const acceptsAmbiguous = areAmbiguousMarkersReal(lines);
  return lines.map((line) => {
    const marker = (LIST_MARKER.exec(line) ?? (acceptsAmbiguous ? AMBIGUOUS_MARKER.exec(line) : null))?.[0];
    return { text: line.slice(marker?.length).trim(), marker };
  });
}

/** Puts one tab between cells where columns are aligned with tabs or spaces, or several numbered words share a line. */
export function insertTabs(lines: readonly string[], sample: readonly string[]): readonly string[] {
  const hasOnlyTabSeparators = share(sample, PAIR_SEPARATOR) === share(sample, /\t/);
  if (share(sample, /\S\s+\d+[.)] /) > 0.5 && hasOnlyTabSeparators) {
    return lines.map((line) => (LIST_MARKER.test(line) ? line.replace(/(?<=\S) +(?=\d+[.)] )/g, '\t') : line));
  }
  const tabbed = sample.filter((line) => line.includes('\t'));
  const countWidths = (tabs: RegExp): number => new Set(tabbed.map((line) => line.split(tabs).length)).size;
  if (countWidths(/\t+/) === 1 && countWidths(/\t/) > 1) return lines.map((line) => line.replace(/\t+/g, '\t'));
  const isAligned = share(sample, /^[^\t,;:=]*[^\s-] {3,}[^\s-]/) > 0.6 && tabbed.length === 0;
  if (!isAligned || sample.length < 2) return lines;
  return lines.map((line) => line.trim().replace(/(?<![\d.)•*-]) {2,}/g, '\t'));
}

/**
 * Splits `word - clue` or `word: clue`, and removes quotes and trailing punctuation from the word. With `grammarMark`,
 * it also splits `word (clue)`, unless the brackets hold such a mark.
 */
function parsePair(line: string, grammarMark?: RegExp): string[] {
  const separator = /\t/.exec(line) ?? PAIR_SEPARATOR.exec(line.slice(0, MAX_SEPARATOR_OFFSET));
  const bracketed = grammarMark?.test(line) === false ? BRACKETED_CLUE.exec(line)?.slice(1) : undefined;
  const [rawWord = '', clue] = separator?.index
    ? [line.slice(0, separator.index), line.slice(separator.index + separator[0].length).trim()]
    : (bracketed ?? [line]);
  // A worksheet may have a blank to write on after each word. A blank inside a clue is part of the clue.
  const word = rawWord
    .replace(/^([^_]+)___[\s_]*$/, '$1')
    .trim()
    .replace(/^"(.+)"$|[,;]$/, '$1');
  return clue === undefined || /^___[\s_]*$/.test(clue) ? [word] : [word, clue];
}

/** Parses one entry from each line. A clue may continue on an indented line. */
export function parsePairs(lines: readonly string[], grammarMark?: RegExp): Row[] {
  const rows: Row[] = [];
  for (const [index, { text, marker }] of splitMarkers(lines).entries()) {
    if (text === '') continue;
    const line = index + 1;
    const cells = parsePair(text, grammarMark);
    const above = rows.at(-1);
    const isIndentedProse = !marker && cells.length === 1 && /^\s{2,}\p{Ll}\S* \S+ \S/u.test(lines[index] ?? '');
    if (isIndentedProse && above?.end === line - 1 && above.cells[1]) {
      rows[rows.length - 1] = { ...above, cells: above.cells.with(1, `${above.cells[1]} ${text}`), end: line };
    } else {
      rows.push(createRow(line, cells, { text, marker }));
    }
  }
  return rows;
}

/** Parses a list with each clue on the line below its word. With an odd number of lines, the first is a row of its own. */
export function parseAlternating(lines: readonly string[]): Row[] {
  const rows = splitMarkers(lines).flatMap(({ text }, index) => (text ? createRow(index + 1, [text]) : []));
  const firstWord = rows.length % 2;
  return rows.flatMap((row, index) => {
    if (index < firstWord) return row;
    const clue = rows[index + 1];
    return index % 2 === firstWord && clue ? { ...row, cells: [...row.cells, ...clue.cells], end: clue.end } : [];
  });
}

/** Parses cards whose sides start with `Q:` and `A:`. A side ends at an empty line, and any other text is a heading. */
export function parseQuestionCards(lines: readonly string[], { questionLabel, answerLabel }: ReaderVocabulary): Row[] {
  const rows: Row[] = [];
  for (const [index, { text }] of splitMarkers(lines).entries()) {
    const line = index + 1;
    const card = rows.at(-1)?.role ? undefined : rows.at(-1);
    const lastSide = card?.cells.at(-1);
    if (questionLabel.test(text)) {
      rows.push(createRow(line, [text.replace(questionLabel, '').trim()]));
    } else if (card && answerLabel.test(text)) {
      rows[rows.length - 1] = { ...card, end: line, cells: [...card.cells, text.replace(answerLabel, '').trim()] };
    } else if (card && /[\p{L}\d]/u.test(text) && (card.end === line - 1 || lastSide === '')) {
      rows[rows.length - 1] = { ...card, end: line, cells: card.cells.with(-1, `${lastSide} ${text}`.trim()) };
    } else if (text !== '') {
      rows.push(createRow(line, [text], { role: 'heading' }));
    }
  }
  return rows;
}
