/** The rules that find the rows that are not entries: titles, headers, headings and comments. */
import { countWords, filledCells, type Role, type Row, share, startsWithCapital, type Table } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { CSV_HEADER, type Header, isSubheader, parseHeader } from './headers.ts';
import { isHeading, isTitleText } from './headings.ts';

const SAMPLE_ROWS = 200;
const MAX_TITLE_ROWS = 10;

/** A row near the top of a table that may be a title. */
interface TitleCandidate {
  readonly row: Row;
  /** Its cells that are not empty. */
  readonly cells: readonly string[];
  /** A sample of the rows below it. */
  readonly below: readonly Row[];
  readonly vocabulary: ReaderVocabulary;
}

/** Returns whether at least 70% of the rows, and at least two, pass a test. */
function mostRows(rows: readonly Row[], test: (row: Row) => unknown): boolean {
  return rows.filter(test).length >= Math.max(2, rows.length * 0.7);
}

function hasTitleWords({ row, cells: [first = '', second = ''], vocabulary }: TitleCandidate): boolean {
  if (isHeading(row, vocabulary)) return true;
  return countWords(first) > 1 && isTitleText(first, vocabulary) && countWords(second) <= 3;
}

function isAboveMarkedList({ below }: TitleCandidate): boolean {
  return mostRows(below, ({ marker }) => marker);
}

function isCapitalizedAboveLowerCase({ cells, below }: TitleCandidate): boolean {
  const isLowerCaseBelow = below.length > 1 && !below.some((row) => row.cells.some(startsWithCapital));
  return (
    cells.length > 1 && isLowerCaseBelow && cells.every((cell) => startsWithCapital(cell) && countWords(cell) === 1)
  );
}

function isUnderlined({ cells, below }: TitleCandidate): boolean {
  return cells.length === 1 && /^[=-]{3,}$/.test(below[0]?.cells[0] ?? '');
}

/** Tests a single cell for several differences from the rows below: a gap, no clue, a capital, more words. */
function differsFromOtherRows({ row, cells: [first = '', second], below }: TitleCandidate): boolean {
  if (second !== undefined) return false;
  const hasGapAbove = (other: Row, index: number): boolean => other.line > (below[index - 1] ?? row).end + 1;
  const hasOnlyGap = below.length > 1 && below.every((other, index) => hasGapAbove(other, index) === (index === 0));
  const lacksClue = mostRows(below, (other) => filledCells(other).length > 1);
  const hasOnlyCapital =
    startsWithCapital(first) && mostRows(below, (other) => !startsWithCapital(filledCells(other)[0]));
  if (hasOnlyGap) return lacksClue || hasOnlyCapital || countWords(first) > 2;
  return lacksClue && hasOnlyCapital && countWords(first) > 1;
}

const TITLE_RULES = [hasTitleWords, isAboveMarkedList, isCapitalizedAboveLowerCase, isUnderlined, differsFromOtherRows];

function isTitle(row: Row, below: readonly Row[], vocabulary: ReaderVocabulary): boolean {
  const candidate = { row, cells: filledCells(row), below, vocabulary };
  return !row.marker && below.length > 0 && TITLE_RULES.some((rule) => rule(candidate));
}

/** Counts the rows above the entries. Also returns the header, if the last of them is one. */
function findTopRows(rows: readonly Row[], vocabulary: ReaderVocabulary): { count: number; header?: Header } {
  let titleCount = 0;
  let areSingleCellsAbove = true;
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const header = row.marker ? undefined : parseHeader(row, rows[index + 1], vocabulary);
    const followsTitles = index === titleCount;
    const hasRowBelow = index < rows.length - 1;
    const standsOut = row.line > (rows[index - 1]?.end ?? 0) + 1 || row.cells.some(startsWithCapital);
    const isInPlace = header?.isCertain
      ? areSingleCellsAbove || (hasRowBelow && (followsTitles || (standsOut && !row.role)))
      : followsTitles && hasRowBelow && !parseHeader(rows[index + 1], rows[index + 2], vocabulary)?.isCertain;
    if (header && isInPlace) return { count: index + 1, header };
    if (followsTitles && isTitle(row, rows.slice(index + 1, index + SAMPLE_ROWS), vocabulary)) titleCount++;
    areSingleCellsAbove &&= filledCells(row).length === 1 && !row.marker;
  }
  return { count: titleCount };
}

