/** Splits lines into a table, in the layout that the options name or that the rules in `choose.ts` guess. */
import { LAYOUTS, type Layout, type Note, type ReadOptions } from '../reading.ts';
import { createRow, filledCells, type Role, type Row, share, type Table } from '../table.ts';
import { areWordsAcross } from '../tables/grid.ts';
import { CSV_HEADER, MAX_COLUMNS } from '../tables/headers.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { chooseLayout, takeSample } from './choose.ts';
import { DELIMITERS, type DelimitedLayout, parseDelimited } from './delimited.ts';
import { stripMarkup, toLines } from './lines.ts';
import { findLooseRows, hasMultilineDefinitions, joinDefinitions } from './quizlet.ts';
import { insertTabs, parseAlternating, parsePairs, parseQuestionCards, splitMarkers } from './typed.ts';

/** The lines of a text or document. */
export interface TextLines {
  readonly lines: readonly string[];
  /** The roles that the file's markup gives to lines, by line number. */
  readonly roles?: ReadonlyMap<number, Role>;
  readonly fileName?: string;
  /** Whether its tabs separate the cells of real tables, so that no line can continue the one above. */
  readonly hasTables?: boolean;
}

/** The rows in one layout. The note is shown only if the layout was guessed. */
type SplitRows = Pick<Table, 'rows' | 'layout' | 'columns' | 'clueJoiner'> & { readonly note?: Note };

/** As the first line, this says that every other line is exactly in the native form, version 1. */
export const EXACT_MARK = '# hangman-tui word list 1';

const FLASHCARD_MARKUP = /<br\s*\/?>|<\/(?:b|i|u|div|span)>|\[sound:|&nbsp;/i;
const KEEP_LINES_FLAG = '--layout lines';

/** Parses delimited lines, and strips the HTML that flashcard programs leave in cells. The game's own export has none. */
function parseWithoutMarkup(lines: readonly string[], delimiter: string): Row[] {
  const rows = parseDelimited(lines, delimiter);
  if (lines[0] === CSV_HEADER || !lines.some((line) => FLASHCARD_MARKUP.test(line))) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.map((cell) => stripMarkup(cell)) }));
}

/** Splits at tabs. A line with no tab is a word or, in a Quizlet export, the rest of a definition. */
function splitAtTabs(lines: readonly string[], requested: Layout | undefined, vocabulary: ReaderVocabulary): SplitRows {
  const rows = parseWithoutMarkup(lines, '\t');
  const looseCount = findLooseRows(rows).length;
  if (requested ? requested === 'quizlet' : hasMultilineDefinitions(rows, vocabulary)) {
    const note = { code: 'linesJoined', lines: looseCount, flag: '--layout tab' } as const;
    return { rows: joinDefinitions(rows), layout: 'quizlet', clueJoiner: ' ', note };
  }
  const parseAsTyped = ({ cells, line, end }: Row): Row => ({ cells, ...parsePairs(cells)[0], line, end });
  return {
    rows: rows.map((row) => (row.cells.length > 1 ? row : parseAsTyped(row))),
    clueJoiner: ' ',
    note: looseCount > 0 ? { code: 'linesApart', lines: looseCount, flag: '--layout quizlet' } : undefined,
  };
}

