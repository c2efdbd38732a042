/** The rules that tell which rows are no entries: titles, headers, headings and comments. */
import { filled, type Role, type Row, share, type Table, wordsIn } from '../table.ts';
import { CSV_HEADER, type Header, headerOf, isCapital, isTitleText, SECTION } from './names.ts';

const SAMPLE = 200;
const MAX_TITLE_ROWS = 10;
/** Where a pupil fills in a worksheet's top, or a parent its foot. */
const FILL_IN =
  /^(?:Name|Date|Class|Datum|Klasse|Nom|Prénom|Classe|Nombre|Fecha|Clase|\S{1,30} [Ss]ignature|(?:Signature|Signed|Score|Unterschrift|Firma):)[\s:]*(?:__|\.{4})/;
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri)day$/i;
/** `Bonus:`, `[Pond]` or `== Pond ==`. */
const LABEL = /:$|^\[.+\]$|^([-=*~])\1.*[^-=*~].*\1$/;

/** Whether a row heads a section wherever it stands, as `Week 2` or `Bonus words:` does. */
export function isHeading(row: Row): boolean {
  const [first = '', second] = filled(row);
  const isOverColumns = row.line === 1 && WEEKDAY.test(first) && WEEKDAY.test(second ?? '');
  const isLabel =
    (second === undefined && LABEL.test(first.slice(0, 200))) || FILL_IN.test(row.text ?? `${first} ${second}`);
  return !row.isMarked && (SECTION.test(first) || isOverColumns || isLabel);
}

/** A row at the top, and a sample of those below it. */
interface Top {
  readonly row: Row;
  readonly cells: readonly string[];
  readonly below: readonly Row[];
  readonly most: (test: (other: Row) => unknown) => boolean;
}

function readsAsATitle({ row, cells: [first = '', second = ''] }: Top): boolean {
  return isHeading(row) || (wordsIn(first) > 1 && isTitleText(first) && wordsIn(second) <= 3);
}

function standsAboveNumbers({ most }: Top): boolean {
  return most(({ isMarked }) => isMarked);
}

function capitalsAboveSmallLetters({ cells, below }: Top): boolean {
  const isSmallBelow = below.length > 1 && !below.some((other) => other.cells.some(isCapital));
  return cells.length > 1 && isSmallBelow && cells.every((cell) => isCapital(cell) && wordsIn(cell) === 1);
}

function isUnderlined({ cells, below }: Top): boolean {
  return cells.length === 1 && /^[=-]{3,}$/.test(below[0]?.cells[0] ?? '');
}

function differsFromTheRest({ row, cells: [first = '', second], below, most }: Top): boolean {
  const hasGapAbove = (other: Row, at: number): boolean => other.line > (below[at - 1] ?? row).end + 1;
  const standsApart = below.length > 1 && below.every((other, at) => hasGapAbove(other, at) === (at === 0));
  const lacksAClue = most((other) => filled(other).length > 1);
  const hasACapital = isCapital(first) && most((other) => !isCapital(filled(other)[0]));
  if (second !== undefined) return false;
  return standsApart
    ? lacksAClue || hasACapital || wordsIn(first) > 2
    : lacksAClue && hasACapital && wordsIn(first) > 1;
}

const TITLE_RULES = [readsAsATitle, standsAboveNumbers, capitalsAboveSmallLetters, isUnderlined, differsFromTheRest];

function isTitle(row: Row, below: readonly Row[]): boolean {
  const most: Top['most'] = (test) => below.filter(test).length >= Math.max(2, below.length * 0.7);
  return (
    !row.isMarked && below.length > 0 && TITLE_RULES.some((rule) => rule({ row, cells: filled(row), below, most }))
  );
}

/** How many rows stand above the words, and the header if it is the last of them. */
function findTop(rows: readonly Row[]): { top: number; header?: Header } {
  let top = 0;
  let areLoneCells = true;
  for (const [at, row] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const header = row.isMarked ? undefined : headerOf(row, rows[at + 1]);
    const isSetOff = row.line > (rows[at - 1]?.end ?? 0) + 1 || row.cells.some(isCapital);
    const fits = header?.isCertain
      ? areLoneCells || (at < rows.length - 1 && (at === top || (isSetOff && !row.role)))
      : at === top && at < rows.length - 1 && !headerOf(rows[at + 1], rows[at + 2])?.isCertain;
    if (header && fits) return { top: at + 1, header };
    if (at === top && isTitle(row, rows.slice(at + 1, at + SAMPLE))) top++;
    areLoneCells &&= filled(row).length === 1 && !row.isMarked;
  }
  return { top };
}

/** Tells the rows among the words that are none: headings, instructions, and a header that comes again. */
function roleBetween(body: readonly Row[], header?: Header): (row: Row, at: number) => Role | false {
  const names = header?.isCertain ? header.cells.join() : undefined;
  if (names === CSV_HEADER || body.length < 2) return () => false;
  if (names)
    return (row) => (row.cells.join() === names ? 'header' : filled(row).length === 1 && isHeading(row) && 'heading');
  const isApart = (row: Row, at: number): boolean =>
    row.line > (body[at - 1]?.end ?? -1) + 1 && row.end + 1 < (body[at + 1]?.line ?? 0);
  const isNumbered = share(body.slice(0, SAMPLE), ({ isMarked }) => isMarked) > 0.5;
  const isInBlocks = share(body.slice(0, SAMPLE), (row, at) => !isApart(row, at) && !isCapital(row.cells[0])) > 0.5;
  return (row, at) => {
    const [first = ''] = row.cells;
    const isLone = !row.isMarked && row.cells.length === 1 && isCapital(first);
    const isInstruction = isLone && isNumbered && wordsIn(first) > 2 && /[.!]$/.test(first);
    return (isHeading(row) || isInstruction || (isLone && isInBlocks && isApart(row, at))) && 'heading';
  };
}

/** The rows that are no entries, and the table's header. `hasTop` is a person's word on whether it has a top line. */
export function findRoles(table: Table, hasTop?: boolean): { roles: Map<Row, Role>; header?: Header } {
  const roles = new Map<Row, Role>();
  const isGuessing =
    hasTop !== false && !table.names && table.layout !== 'questions' && (hasTop || table.layout !== 'lines');
  const isHashed = (row: Row): boolean => !table.names && !row.isMarked && row.cells[0]?.startsWith('#') === true;
  const rows = table.rows.filter((row) => !row.role || row.role === 'header');
  const start = rows.findIndex((row, at) => !isHashed(row) || (row.cells[0] === '#' && headerOf(row, rows[at + 1])));
  const found = isGuessing ? findTop(rows.slice(start, start + SAMPLE + MAX_TITLE_ROWS)) : { top: 0 };
  const top = Math.max(0, start) + Math.max(found.top, hasTop ? 1 : 0);
  const { header } = found;
  // Below the first row, `#` starts a word in a table. The game's own form, with tabs and no header, has only comments.
  const isTable = header !== undefined || /^(?:comma|semicolon|pipe|spreadsheet)$/.test(table.format);
  const between = isGuessing ? roleBetween(rows.slice(top), header) : (): false => false;
  for (const [at, row] of rows.entries()) {
    const isComment = isHashed(row) && (at < start || start < 0 || (!isTable && at >= top));
    const role = isComment ? 'comment' : at < top ? 'title' : between(row, at - top);
    if (role) roles.set(row, role === 'title' && row.cells === header?.cells ? 'header' : role);
  }
  for (const row of table.rows) if (row.role && (hasTop !== false || row !== rows[0])) roles.set(row, row.role);
  return { roles, header };
}
