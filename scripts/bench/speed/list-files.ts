/** Generates large word lists in each file format, and files that test the reader's limits. */
import { docx, ods, xlsx } from '../../../test/drivers/office.ts';
import { createEntries } from './data.ts';

type Pairs = readonly (readonly [word: string, clue: string])[];

const formatLines = (pairs: Pairs, formatPair: (word: string, clue: string) => string) =>
  pairs.map((pair) => formatPair(...pair)).join('\n');

const formatKvtmlEntry = (word: string, clue: string) =>
  `<entry><translation id="0"><text>${word}</text><comment>${clue}</comment></translation></entry>`;

/** For each file extension, the function that writes words and clues in that format. */
export const FORMATS: Record<string, (pairs: Pairs) => string | Buffer> = {
  txt: (pairs) => formatLines(pairs, (word, clue) => `${word}\t${clue}`),
  csv: (pairs) => formatLines(pairs, (word, clue) => `${word},"${clue}, quoted"`),
  json: (pairs) => JSON.stringify(pairs.map(([word, hint]) => ({ word, hint }))),
  yaml: (pairs) => formatLines(pairs, (word, clue) => `- word: ${word}\n  hint: ${clue}`),
  kvtml: (pairs) => `<kvtml version="2.0"><entries>\n${formatLines(pairs, formatKvtmlEntry)}\n</entries></kvtml>`,
  md: (pairs) => `| Word | Clue |\n|---|---|\n${formatLines(pairs, (word, clue) => `| **${word}** | ${clue} |`)}`,
  ods: (pairs) => ods(pairs),
  xlsx: (pairs) => xlsx(pairs),
  docx: (pairs) => docx(pairs.map(([word, clue]) => `${word} - ${clue}`)),
};

/** Returns the content of a file of `count` words with clues. */
export const createListFile = (count: number, format: string) =>
  FORMATS[format]!(createEntries(count).map(({ word, clue }) => [word, clue]));

const FEW_ROWS = [
  ['fig', 'A fruit'],
  ['oak', 'A tree'],
  ['owl', 'A bird'],
];
const formatEmptyRows = () =>
  Array.from({ length: 1_000_000 }, (_, index) => `<row r="${index + 4}" s="1" customFormat="1"/>`).join('');

/** Files that hold few words but could be slow to read, by file name. */
export const PATHOLOGICAL_FILES: Record<string, () => string | Buffer> = {
  'one far cell.xlsx': () =>
    xlsx({ rows: FEW_ROWS, xml: '<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>x</t></is></c></row>' }),
  'a million formatted rows.xlsx': () => xlsx({ rows: FEW_ROWS, xml: formatEmptyRows() }),
  'one line of 5 MB.txt': () => 'word '.repeat(1_000_000),
  '50,000 spaces.txt': () => `fig${' '.repeat(50_000)}A fruit\noak - A tree\n`,
  '50,000 carriage returns.txt': () => `fig${'\r'.repeat(50_000)}oak\n`,
};
