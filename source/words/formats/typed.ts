/** Lists as people type them: numbered, bulleted, with a clue after a dash, or several words to a line. */
import type { Parsed, ReadOptions } from '../reading.ts';
import { isHeading, wordsIn } from './headings.ts';
import { filled, type Row } from './rows.ts';

/** A number, bullet or tick box before an entry. */
export const MARKER =
  /^\s*(?:\(?\d{1,6}(?:[.)]{1,2}(?!\d)|\s?[-–:]\s)|[-–—*+>](?:\s+\[[ x]\])?\s|[•·▪◦●○■‣☐\uf0b7])\s*/;
/** These could also begin a word, as in `3 bears` or `E. coli`, so they count only where most lines have one. */
const DOUBTFUL_MARKER = /^\s*(?:\d{1,6}\s+|\(?[a-z][.)]\s+|[-*](?=\S))/i;

/** What stands between a word and its clue. */
export const PAIR_SEPARATOR = /\t|\s(?:-{1,2}|[-=]>|→)\s|-\s(?=\S)|[–—]\s|\s?—|\s?=|:\s|:(?=\p{L})/u;

/** Takes the numbers and bullets off a list's lines. */
export function unmarked(lines: readonly string[]): { readonly text: string; readonly marked: boolean }[] {
  const written = lines.filter((line) => line.trim() !== '');
  const doubtful = written.filter((line) => !MARKER.test(line) && DOUBTFUL_MARKER.test(line)).length;
  const isCommon = doubtful >= Math.max(2, written.length * 0.6);
  return lines.map((line) => {
    const length = (MARKER.exec(line) ?? (isCommon ? DOUBTFUL_MARKER.exec(line) : null))?.[0].length ?? 0;
    return { text: line.slice(length).trim(), marked: length > 0 };
  });
}

/** A line as its word and, if it has one, its clue: `word - clue`, `word: clue` or `word (clue)`. */
export function pairOf(line: string): string[] {
  const at = line.includes('\t') ? /\t/.exec(line) : PAIR_SEPARATOR.exec(line);
  const cells = at?.index
    ? [line.slice(0, at.index), line.slice(at.index + at[0].length)]
    : (/^([^(]+) \(([^()]+)\)$/.exec(line)?.slice(1) ?? [line]);
  return cells.map((cell, index) => (index === 0 ? cell.trim().replace(/^(\*\*|")(.+)\1$|[,;]$/, '$2') : cell.trim()));
}

/** The rows of a list with one entry a line. */
export function typedRows(lines: readonly string[]): Row[] {
  return unmarked(lines).flatMap(({ text, marked }, at) =>
    text === '' ? [] : { cells: pairOf(text), marked, line: at + 1, end: at + 1 },
  );
}

/** Whether a row's cells are words side by side, and not a word and its clue. */
export function isRowOfWords(row: Row, least = 3): boolean {
  const cells = filled(row).map((cell) => cell.replace(/^and /, ''));
  return (
    cells.length >= least &&
    cells.filter((cell) => wordsIn(cell) > 3).length <= (cells.length - 1) / 4 &&
    cells.filter((cell) => wordsIn(cell) === 1).length >= cells.length / 2
  );
}

/** Reads every cell as a word. A line of its own above the words, or a label before them, is a title. */
export function parseWords(rows: readonly Row[], description: string, options: ReadOptions): Parsed {
  const firstWords = Math.max(
    0,
    rows.findIndex((row) => filled(row).length > 1 && !isHeading(row)),
  );
  const skipped: Parsed['skipped'][number][] = [];
  const entries = rows.flatMap((row, at) => {
    const { line, end } = row;
    const cells = filled(row);
    const label = /^[^:]+:\s/.exec(cells[0] ?? '')?.[0] ?? '';
    const isTitle = at === 0 ? (options.header ?? at < firstWords) : options.header !== false && at < firstWords;
    if (isTitle || label) skipped.push({ line, text: isTitle ? cells.join(', ') : label, reason: 'is a title' });
    if (isTitle) return [];
    return cells.map((cell, index) => {
      const word = cell.slice(index === 0 ? label.length : 0).replace(MARKER, '');
      return { word: index === cells.length - 1 ? word.replace(/^and |\.$/g, '') : word, clue: null, line, end };
    });
  });
  const notes = options.layout
    ? []
    : [{ text: 'Each item on a line was taken as a word of its own', flag: '--layout NAME' }];
  return { description, entries, skipped, notes, chosen: { ...options, layout: 'words', header: firstWords > 0 } };
}
