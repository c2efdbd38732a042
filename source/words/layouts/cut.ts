/** Cuts lines into a table, in the layout that is asked for or that the rules choose. */
import { LAYOUTS, type Layout, type Note, type ReadOptions } from '../reading.ts';
import { filled, type Role, type Row, rowAt, type Table } from '../table.ts';
import { areWordsAcross } from '../tables/grid.ts';
import { CSV_HEADER } from '../tables/names.ts';
import { chooseLayout, sampleOf } from './choose.ts';
import { DELIMITERS, type Delimited, delimitedRows } from './delimited.ts';
import { linesOf, plainText } from './lines.ts';
import { continuesDefinitions, joinDefinitions, looseRows } from './quizlet.ts';
import { alternateRows, pairRows, questionRows, unmarked, withTabs } from './typed.ts';

/** Lines of text, with what their file says that some of them are, by their numbers. */
export interface Lines {
  readonly lines: readonly string[];
  readonly roles?: ReadonlyMap<number, Role>;
  readonly name?: string;
  /** Whether its tabs stand for the cells of tables, so that no line can be the rest of the one above. */
  readonly hasTables?: boolean;
}

/** Rows in some layout. The note tells of the doubt, if the layout was a guess. */
type Cut = Pick<Table, 'rows' | 'layout' | 'columns' | 'glue'> & { readonly note?: Note | false };

/** As the first line, this says that every other line is exactly in the native form, version 1. */
export const EXACT_MARK = '# hangman-tui word list 1';

/** The rows between a delimiter. Flashcard programs leave HTML in their cells, and the game's own export does not. */
function plainRows(lines: readonly string[], delimiter: string): Row[] {
  const rows = delimitedRows(lines, delimiter);
  const hasMarkup = lines.some((line) => /<br\s*\/?>|<\/(?:b|i|u|div|span)>|\[sound:|&nbsp;/i.test(line));
  if (!hasMarkup || lines[0] === CSV_HEADER) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell) => plainText(cell)) }));
}

/** A line with no tab may be a word or, from Quizlet, more of a definition. */
function cutAtTabs(lines: readonly string[], asked?: Layout): Cut {
  const rows = plainRows(lines, '\t');
  const loose = looseRows(rows).length;
  if (asked ? asked === 'quizlet' : continuesDefinitions(rows)) {
    const note = { code: 'linesJoined', lines: loose, flag: '--layout tab' } as const;
    return { rows: joinDefinitions(rows), layout: 'quizlet', glue: ' ', note };
  }
  const typed = (row: Row): Row =>
    row.cells.length > 1 ? row : { ...row, ...pairRows(row.cells)[0], line: row.line, end: row.end };
  return {
    rows: rows.map(typed),
    glue: ' ',
    note: loose > 0 && { code: 'linesApart', lines: loose, flag: '--layout quizlet' },
  };
}

