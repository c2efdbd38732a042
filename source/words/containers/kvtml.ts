/** KVTML, the vocabulary format of KHangMan, Parley and KWordQuiz. Each translation becomes a column. */
import { type ReadOptions, UnreadableListError } from '../reading.ts';
import { createRow, type Row, type Table } from '../table.ts';
import { foldXml } from './xml.ts';

const MAX_TRANSLATIONS = 100;
const ENTRY_START = /<(?:\w+:)?e(?:ntry)?\b/gi;

/** Parses the entries. The word is the first translation, and the clue is its comment or else the second translation. */
export function parseKvtml(xml: string, options: ReadOptions): Table {
  if (!/<(?:\w+:)?kvtml\b/i.test(xml)) throw new UnreadableListError({ code: 'webPage' });
  const entryLines = xml.split('\n').flatMap((line, index) => line.match(ENTRY_START)?.map(() => index + 1) ?? []);
  const rows: Row[] = [];
  const locales: string[] = [];
  let cells: string[] = [];
  let comments: string[] = [];
  foldXml(xml, ({ name, attributes, text }, parent) => {
    const path = `${parent.name}/${name}`;
    const column = Math.min(Number(parent.attributes.id) || 0, MAX_TRANSLATIONS);
    if (path === 'identifier/locale') locales[column] = text.trim();
    if (path === 'translation/text') cells[column] = text.trim();
    if (path === 'translation/comment') comments[column] = text;
    // In version 1, an entry `e` has an original `o` and translations `t`, with a language `l` and a remark `r`.
    if (path === 'e/o' || path === 'e/t') {
      locales[cells.length] ??= attributes.l ?? '';
      comments[cells.length] = attributes.r ?? '';
      cells.push(text.trim());
    }
    if (path === 'entries/entry' || name === 'e') {
      rows.push(createRow(entryLines[rows.length] ?? 0, cells, { comments }));
      cells = [];
      comments = [];
    }
    return '';
  });
  return { format: 'kvtml', rows, names: locales, columns: [0, 1], language: locales[options.columns?.[0] ?? 0] };
}
