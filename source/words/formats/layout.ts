/** Works out how plain text holds its list. */
import type { Layout } from '../reading.ts';
import { GLUE, headerOf, isHeading, isTitleText, wordsIn } from './headings.ts';
import { delimitedRows, filled, type Row } from './rows.ts';
import { isRowOfWords, MARKER, PAIR_SEPARATOR, unmarked } from './typed.ts';

export const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' } as const;
export type Delimited = keyof typeof DELIMITERS;
const DELIMITED = Object.keys(DELIMITERS) as Delimited[];
const SAMPLE = 500;

/** Quizlet's other export, all on one line: `term,definition;term,definition`, or the same with tabs. */
const CARDS_ON_A_LINE = /^(?:[^,\t;]+[,\t][^,; ][^;\t]*;){2,}(?:[^,\t;]+[,\t][^;\t]+)?$/;

function share(lines: readonly string[], pattern: RegExp): number {
  return lines.filter((line) => pattern.test(line)).length / lines.length;
}

/** The lines with tabs where a typist lined columns up with spaces, or numbered several words along a line. */
export function withTabs(lines: readonly string[]): readonly string[] {
  const sample = unmarked(lines.slice(0, SAMPLE)).flatMap(({ text }) => text || []);
  if (share(sample, /\S\s+\d+[.)] /) > 0.5 && share(sample, PAIR_SEPARATOR) === share(sample, /\t/)) {
    return lines.map((line) => (MARKER.test(line) ? line.replace(/(?<=\S) +(?=\d+[.)] )/g, '\t') : line));
  }
  const isAligned =
    share(sample, /^[^\t,;:=]*[^\s-] {3,}[^\s-]/) > 0.6 && share(sample, /\t/) === 0 && sample.length > 1;
  return isAligned ? lines.map((line) => line.trim().replace(/(?<![\d.)•*-]) {2,}/g, '\t')) : lines;
}

/** The layout that one line speaks for: tabs if it has any, and otherwise its first separator. */
function voteOf(line: string): Layout | undefined {
  const bare = line.replace(/"[^"]*"/g, 'q');
  if (/\S\s*\t\s*\S/.test(bare)) return 'tab';
  const places = DELIMITED.slice(1).map((layout): [Layout, number] => [layout, bare.indexOf(DELIMITERS[layout])]);
  const found = [...places, ['pairs', bare.search(PAIR_SEPARATOR)] as [Layout, number]].filter(([, at]) => at >= 0);
  return found.sort((a, b) => a[1] - b[1])[0]?.[0];
}

/** The layout that most lines speak for, and their share. */
function elected(lines: readonly string[]): readonly [Delimited | 'pairs', number] {
  const votes = lines.map(voteOf);
  const tally = (layout: Layout): number => votes.filter((vote) => vote === layout).length;
  const [best = 'pairs'] = [...DELIMITED, 'pairs' as const].sort((a, b) => tally(b) - tally(a));
  return tally(best) > 0 ? [best, tally(best) / lines.length] : ['pairs', 0];
}

/** Whether rows are a grid: words in three or more columns, none of which repeats as a level or a gender would. */
export function isGrid(rows: readonly Row[]): boolean {
  const body = rows.slice(0, SAMPLE).filter((row) => filled(row).length > 1 && !isHeading(row));
  const cells = body.flatMap(filled);
  return (
    !body.slice(0, 3).some((row) => headerOf(row.cells)) &&
    body.every((row) => row.cells.indexOf(filled(row)[0] ?? '') === body[0]?.cells.indexOf(cells[0] ?? '')) &&
    cells.length > 2 * body.length &&
    cells.every((cell) => /\p{L}/u.test(cell) && wordsIn(cell) <= 2) &&
    cells.filter((cell) => wordsIn(cell) === 1).length >= 0.85 * cells.length &&
    new Set(cells).size >= 0.95 * cells.length
  );
}

/** Whether rows are mostly words side by side. Rows that were saved by a program are a table, unless a grid. */
function areWords(rows: readonly Row[], isSaved: boolean): boolean {
  const many = rows.filter((row) => filled(row).length > 1 && !isHeading(row));
  if (many.length === 0 || rows.length > 2 * many.length + 2) return false;
  if (
    many.every((row) =>
      filled(row)
        .slice(1)
        .every((cell) => /^\d+[.)] /.test(cell)),
    )
  )
    return true;
  if (many.length === 1) {
    return many.every((row) => isRowOfWords(row, isSaved || rows.length > 1 ? 3 : 2)) && rows.at(-1) === many[0];
  }
  return isSaved ? isGrid(rows) : many.every((row, at) => isRowOfWords(row, at === many.length - 1 ? 2 : 3));
}

/** Whether every other line is a short word, and the line below it a sentence. */
function alternates(lines: readonly string[]): boolean {
  const body = lines.slice(lines.length % 2);
  const fits = (line: string, at: number): boolean =>
    at % 2 === 0 ? wordsIn(line) <= 2 && !voteOf(line) : wordsIn(line) > 3;
  return body.length >= 4 && body.every(fits) && !body.some((line) => line.includes('\t'));
}

/** The layout of some lines. The file's name is only a hint. */
export function findLayout(lines: readonly string[], name: string): Layout {
  const written = lines.filter((line) => line.trim() !== '');
  const hasHeader = (mark: string): boolean =>
    written
      .slice(0, 10)
      .some((line, at) => headerOf(line.split(mark))?.isCertain && (written[at + 1] ?? line).includes(mark));
  const byHeader = DELIMITED.find((layout) => hasHeader(DELIMITERS[layout]));
  if (byHeader) return byHeader;
  const isCsv = /\.csv$/i.test(name);
  const sample = unmarked(written.slice(0, SAMPLE)).map(({ text }) => text);
  const only = sample.length === 1 ? (sample[0] ?? '') : '';
  if (CARDS_ON_A_LINE.test(only)) return 'cards';
  if (/^\p{L}+(?: +\p{L}+){4,}$/u.test(only) && !GLUE.test(only)) return 'words';
  if (alternates(sample)) return 'alternate';
  const isSaved = (layout: Delimited): boolean =>
    isCsv || layout === 'tab' || !sample.some((line) => line.includes(`${DELIMITERS[layout]} `));

  // A line of words may start with a label, as in `Week 3: cat, dog, emu`.
  const unlabelled = sample.map((line) =>
    line.replace(/^[^:,]+:(?=.*,.*,)/, (label) => (only || isTitleText(label) ? '' : label)),
  );
  const [between] = elected(unlabelled);
  if (between !== 'pairs' && areWords(delimitedRows(unlabelled, DELIMITERS[between]), isSaved(between))) return 'words';

  const [best, votes] = elected(sample);
  if (best === 'pairs') return isCsv && votes === 0 ? 'comma' : 'pairs';
  if (best === 'tab') return share(written, MARKER) > 0.5 ? 'pairs' : 'tab';
  // In `der Hund, -e - dog` the comma comes first, but the dash is what every line has.
  if (!isSaved(best) && share(sample, / [-–—] /) >= votes) return 'pairs';
  return isCsv || votes > 0.5 || (isSaved(best) && votes >= 1 / 3) ? best : 'pairs';
}
