/** Finds the words and clues in rows of cells, whichever format the rows came from. */

import type { Skip } from '../../problems.ts';
import { type Format, type Layout, type Note, type Parsed, type ReadOptions, Unreadable } from '../reading.ts';
import { type Header, headerOf, headingTest, isTitle, wordsIn } from './headings.ts';
import { filled, type Row } from './rows.ts';
import { PART_OF_SPEECH } from './typed.ts';

const SAMPLE = 200;
const MAX_TITLE_ROWS = 10;

/** How many rows stand above the words, and the header if it is one of them. */
function findTop(rows: readonly Row[], options: ReadOptions): { top: number; header?: Header } {
  if (options.header === false) return { top: 0 };
  let top = 0;
  let onlyLoneCells = true;
  for (const [at, row] of rows.slice(0, Math.min(MAX_TITLE_ROWS, rows.length - 1)).entries()) {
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
  const last = onlyLoneCells && rows.length <= MAX_TITLE_ROWS ? headerOf(rows.at(-1)?.cells ?? []) : undefined;
  if (last?.isCertain) return { top: rows.length, header: last };
  return { top: Math.max(top, options.header ? 1 : 0) };
}

/** The columns that hold text, with how many cells they fill and the mean number of words in those. */
function textColumns(rows: readonly Row[]): { at: number; cells: number; words: number }[] {
  const sample =
    rows.length <= SAMPLE
      ? rows
      : [...rows.slice(0, SAMPLE), ...rows.filter((row) => row.cells.length > 1).slice(0, SAMPLE)];
  const width = Math.max(0, ...sample.map((row) => row.cells.length));
  return Array.from({ length: Math.min(width, 100) }, (_, at) => at).flatMap((at) => {
    const cells = sample.map((row) => row.cells[at] ?? '').filter(Boolean);
    const isKind = at > 0 && cells.every((cell) => PART_OF_SPEECH.test(`(${cell})`)) && width > 2;
    const texts = isKind ? [] : cells.filter((cell) => /\p{L}/u.test(cell));
    const words = texts.reduce((sum, cell) => sum + wordsIn(cell), 0) / texts.length;
    return texts.length > 0 && texts.length >= cells.length / 3 ? { at, cells: texts.length, words } : [];
  });
}

/** The word's column and the clue's, by the header or else by what they hold. */
function findColumns(rows: readonly Row[], header: Header | undefined, layout: Layout | undefined): number[] {
  const all = textColumns(rows).filter(({ at }) => !header?.others.includes(at) && at !== header?.clue);
  // A first column with many gaps names groups of rows, as merged cells do.
  const columns = all.filter(({ cells }, place) => place > 0 || cells > 0.6 * (all[1]?.cells ?? 0));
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
export function parseTable(rows: readonly Row[], format: Format, options: ReadOptions, glue?: string): Parsed {
  const { top, header } = findTop(rows, options);
  const body = rows.slice(top);
  const columns = options.columns ?? findColumns(body, header, options.layout);
  const [wordAt = 0, clueAt = -1] = columns;
  const headerCells = header ? (rows[top - 1]?.cells ?? []) : [];
  const width = header
    ? headerCells.length
    : body.reduce((least, { cells }) => (cells.length > 1 ? Math.min(least, cells.length) : least), Infinity);
  const joins = glue !== undefined && clueAt === width - 1 && clueAt > wordAt;
  if (options.columns && body.every(({ cells }) => cells.length <= wordAt)) {
    throw new Unreadable({ code: 'noColumn', column: wordAt + 1 });
  }
  const skip = (row: Row, reason: Skip['reason']): Skip => ({
    line: row.line,
    text: row.text ?? filled(row).join(', '),
    reason,
  });
  const skipped = rows.slice(0, top).map((row, at) => skip(row, header && at === top - 1 ? 'header' : 'title'));
  const isBetween = headingTest(body, header?.isCertain ? headerCells : undefined);
  // A sheet made for printing repeats its columns side by side.
  const blocks = headerCells.flatMap((cell, at) => (at > wordAt && cell === headerCells[wordAt] ? at - wordAt : []));

  const entries = body.flatMap((row, at) => {
    const { cells, line, end } = row;
    if (options.header !== false && body.length > 1 && isBetween(row, at)) {
      skipped.push(skip(row, 'heading'));
      return [];
    }
    const clue = joins ? cells.slice(clueAt).filter(Boolean).join(glue) : cells[clueAt];
    const entry = { word: cells[wordAt] ?? '', clue: clue ?? null, line, end };
    if (blocks.length === 0) return entry;
    const more = blocks.map((by) => ({ word: cells[wordAt + by] ?? '', clue: cells[clueAt + by] ?? null, line, end }));
    return [entry, ...more].filter(({ word }) => word !== '');
  });

  const notes: Note[] = [];
  if (skipped[0] && options.header === undefined && !header?.isCertain) {
    notes.push({ code: 'topSkipped', text: skipped[0].text, flag: '--header no' });
  }
  const isGuessed = !options.columns && !header?.isCertain && options.layout !== 'pairs';
  if (isGuessed && entries.some(({ clue }) => clue)) {
    notes.push({ code: 'columns', word: wordAt + 1, clue: clueAt + 1, flag: `--columns ${clueAt + 1},${wordAt + 1}` });
    const unused = joins ? 0 : textColumns(body).length - 2;
    if (unused > 0) notes.push({ code: 'columnsLeftOut', count: unused, flag: '--layout words' });
  }
  return { format, entries, skipped, notes, chosen: { ...options, header: top > 0, columns } };
}