/** Returns a function that finds the headings, instructions and repeated headers among the entries. */
function createBodyClassifier(
  body: readonly Row[],
  header: Header | undefined,
  vocabulary: ReaderVocabulary,
): ((row: Row, index: number) => Role | undefined) | undefined {
  const headerText = header?.isCertain ? header.cells.join() : undefined;
  if (headerText === CSV_HEADER || body.length < 2) return undefined;
  if (headerText) {
    return (row) => {
      if (row.cells.join() === headerText) return 'header';
      return filledCells(row).length === 1 && isHeading(row, vocabulary) ? 'heading' : undefined;
    };
  }
  const isBetweenGaps = (row: Row, index: number): boolean =>
    row.line > (body[index - 1]?.end ?? -1) + 1 && row.end + 1 < (body[index + 1]?.line ?? 0);
  const sample = body.slice(0, SAMPLE_ROWS);
  const isMarkedList = share(sample, ({ marker }) => marker) > 0.5;
  const isInBlocks =
    share(sample, (row, index) => !isBetweenGaps(row, index) && !startsWithCapital(row.cells[0])) > 0.5;
  return (row, index) => {
    const [first = ''] = row.cells;
    const isCapitalizedLine = !row.marker && row.cells.length === 1 && startsWithCapital(first);
    const isInstruction = isCapitalizedLine && isMarkedList && countWords(first) > 2 && /[.!]$/.test(first);
    const headsBlock = isCapitalizedLine && isInBlocks && isBetweenGaps(row, index);
    return isHeading(row, vocabulary) || isInstruction || headsBlock ? 'heading' : undefined;
  };
}

/** Finds the role of each row that is not an entry, and the table's header. `hasHeader` is the `--header` option. */
export function findRoles(
  table: Table,
  hasHeader: boolean | undefined,
  vocabulary: ReaderVocabulary,
): { roles: Map<Row, Role>; header?: Header } {
  const shouldGuess =
    hasHeader !== false && !table.names && table.layout !== 'questions' && (hasHeader || table.layout !== 'lines');
  const startsWithHash = (row: Row): boolean => !table.names && !row.marker && row.cells[0]?.startsWith('#') === true;
  const rows = table.rows.filter((row) => !row.role || row.role === 'header');
  // The first row that is not a comment. A lone `#` can be the name of a column.
  const start = rows.findIndex(
    (row, index) => !startsWithHash(row) || (row.cells[0] === '#' && parseHeader(row, rows[index + 1], vocabulary)),
  );
  const sample = rows.slice(start, start + SAMPLE_ROWS + MAX_TITLE_ROWS);
  const { count, header } = shouldGuess ? findTopRows(sample, vocabulary) : { count: 0 };
  const bodyStart = Math.max(0, start) + Math.max(count, hasHeader ? 1 : 0);
  // In the body of a table, `#` starts a word. In the native form, which has tabs and no header, it starts a comment.
  const isTable = header !== undefined || /^(?:comma|semicolon|pipe|spreadsheet)$/.test(table.format);
  const classifyBodyRow = shouldGuess ? createBodyClassifier(rows.slice(bodyStart), header, vocabulary) : undefined;
  const roles = new Map<Row, Role>();
  for (const row of table.rows) if (row.role && (hasHeader !== false || row !== rows[0])) roles.set(row, row.role);
  const classify = (row: Row, index: number): Role | undefined => {
    if (startsWithHash(row) && (index < start || start < 0 || (!isTable && index >= bodyStart))) return 'comment';
    const above = rows[index - 1];
    if (above && roles.get(above) === 'header' && isSubheader(row, above)) return 'heading';
    if (index >= bodyStart) return classifyBodyRow?.(row, index - bodyStart);
    return row.cells === header?.cells ? 'header' : 'title';
  };
  for (const [index, row] of rows.entries()) {
    const role = roles.get(row) ?? classify(row, index);
    if (role) roles.set(row, role);
  }
  return { roles, header };
}
