/** Works out how plain text holds its list, and reads it that way. */
import { parseLine } from '../entry.ts';
import { checkCount, LAYOUTS, type Layout, type Note, type Parsed, type ReadOptions } from '../reading.ts';
import { count } from '../wording.ts';
import { continuesDefinitions, hasMarkup, joinDefinitions, looseRows, parseAnki, plainField } from './flashcards.ts';
import { headerOf, isHeading } from './headings.ts';
import { delimitedRows, filled, type Row, rowsOf } from './rows.ts';
import { parseTable } from './table.ts';
import { isRowOfWords, MARKER, PAIR_SEPARATOR, pairOf, parseWords, typedRows, unmarked } from './typed.ts';

/** As the first line, this says that every other line is exactly in the native form, version 1. */
export const EXACT_MARK = '# hangman-tui word list 1';

const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', pipe: '|' } as const;
type Delimited = keyof typeof DELIMITERS;
const DELIMITED = Object.keys(DELIMITERS) as Delimited[];
const SAMPLE = 500;

/** The layout that one line speaks for: tabs if it has any, and otherwise its first separator. */
function voteOf(line: string): Layout | undefined {
  const bare = line.replace(/"[^"]*"/g, 'q');
  if (/\S\s*\t\s*\S/.test(bare)) return 'tab';
  const places = DELIMITED.slice(1).map((layout): [Layout, number] => [layout, bare.indexOf(DELIMITERS[layout])]);
  const found = [...places, ['pairs', bare.search(PAIR_SEPARATOR)] as [Layout, number]].filter(([, at]) => at >= 0);
  return found.sort((a, b) => a[1] - b[1])[0]?.[0];
}

/** Whether rows are mostly words side by side. Rows that are all as long are a table, if they were saved as one. */
function areWords(rows: readonly Row[], isSaved: boolean): boolean {
  const many = rows.filter((row) => filled(row).length > 1 && !isHeading(row));
  if (many.length === 0 || rows.length > 2 * many.length + 2) return false;
  if (many.length === 1)
    return many.every((row) => isRowOfWords(row, isSaved || rows.length > 1 ? 3 : 2)) && rows.at(-1) === many[0];
  return !isSaved && many.every((row, at) => isRowOfWords(row, at === many.length - 1 ? 2 : 3));
}

function findLayout(lines: readonly string[], name: string): Layout {
  const written = lines.filter((line) => line.trim() !== '');
  const byHeader = DELIMITED.find((layout) =>
    written
      .slice(0, 10)
      .some(
        (line, at) =>
          headerOf(line.split(DELIMITERS[layout]))?.isCertain && (written[at + 1] ?? line).includes(DELIMITERS[layout]),
      ),
  );
  if (byHeader) return byHeader;
  const isCsv = /\.csv$/i.test(name);
  // A lone line of words may start with a label, as in `This week: cat, dog, emu`.
  const label = written.length === 1 ? /^[^:,]+:(?=.*,.*,)/ : /^/;
  const sample = unmarked(written.slice(0, SAMPLE)).map(({ text }) => text.replace(label, ''));
  const votes = sample.map(voteOf);
  const tally = (layout: Layout): number => votes.filter((vote) => vote === layout).length;
  const [best = 'pairs'] = [...DELIMITED, 'pairs' as const].sort((a, b) => tally(b) - tally(a));
  if (best === 'pairs' || tally(best) === 0) return isCsv && tally('pairs') === 0 ? 'comma' : 'pairs';
  const isSaved = isCsv || best === 'tab' || !sample.some((line) => line.includes(`${DELIMITERS[best]} `));
  if (areWords(delimitedRows(sample, DELIMITERS[best]), isSaved)) return 'words';
  if (best === 'tab') return written.filter((line) => MARKER.test(line)).length > written.length / 2 ? 'pairs' : 'tab';
  return isCsv || tally(best) > sample.length / 2 || (isSaved && tally(best) >= sample.length / 3) ? best : 'pairs';
}

