/** Finds the words and clues in rows of cells, whichever format the rows came from. */
import type { Layout, Note, Parsed, ReadOptions, Skip } from '../reading.ts';
import { quoted } from '../wording.ts';
import { type Header, headerOf, isHeading, isTitle, wordsIn } from './headings.ts';
import { filled, type Row } from './rows.ts';

const SAMPLE = 200;
const MOST_TITLE_ROWS = 10;

/** How many rows stand above the words, and the header if it is one of them. */
function findTop(rows: readonly Row[], options: ReadOptions): { top: number; header?: Header } {
  if (options.header === false) return { top: 0 };
  let top = 0;
  let onlyLoneCells = true;
  for (const [at, row] of rows.slice(0, Math.min(MOST_TITLE_ROWS, rows.length - 1)).entries()) {
    const header = row.marked ? undefined : headerOf(row.cells);
    const next = rows[at + 1];
    const isSetOff = row.line > (rows[at - 1]?.end ?? 0) + 1 || filled(row).some((cell) => /^\p{Lu}/u.test(cell));
    const fits = header?.isCertain
      ? onlyLoneCells || at === top || isSetOff
      : at === top && !headerOf(next?.cells ?? [])?.isCertain;
    if (header && fits) return { top: at + 1, header };
    if (at === top && isTitle(row, rows.slice(at + 1, at + SAMPLE))) top++;
    onlyLoneCells &&= filled(row).length === 1;
  }
  const last = onlyLoneCells && rows.length <= MOST_TITLE_ROWS ? headerOf(rows.at(-1)?.cells ?? []) : undefined;
  if (last?.isCertain) return { top: rows.length, header: last };
  return { top: Math.max(top, options.header ? 1 : 0) };
}

/** The columns that hold text, with the mean number of words in their cells. */
function textColumns(rows: readonly Row[]): { at: number; words: number }[] {
  const sample =
    rows.length <= SAMPLE
      ? rows
      : [...rows.slice(0, SAMPLE), ...rows.filter((row) => row.cells.length > 1).slice(0, SAMPLE)];
  const width = Math.max(0, ...sample.map((row) => row.cells.length));
  return Array.from({ length: Math.min(width, 100) }, (_, at) => at).flatMap((at) => {
    const cells = sample.map((row) => row.cells[at] ?? '').filter(Boolean);
    const texts = cells.filter((cell) => /\p{L}/u.test(cell));
    const words = texts.reduce((sum, cell) => sum + wordsIn(cell), 0) / texts.length;
    return texts.length > 0 && texts.length >= cells.length / 3 ? { at, words } : [];
  });
}

/** The word's column and the clue's, by the header or else by what they hold. */
function findColumns(rows: readonly Row[], header: Header | undefined, layout: Layout | undefined): number[] {
  const columns = textColumns(rows).filter(({ at }) => !header?.others.includes(at) && at !== header?.clue);
  const [first, second] = columns;
  // Between tabs the word usually comes first, even a long one such as `once in a blue moon`.
  const sentence = layout === 'pairs' ? Infinity : layout === 'tab' || layout === 'quizlet' ? 5 : 3.5;
  const isSwapped = first && second && first.words >= sentence && second.words <= 1.5;
  const word = header && header.word >= 0 ? header.word : ((isSwapped ? second : first)?.at ?? 0);
  if (header && header.clue >= 0) return [word, header.clue];
  const others = columns.filter(({ at }) => at !== word);
  // A clue that is a sentence beats a column of single words, such as the part of speech.
  const clue = others.find(({ words }) => words >= 2) ?? others[0];
  return header?.others.includes(word + 1) && !clue ? [word] : [word, clue?.at ?? word + 1];
}

/** Reads rows as a list. If the clue is the last column, cells beyond it are its own text, cut at `glue`. */
export function parseTable(rows: readonly Row[], description: string, options: ReadOptions, glue?: string): Parsed {
  const { top, header } = findTop(rows, options);
  const body = rows.slice(top);
  const columns = options.columns ?? findColumns(body, header, options.layout);
  const [wordAt = 0, clueAt = -1] = columns;
  const headerCells = header ? (rows[top - 1]?.cells ?? []) : [];
  const width = header
    ? headerCells.length
    : body.reduce((least, { cells }) => (cells.length > 1 ? Math.min(least, cells.length) : least), Infinity);
  const joins = glue !== undefined && clueAt === width - 1 && clueAt > wordAt;
  const skip = (row: Row, reason: string): Skip => ({ line: row.line, text: filled(row).join(', '), reason });
  const skipped = rows
    .slice(0, top)
    .map((row, at) => skip(row, header && at === top - 1 ? 'is a header' : 'is a title'));
  const repeatsHeader = ({ cells }: Row): boolean =>
    /^\p{Lu}/u.test(headerCells[wordAt] ?? '') &&
    cells.length > 1 &&
    cells.every((cell, at) => cell === headerCells[at]);

  const entries = body.flatMap((row) => {
    if (options.header !== false && body.length > 1 && (header?.isCertain ? repeatsHeader(row) : isHeading(row))) {
      skipped.push(skip(row, 'is a heading'));
      return [];
    }
    const clue = joins ? row.cells.slice(clueAt).filter(Boolean).join(glue) : row.cells[clueAt];
    return { word: row.cells[wordAt] ?? '', clue: clue ?? null, line: row.line, end: row.end };
  });

  const notes: Note[] = [];
  if (skipped[0] && options.header === undefined && !header?.isCertain) {
    notes.push({ text: `${quoted(skipped[0].text)} was not taken as a word`, flag: '--header no' });
  }
  if (!options.columns && !header?.isCertain && options.layout !== 'pairs' && entries.some(({ clue }) => clue)) {
    const text = `The words came from column ${wordAt + 1} and the clues from column ${clueAt + 1}`;
    notes.push({ text, flag: `--columns ${clueAt + 1},${wordAt + 1}` });
  }
  return { description, entries, skipped, notes, chosen: { ...options, header: top > 0, columns } };
}