function cutAtDelimiter(lines: readonly string[], layout: Delimited): Cut {
  const delimiter = DELIMITERS[layout];
  // In an export, an apostrophe keeps a cell from running as a formula, and quotes keep a word as it is.
  const rows = plainRows(lines, delimiter).map((row) => {
    const isExact = lines[0] === CSV_HEADER && lines[row.line - 1]?.startsWith('"');
    const isPlain = !isExact && !row.cells.some((cell) => cell.startsWith("'"));
    return isPlain ? row : { ...row, isExact, cells: row.cells.map((cell) => cell.replace(/^'(?='*[=+\-@])/, '')) };
  });
  const mayBeProse = lines.some((line) => /^[^",;|]*[,;] /.test(line));
  return { rows, glue: `${delimiter} `, note: mayBeProse && { code: 'linesCut', delimiter, flag: '--layout lines' } };
}

function cutInLayout(lines: readonly string[], layout: Layout, asked?: Layout): Cut {
  const flag = '--layout lines';
  switch (layout) {
    case 'tab':
    case 'quizlet':
      return cutAtTabs(lines, asked);
    case 'words':
      return {
        rows: delimitedRows(
          lines,
          Object.values(DELIMITERS).find((mark) => lines.some((line) => line.includes(mark))) ?? ' ',
        ),
      };
    case 'alternate':
      return { rows: alternateRows(lines), columns: [0, 1], note: { code: 'alternate', flag } };
    case 'questions':
      return { rows: questionRows(lines), glue: ' ' };
    case 'cards': {
      const cardsOn = (text: string, at: number): Row[] =>
        delimitedRows(text.split(';'), text.includes('\t') ? '\t' : ',').map(({ cells }) => rowAt(at + 1, cells));
      return { rows: lines.flatMap(cardsOn), glue: ', ' };
    }
    case 'lines':
      return {
        rows: lines.flatMap((line, at) => (line.trim() ? rowAt(at + 1, [line.trim()], { isExact: true }) : [])),
      };
    case 'pairs': {
      const rows = pairRows(lines);
      return {
        rows,
        columns: [0, 1],
        note: rows.some(({ cells, text }) => cells[1] && !text?.includes('\t')) && { code: 'pairs', flag },
      };
    }
    default:
      return cutAtDelimiter(lines, layout);
  }
}

function cutAtSeparator(lines: readonly string[], delimiter: string): Cut {
  const rows = delimitedRows(
    unmarked(lines).map(({ text }) => text),
    delimiter,
  );
  return { rows, glue: ` ${delimiter.trim()} `, note: { code: 'linesCut', delimiter, flag: '--separator TEXT' } };
}

/** The table of some lines. Those that the file marks as no entries take no part in the cutting. */
export function cutLines({ lines: all, roles, name = '', hasTables }: Lines, options: ReadOptions): Table {
  const asides: Row[] = [];
  const lines = all.map((line, at) => {
    const role = roles?.get(at + 1);
    if (role === undefined || role === 'header') return line;
    if (/\p{L}/u.test(line)) asides.push(rowAt(at + 1, [line.trim()], { role }));
    return '';
  });
  const asked = options.separator === undefined ? options.layout : { separator: options.separator };
  const tabbed = asked === 'lines' || typeof asked === 'object' ? lines : withTabs(lines, sampleOf(lines).lines);
  const choice = asked ?? chooseLayout(sampleOf(tabbed), name, options);
  const isOwn = typeof choice === 'object';
  const { note, ...cut } = isOwn
    ? cutAtSeparator(tabbed, choice.separator)
    : cutInLayout(tabbed, choice, options.layout ?? (hasTables ? 'tab' : undefined));
  const layout = isOwn ? undefined : (cut.layout ?? choice);
  const withRole = (row: Row): Row => (roles?.has(row.line) ? { ...row, role: 'header' } : row);
  const rows = roles
    ? cut.rows
        .map(withRole)
        .concat(asides)
        .sort((a, b) => a.line - b.line)
    : cut.rows;
  return {
    ...cut,
    format: layout ?? 'separator',
    rows,
    layout,
    layouts: LAYOUTS,
    notes: note && !asked && !(hasTables && layout === 'tab') ? [note] : [],
  };
}

/** The table of a sheet. With one cell to a row it is a typed list, and may have numbers or `word - clue` in its cells. */
export function cutCells(rows: readonly Row[], options: ReadOptions): Table {
  const isWide = (row: Row): boolean => filled(row).length > 1 || row.cells.length > (options.columns ? 1 : 100);
  if (rows.some(isWide)) {
    const isGrid = options.layout ? options.layout === 'words' : !options.columns && areWordsAcross(rows, true, true);
    return { format: 'spreadsheet', rows, layout: isGrid ? 'words' : 'tab', layouts: ['tab', 'words'] };
  }
  const lines = Array.from({ length: rows.at(-1)?.line ?? 0 }, () => '');
  for (const row of rows) lines[row.line - 1] = filled(row).join('').replaceAll('\n', ' ');
  const typed = { lines: linesOf(lines.join('\n')) };
  const isOwn = typeof chooseLayout(sampleOf(typed.lines), '', options) === 'object';
  return cutLines(typed, isOwn || options.layout ? options : { ...options, layout: 'pairs' });
}
