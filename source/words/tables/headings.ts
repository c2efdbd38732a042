/** Recognizes the titles of lists and the headings of their sections. */
import { filledCells, type Row, startsWithCapital } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';

const MAX_TITLE_LENGTH = 200;
/** Matches `Bonus:`, `[Pond]` or `== Pond ==`. */
const LABEL = /:$|^\[.+\]$|^([-=*~])\1.*[^-=*~].*\1$/;

/** Returns whether text reads as the title of a list or section, such as `Week 3` or `Spelling words`. */
export function isTitleText(text: string, vocabulary: ReaderVocabulary): boolean {
  const { sectionBeforeNumber, sectionAfterNumber, titleWord } = vocabulary;
  return (
    sectionBeforeNumber.test(text) ||
    (sectionAfterNumber.test(text) && !/\p{L}/u.test(text.replace(sectionAfterNumber, ''))) ||
    titleWord.test(text.slice(0, MAX_TITLE_LENGTH))
  );
}

/** Returns whether a row is a heading wherever it stands, as `Week 2`, `Bonus words:` and `Name: ____` are. */
export function isHeading(row: Row, { sectionBeforeNumber, formField }: ReaderVocabulary): boolean {
  if (row.isHeading) return true;
  if (row.marker) return false;
  const [first = '', second] = filledCells(row);
  const isLabel = second === undefined && LABEL.test(first.slice(0, MAX_TITLE_LENGTH));
  return isLabel || sectionBeforeNumber.test(first) || formField.test(row.text ?? `${first} ${second}`);
}

/** Returns a row's first cell with the number or bullet that stood before it. */
function firstCellWithMarker(row: Row): string {
  return (row.marker ?? '').trimStart() + (row.cells.find(Boolean) ?? '');
}

/** Returns the section's word if a row has the form of `3. Hafta` or `3. Ünite: Okul`. It could still be a list item. */
function findWordAfterNumber(row: Row, vocabulary: ReaderVocabulary): string | undefined {
  const first = firstCellWithMarker(row);
  const start = vocabulary.sectionAfterNumber.exec(first)?.[0];
  if (start === undefined) return undefined;
  const texts = [first.slice(start.length), ...filledCells(row).slice(1)];
  const unexplained = texts.filter((text) => /\p{L}/u.test(text) && !isTitleText(text, vocabulary));
  // Any other text must be a topic after a capitalized word, and not the rest of a phrase or the next numbered item.
  const isTopic = (text: string): boolean => /\p{Lu}/u.test(start) && !/^ \p{Ll}|^\d/u.test(text);
  return unexplained.every(isTopic) ? start.replace(/^\d+/, '') : undefined;
}

/**
 * Returns the rows such as `3. Hafta` that are headings. Between items 2 and 4, such a row is item 3. Beside only one
 * of those it is an item too, unless other numbered rows have the same word.
 */
function findHeadingsAfterNumbers(rows: readonly Row[], vocabulary: ReaderVocabulary): Row[] {
  const numbered = rows.flatMap((row, rowIndex) => {
    const number = Number.parseInt(firstCellWithMarker(row), 10);
    return Number.isNaN(number) ? [] : { row, rowIndex, number, word: findWordAfterNumber(row, vocabulary) };
  });
  const wordCounts = new Map<string | undefined, number>();
  for (const { word } of numbered) wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
  const headings = numbered.filter(({ rowIndex, number, word }, index) => {
    if (word === undefined || rowIndex === rows.length - 1) return false;
    const itemsInSequence = [-1, 1].filter((step) => {
      const other = numbered[index + step];
      // Two rows of this form with entries between them are both headings.
      return other?.number === number + step && (!other.word || other.rowIndex === rowIndex + step);
    });
    return itemsInSequence.length === 0 || (itemsInSequence.length === 1 && wordCounts.get(word) !== 1);
  });
  return headings.map(({ row }) => row);
}

/** Returns whether the first row heads its columns with weekdays. A list that teaches the weekdays keeps them. */
function startsWithWeekdays(rows: readonly Row[], { weekdays }: ReaderVocabulary): boolean {
  const [row, below] = rows;
  if (row?.line !== 1 || row.marker || !below) return false;
  const [first = '', second = ''] = filledCells(row);
  const weekday = weekdays.find((pattern) => pattern.test(first) && pattern.test(second));
  if (!weekday || below.cells.some((cell) => weekday.test(cell))) return false;
  return below.cells.length === row.cells.length || (startsWithCapital(first) && !startsWithCapital(below.cells[0]));
}

/** Sets `isHeading` on the headings that can be told from entries only by the rows around them. */
export function markHeadingsByContext(rows: readonly Row[], vocabulary: ReaderVocabulary): readonly Row[] {
  const headings = new Set<Row | undefined>(findHeadingsAfterNumbers(rows, vocabulary));
  if (startsWithWeekdays(rows, vocabulary)) headings.add(rows[0]);
  if (headings.size === 0) return rows;
  return rows.map((row) => {
    if (!headings.has(row)) return row;
    const text = row.marker ? row.marker.trimStart() + row.text : row.text;
    return { ...row, text, marker: undefined, isHeading: true };
  });
}
