/** Anki's plain text, whose first lines say how it is made up. */

import { DELIMITERS, delimitedRows } from '../layouts/delimited.ts';
import { linesOf, plainText } from '../layouts/lines.ts';
import { share, type Table } from '../table.ts';
import { CODE } from '../tables/columns.ts';

const HEADER =
  /^#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.{0,999})$/gim;
const SEPARATORS = new Map(Object.entries({ ...DELIMITERS, colon: ':', space: ' ' }));

function headersOf(text: string): Map<string, string> {
  const top = text.slice(0, text.search(/^[^#\s]|$(?![^])/m));
  return new Map(
    Array.from(top.matchAll(HEADER), ([, name = '', value = '']) => [
      name.toLowerCase(),
      value.replace(/(?<=\w)[\s,;]+$/, '').toLowerCase(),
    ]),
  );
}

/** Whether text starts with Anki's headers. */
export function isAnki(text: string): boolean {
  return headersOf(text).size > 0;
}

/** The notes. The word and the clue are the first two fields that are not Anki's own, unless the first is a code. */
export function ankiTable(text: string): Table {
  const headers = headersOf(text);
  const lines = linesOf(text, /#.*/);
  const named = headers.get('separator') ?? '';
  const declared = SEPARATORS.get(named.trim()) ?? named[0] ?? '\t';
  // A file that went through a spreadsheet keeps its header, but may have another separator.
  const separator =
    [declared, ...Object.values(DELIMITERS)].find((mark) => lines.some((line) => line.includes(mark))) ?? '\t';
  const names: string[] = [];
  for (const field of ['guid', 'notetype', 'deck', 'tags']) {
    const column = Number(headers.get(`${field} column`));
    if (column >= 1 && column < 100) names[column - 1] = field;
  }
  const isHtml = headers.get('html')?.trim() !== 'false';
  const rows = delimitedRows(lines, separator).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => plainText(cell, isHtml)),
  }));
  const [word = 0, clue = 1] = [0, 1, 2, 3, 4, 5].filter((at) => !names[at]);
  const isNumbered = share(rows, ({ cells }) => cells[clue + 1] && CODE.test(cells[word] ?? '')) > 0.9;
  return { format: 'anki', rows, names, columns: isNumbered ? undefined : [word, clue] };
}
