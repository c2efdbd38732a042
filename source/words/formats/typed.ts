/** Lists as people type them: numbered, bulleted, with a clue after a dash, or several words to a line. */
import type { Format, Note, Parsed, ReadOptions } from '../reading.ts';
import { isHeading, wordsIn } from './headings.ts';
import { filled, type Row } from './rows.ts';

/** A number, bullet or tick box before an entry. */
export const MARKER =
  /^\s*(?:\(?\d{1,6}(?:[.)]{1,2}(?!\d)|\s?[-–:]\s)|[-–—*+>](?:\s+\[[ x]\])?\s|[•·▪◦●○■‣☐\uf0b7])\s*/;
/** These could also begin a word, as in `3 bears` or `E. coli`, so they count only where they run in order. */
const DOUBTFUL_MARKER = /^\s*(?:(\d{1,6})\s+|\(?([a-z])[.)]\s+|[-*](?=\S)|o\t)/i;

/** A part of speech in brackets, at the end of a word. */
export const PART_OF_SPEECH = /\s*\((?:n|v|vb|adj|adv|prep|noun|verb|adjective|adverb)\.?\)$/i;

/** What stands between a word and its clue. */
export const PAIR_SEPARATOR =
  /\t|\s(?:-{1,2}|[-=]>|→)\s|\.{4,}|(?<!,)\s-(?=\p{L}+ )|-\s(?=\S)|[–—]\s|\s?—|\s?=|:\s|:(?=\p{L})/u;

/** Takes the numbers and bullets off a list's lines. */
export function unmarked(lines: readonly string[]): { readonly text: string; readonly marked: boolean }[] {
  const written = lines.filter((line) => line.trim() !== '');
  const sure = written.filter((line) => MARKER.test(line)).length;
  const places = written.flatMap((line) => {
    const [mark, number, letter] = (MARKER.test(line) ? null : DOUBTFUL_MARKER.exec(line)) ?? [];
    return mark === undefined ? [] : Number(number ?? letter?.charCodeAt(0) ?? -1);
  });
  const inOrder = places.filter((place, at) => at === 0 || place < 0 || place === (places[at - 1] ?? 0) + 1).length;
  const isCommon = inOrder >= Math.max(2, places.length * 0.7) && places.length + sure >= written.length * 0.6;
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
  // A worksheet may have a line to write on after each word. A gap within a clue is part of that clue.
  const [first = '', clue] = cells
    .map((cell, index) => (index === 0 ? cell.replace(/^([^_]+)___[\s_]*$/, '$1') : cell).trim())
    .filter((cell, index) => index === 0 || !/^___[\s_]*$/.test(cell));
  const word = first.replace(/^(\*\*|")(.+)\1$|[,;]$/, '$2');
  const kind = PART_OF_SPEECH.exec(word)?.[0] ?? '';
  return clue === undefined ? [word] : [word.slice(0, word.length - kind.length), `${kind} ${clue}`.trim()];
}

/** The rows of a list with one entry a line. A clue may run on in an indented line. */
export function typedRows(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  for (const [at, { text, marked }] of unmarked(lines).entries()) {
    if (text === '') continue;
    const [cells, above] = [pairOf(text), rows.at(-1)];
    const isMore = !marked && cells.length === 1 && /^\s{2,}\p{Ll}\S* \S+ \S/u.test(lines[at] ?? '');
    if (isMore && above?.end === at && above.cells[1]) {
      rows[rows.length - 1] = { ...above, cells: above.cells.with(1, `${above.cells[1]} ${text}`), end: at + 1 };
    } else rows.push({ cells, text, marked, line: at + 1, end: at + 1 });
  }
  return rows;
}

/** The rows of a list that has each clue on the line below its word. A line left over at the top stands alone. */
export function alternateRows(lines: readonly string[]): Row[] {
  const all = unmarked(lines).flatMap(({ text }, at) => (text ? { cells: [text], line: at + 1, end: at + 1 } : []));
  const odd = all.length % 2;
  return all.flatMap((row, at) => {
    const clue = all[at + 1];
    if (at < odd) return row;
    return at % 2 === odd && clue ? { ...row, cells: [...row.cells, ...clue.cells], end: clue.end } : [];
  });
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
export function parseWords(rows: readonly Row[], format: Format, options: ReadOptions): Parsed {
  const labelOf = (row: Row): string => /^[^:]+:\s/.exec(filled(row)[0] ?? '')?.[0] ?? '';
  const isTop = (row: Row): boolean => rows.length > 1 && isHeading(row) && labelOf(row) === '';
  const firstWords = Math.max(
    0,
    rows.findIndex((row) => filled(row).length > 1 && !isTop(row)),
  );
  const skipped: Parsed['skipped'][number][] = [];
  const entries = rows.flatMap((row, at) => {
    const { line, end } = row;
    const cells = filled(row);
    const label = labelOf(row);
    const isTitle =
      at === 0 ? (options.header ?? at < firstWords) : options.header !== false && (at < firstWords || isTop(row));
    if (isTitle || label) skipped.push({ line, text: isTitle ? cells.join(', ') : label, reason: 'title' });
    if (isTitle) return [];
    return cells.map((cell, index) => {
      const word = cell.slice(index === 0 ? label.length : 0).replace(MARKER, '');
      return { word: index === cells.length - 1 ? word.replace(/^and |\.$/g, '') : word, clue: null, line, end };
    });
  });
  const notes: Note[] = options.layout ? [] : [{ code: 'items', flag: '--layout NAME' }];
  return { format, entries, skipped, notes, chosen: { ...options, layout: 'words', header: firstWords > 0 } };
}
