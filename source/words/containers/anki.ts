/** Anki's plain text export, whose first lines declare its separator and columns. */
import { DELIMITERS, parseDelimited } from '../layouts/delimited.ts';
import { stripMarkup, toLines } from '../layouts/lines.ts';
import { share, type Table } from '../table.ts';
import { ROW_CODE } from '../tables/columns.ts';
import { MAX_COLUMNS } from '../tables/headers.ts';

const DIRECTIVE =
  /^#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.{0,999})$/gim;
const SEPARATORS = new Map(Object.entries({ ...DELIMITERS, colon: ':', space: ' ' }));
/** The columns that Anki adds to a note's own fields. */
const METADATA_COLUMNS = ['guid', 'notetype', 'deck', 'tags'];

/** Parses the `#name:value` lines at the top of the text. */
function parseDirectives(text: string): Map<string, string> {
  const top = text.slice(0, text.search(/^[^#\s]|$(?![^])/m));
  return new Map(
    Array.from(top.matchAll(DIRECTIVE), ([, name = '', value = '']) => [
      name.toLowerCase(),
      value.replace(/(?<=\w)[\s,;]+$/, '').toLowerCase(),
    ]),
  );
}

/** Returns whether text starts with Anki's directives. */
export function isAnki(text: string): boolean {
  return parseDirectives(text).size > 0;
}

/** Parses the notes. The word and the clue are a note's first two fields, unless the first is a code. */
export function parseAnki(text: string): Table {
  const directives = parseDirectives(text);
  const lines = toLines(text, /#.*/);
  const separatorName = directives.get('separator') ?? '';
  const declared = SEPARATORS.get(separatorName.trim()) ?? separatorName[0] ?? '\t';
  // A file that was saved again by a spreadsheet keeps its directives, but may have another separator.
  const candidates = [declared, ...Object.values(DELIMITERS)];
  const separator = candidates.find((candidate) => lines.some((line) => line.includes(candidate))) ?? '\t';
  const names: string[] = [];
  for (const name of METADATA_COLUMNS) {
    const column = Number(directives.get(`${name} column`));
    if (column >= 1 && column < MAX_COLUMNS) names[column - 1] = name;
  }
  const isHtml = directives.get('html')?.trim() !== 'false';
  const rows = parseDelimited(lines, separator).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => stripMarkup(cell, isHtml)),
  }));
  const firstColumns = [...Array(METADATA_COLUMNS.length + 2).keys()];
  const [word = 0, clue = 1] = firstColumns.filter((index) => !names[index]);
  const startsWithCode = share(rows, ({ cells }) => cells[clue + 1] && ROW_CODE.test(cells[word] ?? '')) > 0.9;
  return { format: 'anki', rows, names, columns: startsWithCode ? undefined : [word, clue] };
}
