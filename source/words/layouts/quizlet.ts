/** Quizlet's export, in which a definition may run on over lines that have no tab. */
import { type Row, share, wordsIn } from '../table.ts';
import { GLUE } from '../tables/names.ts';

const GOES_ON =
  /^(?:(?:or|and|also|of|that|which|with|from|e\.?g|i\.?e|ex|example|syn|oder|ou)\b[.:]?\s|[([]|\d[.)]\s|[-•*] )/i;

/** The rows without a tab that follow a definition: each is either more of it, or a word with no clue. */
export function looseRows(rows: readonly Row[]): Row[] {
  const firstPair = rows.findIndex(({ cells }) => cells[0] && cells[1]);
  return firstPair < 0 ? [] : rows.slice(firstPair).filter(({ cells }) => cells.length === 1);
}

/** Whether the loose rows read as the rest of definitions, or empty lines show where each card ends. */
export function continuesDefinitions(rows: readonly Row[]): boolean {
  const loose = looseRows(rows).map(({ cells }) => cells[0] ?? '');
  if (loose.length === 0) return false;
  const terms = rows.flatMap(({ cells }) => (cells.length > 1 ? (cells[0] ?? '') : []));
  const longest = terms.reduce((most, term) => Math.max(most, wordsIn(term)), 2);
  const isProse = (text: string): boolean =>
    GOES_ON.test(text) ||
    (wordsIn(text) > 1 && /[.;]$/.test(text)) ||
    wordsIn(text) > longest + (/^\p{Ll}/u.test(text) && GLUE.test(text) ? 0 : 1);
  const startsCard = ({ cells, line }: Row, at: number): boolean =>
    cells.length > 1 === line > (rows[at - 1]?.end ?? -1) + 1;
  return share(loose, isProse) >= 1 / 3 || (terms.length > 1 && rows.every(startsCard));
}

/** Joins each loose row to the definition above it. */
export function joinDefinitions(rows: readonly Row[]): Row[] {
  const loose = new Set(looseRows(rows));
  const joined: Row[] = [];
  for (const row of rows) {
    const above = loose.has(row) ? joined.pop() : undefined;
    const cells = above?.cells.with(-1, `${above.cells.at(-1)} ${row.cells[0]}`);
    joined.push(above && cells ? { line: above.line, end: row.end, cells } : row);
  }
  return joined;
}