/** Tab-separated text, where a line with no tab may be a word or, from Quizlet, more of a definition. */
function parseTabs(lines: readonly string[], options: ReadOptions): Parsed {
  let rows = delimitedRows(lines, '\t');
  if (rows.some(({ cells }) => cells.some(hasMarkup))) {
    rows = rows.map((row) => ({ ...row, cells: row.cells.map((cell) => plainField(cell)) }));
  }
  const loose = count(looseRows(rows).length, 'line');
  const isQuizlet = options.layout ? options.layout === 'quizlet' : continuesDefinitions(rows);
  const layout = isQuizlet ? 'quizlet' : 'tab';
  const split = (row: Row): Row => (row.cells.length === 1 ? { ...row, cells: pairOf(row.cells[0] ?? '') } : row);
  const parsed = parseTable(
    isQuizlet ? joinDefinitions(rows) : rows.map(split),
    LAYOUTS[layout],
    { ...options, layout },
    ' ',
  );
  if (options.layout || looseRows(rows).length === 0) return parsed;
  const note: Note = isQuizlet
    ? { text: `${loose} with no tab went on the clue above`, flag: '--layout tab' }
    : { text: `${loose} with no tab counted as words, not as more of the clue above`, flag: '--layout quizlet' };
  return { ...parsed, notes: [note, ...parsed.notes] };
}

function parseDelimited(lines: readonly string[], layout: Delimited, options: ReadOptions): Parsed {
  const delimiter = DELIMITERS[layout];
  // An apostrophe before a sign is how a CSV cell is kept from running as a formula.
  const rows = delimitedRows(lines, delimiter).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => cell.replace(/^'(?='*[=+\-@])/, '')),
  }));
  return parseTable(rows, LAYOUTS[layout], { ...options, layout }, `${delimiter} `);
}

function parseLayout(lines: readonly string[], layout: Layout, options: ReadOptions): Parsed {
  switch (layout) {
    case 'tab':
    case 'quizlet':
      return parseTabs(lines, options);
    case 'words': {
      const delimiter = Object.values(DELIMITERS).find((mark) => lines.some((line) => line.includes(mark))) ?? ' ';
      return parseWords(delimitedRows(lines, delimiter), LAYOUTS.words, options);
    }
    case 'lines':
      return parseTable(rowsOf(lines.map((line) => [line])), LAYOUTS.lines, { header: false, ...options, layout });
    case 'pairs': {
      const parsed = parseTable(typedRows(lines), LAYOUTS.pairs, { ...options, layout });
      const isSplit =
        !options.layout && parsed.entries.some(({ clue, line }) => clue && !lines[line - 1]?.includes('\t'));
      const note = {
        text: 'What follows a dash or colon, or stands in brackets, was taken as a clue',
        flag: '--layout lines',
      };
      return isSplit ? { ...parsed, notes: [note, ...parsed.notes] } : parsed;
    }
    default:
      return parseDelimited(lines, layout, options);
  }
}

/** Reads decoded text. */
export function parseText(text: string, name: string, options: ReadOptions): Parsed {
  if (text.startsWith(`${EXACT_MARK}\n`)) {
    const entries = text
      .split('\n')
      .flatMap((line, at) => (/^#|^\s*$/.test(line) ? [] : { ...parseLine(line), line: at + 1, end: at + 1 }));
    return { description: 'an exported list', entries, skipped: [], notes: [], chosen: {} };
  }
  // A list copied from a chat or a web page may come in a Markdown fence.
  const all = text.replace(/^```\w* *$/gm, '').split('\n');
  // A column of numbers may be headed `#`, and Excel may name its separator on a line of its own.
  const isComment = (line: string): boolean =>
    /^\s*#|^"?sep=.?"?$/.test(line) && !(/^#[\t,;]/.test(line) && headerOf(line.split(/[\t,;]/)));
  const lines = all.map((line) => (isComment(line) ? '' : line));
  // Titles and the further lines of cells are no entries, so this early check leaves room for them.
  checkCount(lines.filter((line) => line !== '').length / 2);
  const whole = options.layout ? undefined : parseAnki(all, options);
  return whole ?? parseLayout(lines, options.layout ?? findLayout(lines, name), options);
}