function splitAtDelimiter(lines: readonly string[], layout: DelimitedLayout): SplitRows {
  const delimiter = DELIMITERS[layout];
  // In an export, a leading apostrophe keeps a cell from running as a formula, and a quoted word must stay as it is.
  const rows = parseWithoutMarkup(lines, delimiter).map((row) => {
    const isExact = lines[0] === CSV_HEADER && lines[row.line - 1]?.startsWith('"');
    if (!isExact && !row.cells.some((cell) => cell.startsWith("'"))) return row;
    return { ...row, isExact, cells: row.cells.map((cell) => cell.replace(/^'(?='*[=+\-@])/, '')) };
  });
  const mayBeProse = lines.some((line) => /^[^",;|]*[,;] /.test(line));
  const note = mayBeProse ? ({ code: 'linesCut', delimiter, flag: KEEP_LINES_FLAG } as const) : undefined;
  return { rows, clueJoiner: `${delimiter} `, note };
}

/** Parses a line of cards between semicolons. */
function parseCardLine(line: string, index: number): Row[] {
  const delimiter = line.includes('\t') ? '\t' : ',';
  return parseDelimited(line.split(';'), delimiter).map(({ cells }) => createRow(index + 1, cells));
}

function splitInLayout(
  lines: readonly string[],
  layout: Layout,
  requested: Layout | undefined,
  vocabulary: ReaderVocabulary,
): SplitRows {
  switch (layout) {
    case 'tab':
    case 'quizlet':
      return splitAtTabs(lines, requested, vocabulary);
    case 'words': {
      const delimiter = Object.values(DELIMITERS).find((candidate) => lines.some((line) => line.includes(candidate)));
      return { rows: parseDelimited(lines, delimiter ?? ' ') };
    }
    case 'alternate':
      return { rows: parseAlternating(lines), columns: [0, 1], note: { code: 'alternate', flag: KEEP_LINES_FLAG } };
    case 'questions':
      return { rows: parseQuestionCards(lines, vocabulary), clueJoiner: ' ' };
    case 'cards':
      return { rows: lines.flatMap(parseCardLine), clueJoiner: ', ' };
    case 'lines': {
      const rows = lines.map((line, index) => createRow(index + 1, [line.trim()], { isExact: true }));
      return { rows: rows.filter(({ cells }) => cells[0]) };
    }
    case 'pairs': {
      // Where few lines have a clue, brackets are a note on the word, as in `to take (a photo)`.
      const hasClues =
        share(parsePairs(takeSample(lines).lines, vocabulary.grammarMark), ({ cells }) => cells[1]) >= 0.5;
      const rows = parsePairs(lines, hasClues ? vocabulary.grammarMark : undefined);
      const hasTypedClue = rows.some(({ cells, text }) => cells[1] && !text?.includes('\t'));
      return { rows, columns: [0, 1], note: hasTypedClue ? { code: 'pairs', flag: KEEP_LINES_FLAG } : undefined };
    }
    default:
      return splitAtDelimiter(lines, layout);
  }
}

function splitAtSeparator(lines: readonly string[], delimiter: string): SplitRows {
  const texts = splitMarkers(lines).map(({ text }) => text);
  return {
    rows: parseDelimited(texts, delimiter),
    clueJoiner: ` ${delimiter.trim()} `,
    note: { code: 'linesCut', delimiter, flag: '--separator TEXT' },
  };
}

/** Splits lines into a table. Lines that the file marks as headings or prose stay whole, and do not affect the layout. */
export function splitLines(text: TextLines, options: ReadOptions, vocabulary: ReaderVocabulary): Table {
  const { roles, fileName = '', hasTables } = text;
  const wholeRows: Row[] = [];
  const listLines = text.lines.map((line, index) => {
    const role = roles?.get(index + 1);
    if (role === undefined || role === 'header') return line;
    if (/\p{L}/u.test(line)) wholeRows.push(createRow(index + 1, [line.trim()], { role }));
    return '';
  });

  const requested = options.separator === undefined ? options.layout : { separator: options.separator };
  const keepsSpaces = requested === 'lines' || typeof requested === 'object';
  const lines = keepsSpaces ? listLines : insertTabs(listLines, takeSample(listLines).lines);
  const choice = requested ?? chooseLayout(takeSample(lines), fileName, options, vocabulary);
  const isCustom = typeof choice === 'object';
  const { note, ...split } = isCustom
    ? splitAtSeparator(lines, choice.separator)
    : splitInLayout(lines, choice, options.layout ?? (hasTables ? 'tab' : undefined), vocabulary);
  const layout = isCustom ? undefined : (split.layout ?? choice);

  let { rows } = split;
  if (roles) {
    const withHeaders = rows.map((row): Row => (roles.has(row.line) ? { ...row, role: 'header' } : row));
    rows = withHeaders.concat(wholeRows).sort((a, b) => a.line - b.line);
  }
  const isGuess = !requested && !(hasTables && layout === 'tab');
  const notes = note && isGuess ? [note] : [];
  return { ...split, format: layout ?? 'separator', rows, layout, layouts: LAYOUTS, notes };
}

/** Makes a table of a sheet's rows. A single column is read as typed text, which may have numbers or `word - clue`. */
export function splitSheet(rows: readonly Row[], options: ReadOptions, vocabulary: ReaderVocabulary): Table {
  const maxWidth = options.columns ? 1 : MAX_COLUMNS;
  if (rows.some((row) => filledCells(row).length > 1 || row.cells.length > maxWidth)) {
    const isGrid = options.layout
      ? options.layout === 'words'
      : !options.columns && areWordsAcross(rows, 'sheet', vocabulary);
    return { format: 'spreadsheet', rows, layout: isGrid ? 'words' : 'tab', layouts: ['tab', 'words'] };
  }
  const cells = Array.from({ length: rows.at(-1)?.line ?? 0 }, () => '');
  for (const row of rows) cells[row.line - 1] = filledCells(row).join('').replaceAll('\n', ' ');
  const lines = toLines(cells.join('\n'));
  const hasCustomSeparator = typeof chooseLayout(takeSample(lines), '', options, vocabulary) === 'object';
  const layout = options.layout ?? (hasCustomSeparator ? undefined : 'pairs');
  return splitLines({ lines }, { ...options, layout }, vocabulary);
}
