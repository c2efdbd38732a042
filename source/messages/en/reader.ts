/** What the reader of word lists has to say about a file. */
import type { Fault, Rejection, Skip, SourceLabel } from '../../problems.ts';
import { MAX_CLUE_LENGTH, MAX_WORD_LENGTH } from '../../words/entry.ts';
import type { ColumnLabel, Format, Note } from '../../words/reading.ts';
import { firstFew, worded } from '../wording.ts';
import { allOf, count, formatNumber, oneOf, quoted } from './grammar.ts';

/** Each follows the word that has it. */
export const FAULTS: Readonly<Record<Fault, string>> = {
  noLetter: 'has no letter to guess',
  damagedCharacter: 'has a damaged character',
  wordTooLong: `is longer than ${MAX_WORD_LENGTH} characters`,
  clueTooLong: `has a clue longer than ${MAX_CLUE_LENGTH} characters`,
};

const formats: Readonly<Record<Format, string>> = {
  pairs: 'one word a line, with any clue after a dash, colon or tab',
  lines: 'one word or phrase a line, taken whole',
  alternate: 'each word with its clue on the next line',
  questions: 'cards with Q: and A:',
  words: 'several words a line',
  tab: 'columns between tabs',
  quizlet: 'Quizlet terms and definitions',
  cards: 'Quizlet cards between semicolons',
  comma: 'columns between commas',
  semicolon: 'columns between semicolons',
  pipe: 'columns between bars',
  separator: 'columns between a separator',
  anki: 'an Anki export',
  json: 'a JSON array',
  kvtml: 'KVTML',
  exported: 'an exported list',
  spreadsheet: 'a spreadsheet',
  document: 'a document',
};

/** The first few of many names, and how many more there are. */
export function few(names: readonly string[]): readonly string[] {
  return firstFew(names, (more) => `${formatNumber(more)} more`);
}

function columnName({ at, name }: ColumnLabel): string {
  return name ? `${at + 1} (${quoted(name)})` : String(at + 1);
}

/** What starts a sentence about a source. */
export function sourceName({ kind, name }: SourceLabel): string {
  return { file: name, input: 'The input', paste: 'The paste' }[kind];
}

/** Why a line was skipped, as a clause that follows its text. */
export function skipReason({ reason, first }: Skip): string {
  const kinds = { noWord: 'has no word', header: 'is a header', title: 'is a title', heading: 'is a heading' };
  const others = { prose: 'is outside the list', comment: 'is a comment', unticked: 'is not ticked' };
  return { ...FAULTS, ...kinds, ...others, duplicate: `is a duplicate of line ${first}` }[reason];
}

/** Why a file cannot be used, as a clause that follows its name. */
export const rejected = worded<Rejection>({
  pdf: 'is a PDF; copy the words from it into a text file, or paste them into the word editor',
  richText: 'is rich text; save it as plain text or .docx',
  oldOffice: 'is an old or password-protected Office file; save it as .xlsx, .docx or CSV',
  binary: 'is a binary file, not a word list; save the words as text, CSV or .xlsx',
  archive: 'is an archive, not a word list; export the words as plain text, CSV or .xlsx',
  webPage: 'is a web page or XML other than KVTML; save the words as text, CSV or .xlsx',
  homework: 'is homework, not a word list; open it under Classroom',
  damagedJson: 'looks like JSON but is damaged or cut short; mend it, or save the words as text or CSV',
  damagedOffice: 'is damaged or cut short; save it again, as .xlsx or CSV',
  damagedXml: 'is damaged or cut short; export it again from the program that made it',
  tooLarge: 'is larger than 20 MB; split it into smaller files',
  tooLargeUnpacked: 'is too large when unpacked; split it into smaller files',
  unknownEncoding: ({ encoding }) =>
    `cannot be read as ${quoted(encoding)}; name an encoding such as utf-8 or windows-1252`,
  noSheet: ({ sheet, names }) =>
    `has no sheet ${quoted(sheet)}; give --sheet a number up to ${names.length}, or ${oneOf(few(names.map(quoted)))}`,
  noColumn: ({ column }) => `has no column ${column}; give --columns a smaller number`,
  longClue: ({ line }) =>
    `has a clue of over ${MAX_CLUE_LENGTH} characters on line ${line}; shorten it, or add --cut-clues`,
  longLine: ({ line, limit }) =>
    `has more than ${formatNumber(limit)} characters on line ${line}; put one word or phrase on each line`,
  tooManyEntries: ({ limit }) => `has more than ${formatNumber(limit)} entries; split it into smaller files`,
  noPlayableWord: ({ example }) =>
    `has no playable word${example ? ` (${quoted(example.text)} ${skipReason(example)})` : ''}; put one word or phrase on each line`,
});

/** A choice that the reader made, as a sentence without its full stop. */
const note = worded<Note>({
  notUtf8: ({ encoding }) => `The file is not UTF-8, so it was read as ${encoding}`,
  sheet: ({ sheet, names, leftOut }) =>
    `Sheet ${sheet + 1} of ${names.length}, ${quoted(names[sheet] ?? '')}, was read, and ${allOf(few(leftOut.map(quoted)))} left out`,
  emptyRows: ({ line }) =>
    `The sheet has so many empty formatted rows that it was read only down to row ${formatNumber(line)}`,
  topSkipped: ({ text }) => `${quoted(text)} was not taken as a word`,
  columns: ({ word, clue }) => `The words came from column ${word} and the clues from column ${clue}`,
  columnsLeftOut: ({ columns }) =>
    `The text of ${columns.length > 1 ? 'columns' : 'column'} ${allOf(few(columns.map(columnName)))} was left out`,
  emptyColumn: ({ column }) => `Column ${column} is empty, so there are no clues`,
  unusedOption: ({ option }) =>
    `--${option} was not used, because ${
      {
        encoding: 'the file is not plain text',
        sheet: 'the file has no sheets',
        layout: 'the file has columns of its own',
        separator: 'the file has columns of its own',
      }[option]
    }`,
  linesJoined: ({ lines }) => `${count(lines, 'line')} with no tab went on the clue above`,
  linesApart: ({ lines }) => `${count(lines, 'line')} with no tab counted as words, not as more of the clue above`,
  cluesCut: ({ lines }) => `${count(lines, 'long clue')} had to be shortened`,
  linesCut: ({ delimiter }) => `Each line was cut at ${quoted(delimiter)}`,
  alternate: 'Every second line was taken as a clue',
  pairs: 'What follows a dash or colon, or stands in brackets, was taken as a clue',
  items: 'Each item on a line was taken as a word of its own',
});

export const reader = {
  formats,
  account: (words: number, format: string, skipped: number): string =>
    `Read ${count(words, 'word')} as ${format}${skipped > 0 ? `; skipped ${formatNumber(skipped)}` : ''}.`,
  note,
  skip: (skip: Skip): string => `Line ${skip.line}: ${quoted(skip.text)} ${skipReason(skip)}.`,
};
