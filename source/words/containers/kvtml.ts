/** KVTML, the vocabulary format of KHangMan, Parley and KWordQuiz. Each translation is a column. */
import { type ReadOptions, UnreadableListError } from '../reading.ts';
import { type Row, rowAt, type Table } from '../table.ts';
import { foldXml } from './xml.ts';

const MAX_TRANSLATIONS = 100;

/** The entries. The word is the first translation, and the clue is its comment or else the second. */
export function kvtmlTable(xml: string, options: ReadOptions): Table {
  if (!/<(?:\w+:)?kvtml\b/i.test(xml)) throw new UnreadableListError({ code: 'webPage' });
  const starts = xml.split('\n').flatMap((line, at) => line.match(/<(?:\w+:)?e(?:ntry)?\b/gi)?.map(() => at + 1) ?? []);
  const [rows, locales]: [Row[], string[]] = [[], []];
  let [cells, comments]: [string[], string[]] = [[], []];
  foldXml(xml, ({ name, attributes, text }, parent) => {
    const place = `${parent.name} ${name}`;
    const column = Math.min(Number(parent.attributes.id) || 0, MAX_TRANSLATIONS);
    if (place === 'identifier locale') locales[column] = text.trim();
    if (place === 'translation text') cells[column] = text.trim();
    if (place === 'translation comment') comments[column] = text;
    // In version 1, an entry `e` has an original `o` and translations `t`, with a language `l` and a remark `r`.
    if (place === 'e o' || place === 'e t') {
      locales[cells.length] ??= attributes.l ?? '';
      comments[cells.push(text.trim()) - 1] = attributes.r ?? '';
    }
    if (place === 'entries entry' || name === 'e') {
      rows.push(rowAt(starts[rows.length] ?? 0, cells, { comments }));
      [cells, comments] = [[], []];
    }
    return '';
  });
  return { format: 'kvtml', rows, names: locales, columns: [0, 1], language: locales[options.columns?.[0] ?? 0] };
}
