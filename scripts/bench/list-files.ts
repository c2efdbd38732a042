/** List files of great size in each format, and files at the reader's limits. */
import { docx, ods, xlsx } from '../../test/drivers/office.ts';
import { madeUpEntries } from './data.ts';

type Pairs = readonly (readonly [word: string, clue: string])[];

const lines = (pairs: Pairs, print: (word: string, clue: string) => string) =>
  pairs.map((pair) => print(...pair)).join('\n');

const translation = (word: string, clue: string) =>
  `<entry><translation id="0"><text>${word}</text><comment>${clue}</comment></translation></entry>`;

/** How each format holds words with their clues, by its file name's ending. */
export const FORMATS: Record<string, (pairs: Pairs) => string | Buffer> = {
  txt: (pairs) => lines(pairs, (word, clue) => `${word}\t${clue}`),
  csv: (pairs) => lines(pairs, (word, clue) => `${word},"${clue}, quoted"`),
  json: (pairs) => JSON.stringify(pairs.map(([word, hint]) => ({ word, hint }))),
  kvtml: (pairs) => `<kvtml version="2.0"><entries>\n${lines(pairs, translation)}\n</entries></kvtml>`,
  md: (pairs) => `| Word | Clue |\n|---|---|\n${lines(pairs, (word, clue) => `| **${word}** | ${clue} |`)}`,
  ods: (pairs) => ods(pairs),
  xlsx: (pairs) => xlsx(pairs),
  docx: (pairs) => docx(pairs.map(([word, clue]) => `${word} - ${clue}`)),
};

/** So many words with clues, as a file of some format. */
export const bigList = (count: number, format: string) =>
  FORMATS[format]!(madeUpEntries(count).map(({ word, clue }) => [word, clue]));

const FEW = [
  ['fig', 'A fruit'],
  ['oak', 'A tree'],
  ['owl', 'A bird'],
];
const emptyRows = () =>
  Array.from({ length: 1_000_000 }, (_, at) => `<row r="${at + 4}" s="1" customFormat="1"/>`).join('');

/** Files that are small in words and awkward in shape, by name. */
export const AWKWARD: Record<string, () => string | Buffer> = {
  'one far cell.xlsx': () =>
    xlsx({ rows: FEW, xml: '<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>x</t></is></c></row>' }),
  'a million formatted rows.xlsx': () => xlsx({ rows: FEW, xml: emptyRows() }),
  'one line of 5 MB.txt': () => 'word '.repeat(1_000_000),
  '50,000 spaces.txt': () => `fig${' '.repeat(50_000)}A fruit\noak - A tree\n`,
  '50,000 carriage returns.txt': () => `fig${'\r'.repeat(50_000)}oak\n`,
};
