/** Reads plain text in each of its layouts. */

import { parseLine } from '../entry.ts';
import { checkCount, type Layout, type Note, type Parsed, type ReadOptions } from '../reading.ts';
import { continuesDefinitions, hasMarkup, joinDefinitions, looseRows, parseAnki, plainField } from './flashcards.ts';
import { CSV_HEADER, headerOf } from './headings.ts';
import { DELIMITERS, type Delimited, findLayout, withTabs } from './layout.ts';
import { delimitedRows, type Row, rowsOf } from './rows.ts';
import { parseTable } from './table.ts';
import { alternateRows, pairOf, parseWords, typedRows } from './typed.ts';

/** As the first line, this says that every other line is exactly in the native form, version 1. */
export const EXACT_MARK = '# hangman-tui word list 1';

function noted(parsed: Parsed, note: Note | false): Parsed {
  return note ? { ...parsed, notes: [note, ...parsed.notes] } : parsed;
}

/** Tab-separated text, where a line with no tab may be a word or, from Quizlet, more of a definition. */
function parseTabs(lines: readonly string[], options: ReadOptions): Parsed {
  let rows = delimitedRows(lines, '\t');
  if (rows.some(({ cells }) => cells.some(hasMarkup))) {
    rows = rows.map((row) => ({ ...row, cells: row.cells.map((cell) => plainField(cell)) }));
  }
  const loose = looseRows(rows).length;
  const isQuizlet = options.layout ? options.layout === 'quizlet' : continuesDefinitions(rows);
  const layout = isQuizlet ? 'quizlet' : 'tab';
  const split = (row: Row): Row => (row.cells.length === 1 ? { ...row, cells: pairOf(row.cells[0] ?? '') } : row);
  const parsed = parseTable(isQuizlet ? joinDefinitions(rows) : rows.map(split), layout, { ...options, layout }, ' ');
  if (options.layout || loose === 0) return parsed;
  const note: Note = isQuizlet
    ? { code: 'linesJoined', count: loose, flag: '--layout tab' }
    : { code: 'linesApart', count: loose, flag: '--layout quizlet' };
  return noted(parsed, note);
}

function parseDelimited(lines: readonly string[], layout: Delimited, options: ReadOptions): Parsed {
  const delimiter = DELIMITERS[layout];
  // An apostrophe before a sign is how a CSV cell is kept from running as a formula.
  const rows = delimitedRows(lines, delimiter).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => cell.replace(/^'(?='*[=+\-@])/, '')),
  }));
  const parsed = parseTable(rows, layout, { ...options, layout }, `${delimiter} `);
  const mayBeProse = !options.layout && !parsed.chosen.header && lines.some((line) => /^[^",;|]*[,;] /.test(line));
  return noted(parsed, mayBeProse && { code: 'linesCut', delimiter, flag: '--layout lines' });
}

function parseLayout(lines: readonly string[], layout: Layout, options: ReadOptions): Parsed {
  switch (layout) {
    case 'tab':
    case 'quizlet':
      return parseTabs(lines, options);
    case 'words': {
      const delimiter = Object.values(DELIMITERS).find((mark) => lines.some((line) => line.includes(mark))) ?? ' ';
      return parseWords(delimitedRows(lines, delimiter), layout, options);
    }
    case 'alternate': {
      const parsed = parseTable(alternateRows(lines), layout, { columns: [0, 1], ...options, layout });
      return noted(parsed, !options.layout && { code: 'alternate', flag: '--layout lines' });
    }
    case 'cards': {
      const rows = lines.flatMap((text, at) =>
        delimitedRows(text.split(';'), text.includes('\t') ? '\t' : ',').map(({ cells }) => ({
          cells,
          line: at + 1,
          end: at + 1,
        })),
      );
      return parseTable(rows, layout, { ...options, layout }, ', ');
    }
    case 'lines':
      return parseTable(rowsOf(lines.map((line) => [line])), layout, { header: false, ...options, layout });
    case 'pairs': {
      const parsed = parseTable(typedRows(lines), layout, { ...options, layout });
      const isSplit =
        !options.layout && parsed.entries.some(({ clue, line }) => clue && !lines[line - 1]?.includes('\t'));
      return noted(parsed, isSplit && { code: 'pairs', flag: '--layout lines' });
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
    return { format: 'exported', entries, skipped: [], notes: [], chosen: {} };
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
  if (whole) return whole;
  if (!options.layout && lines[0] === CSV_HEADER) return parseDelimited(lines, 'comma', options);
  const tabbed = options.layout === 'lines' ? lines : withTabs(lines);
  return parseLayout(tabbed, options.layout ?? findLayout(tabbed, name), options);
}
