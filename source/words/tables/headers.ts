/** Decides whether a row is a header, which is a row of column names. */
import { countWords, filledCells, type Row, share, startsWithCapital } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { COMMON_LANGUAGE_TAGS, type ColumnKind, type ColumnName, LANGUAGE_TAGS } from './column-names.ts';

export interface Header {
  readonly cells: readonly string[];
  /** What each cell names, or `undefined` where its name is unknown. */
  readonly names: Names;
  /** Whether the file marks the row as a header, or two of its cells are names that belong together. */
  readonly isCertain: boolean;
}

type RowCells = Pick<Row, 'cells' | 'role'>;
type Names = readonly (ColumnName | undefined)[];

/** The first line of a CSV file that the game exported. Every row below it is an entry. */
export const CSV_HEADER = 'word,clue';
/** Columns beyond this many are ignored. */
export const MAX_COLUMNS = 100;

/**
 * Returns the cells that are language tags, as in `id,en,de`. Tags are also short words, so beside longer names only
 * the common ones count, and only as keys or above a row that has numbers or sentences.
 */
function findLanguageTags(cells: readonly string[], below: RowCells | undefined, numberLabel: RegExp): string[] {
  const short = cells.slice(0, MAX_COLUMNS).filter((cell) => cell.length < 4 && !numberLabel.test(cell));
  if (short.length < 2 || short.length > 5 || new Set(short).size < short.length) return [];
  const areAllShort = short.length === cells.length;
  const isAboveData = below?.cells.length === 0 || below?.cells.some((cell) => /\d/.test(cell) || countWords(cell) > 2);
  if (!areAllShort && !isAboveData) return [];
  const tags = areAllShort ? LANGUAGE_TAGS : COMMON_LANGUAGE_TAGS;
  return short.every((cell) => tags.includes(cell.toLowerCase())) ? short : [];
}

/** Looks up each cell as a column name. A language above another language is an entry in a list of languages. */
function findColumnNames({ cells }: RowCells, below: RowCells | undefined, vocabulary: ReaderVocabulary): Names {
  const { findColumnName, numberLabel } = vocabulary;
  const tags = findLanguageTags(cells, below, numberLabel);
  return cells.slice(0, MAX_COLUMNS).map((cell, index) => {
    const tagName = { kind: 'language', isAmbiguous: false, language: cell.toLowerCase() } as const;
    const name = tags.includes(cell) ? tagName : findColumnName(cell);
    if (name?.kind !== 'language') return name;
    return below && findColumnName(below.cells[index] ?? '')?.kind !== 'language' ? name : undefined;
  });
}

/** Returns whether a row is a name and its translation, as in `słowo - word`. `Słowo;Word` is still a header. */
function isTranslatedName(row: RowCells, names: Names): boolean {
  const [first, second] = names;
  if (!first || first.kind !== second?.kind || filledCells(row).length !== 2) return false;
  return (first.isAmbiguous || second.isAmbiguous) && !(first.kind === 'word' && startsWithCapital(row.cells[0]));
}

/** Returns whether a row has two names that belong together, such as Word and Clue, two languages, or Word and Level. */
function hasPairOfNames(row: RowCells, below: RowCells | undefined, names: Names): boolean {
  const hasCapital = startsWithCapital(filledCells(row)[0]);
  const isEvidence = (name: ColumnName, index: number): boolean => {
    if (!name.isAmbiguous) return true;
    if (name.kind === 'other') return false;
    if (!below) return hasCapital && names.every(Boolean);
    // A row in lower case may be a line of words, so most of its cells must be names.
    if (!hasCapital && share(names, Boolean) < (name.kind === 'answer' ? 0.75 : 0.5)) return false;
    return name.kind !== 'example' || countWords(below.cells[index] ?? '') > 2;
  };
  const count = (...kinds: ColumnKind[]): number =>
    names.filter((name, index) => name && kinds.includes(name.kind) && isEvidence(name, index)).length;
  return (
    (count('word', 'answer') > 0 && count('clue', 'language') > 0) ||
    (count('language') > 0 && count('clue', 'language') > 1) ||
    (count('word', 'language') > 0 && count('other', 'example') > 0)
  );
}

/** Returns whether a row of short cells has one name that makes it a likely header. */
function hasSingleName({ cells }: RowCells, below: RowCells | undefined, names: Names, section: RegExp): boolean {
  if (cells.some((cell) => countWords(cell) > 2)) return false;
  return names.some((name, index) => {
    const cellBelow = below?.cells[index];
    const hasCapital = startsWithCapital(cells[index]);
    const standsOut = hasCapital && !startsWithCapital(cellBelow);
    const isAboveData = below !== undefined && (standsOut || (hasCapital && countWords(cellBelow ?? '') > 2));
    switch (name?.kind) {
      case 'word':
        return !name.isAmbiguous || isAboveData || (hasCapital && names.filter(Boolean).length > 1);
      case 'clue':
        return index > 0 && (name.isAmbiguous ? isAboveData : hasCapital);
      case 'language':
        if (index > 0) return standsOut;
        return hasCapital && startsWithCapital(cells[1]) && below?.cells.some((cell) => /^[\p{Ll}\p{Lo}]/u.test(cell));
      case 'other':
        return (
          !name.isAmbiguous && cells.length > 2 && !cells.some((cell) => /^\p{Ll}/u.test(cell) || section.test(cell))
        );
      default:
        return false;
    }
  });
}

/** Returns whether a row names the parts of each header cell that spans several columns, and has nothing else. */
export function isSubheader({ cells }: RowCells, { cells: header }: RowCells): boolean {
  const areSpanned = header.map((name, index) => name === '' || header[index + 1] === '');
  return areSpanned.includes(false) && areSpanned.every((isSpanned, index) => isSpanned === Boolean(cells[index]));
}

/** Parses a row as a header, or returns `undefined` if it does not look like one. */
export function parseHeader(
  row: RowCells | undefined,
  below: RowCells | undefined,
  vocabulary: ReaderVocabulary,
): Header | undefined {
  if (!row) return undefined;
  const names = findColumnNames(row, below, vocabulary);
  const isCertain = row.role === 'header' || hasPairOfNames(row, below, names);
  const isHeader =
    isCertain || (hasSingleName(row, below, names, vocabulary.sectionBeforeNumber) && !isTranslatedName(row, names));
  return isHeader ? { cells: row.cells, names, isCertain } : undefined;
}
