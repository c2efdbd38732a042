/** Quizlet's export, in which a definition may continue on lines that have no tab. */
import { countWords, type Row, share } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';

const BRACKET_OR_MARKER = /^(?:[([]|\d[.)]\s|[-•*] )/;

/** Returns the rows without a tab below the first definition. Each continues a definition, or is a word with no clue. */
export function findLooseRows(rows: readonly Row[]): Row[] {
  const firstPair = rows.findIndex(({ cells }) => cells[0] && cells[1]);
  return firstPair < 0 ? [] : rows.slice(firstPair).filter(({ cells }) => cells.length === 1);
}

/** Returns whether the loose rows read as the rest of definitions, or empty lines show where each card ends. */
export function hasMultilineDefinitions(rows: readonly Row[], { continuation, commonWord }: ReaderVocabulary): boolean {
  const looseTexts = findLooseRows(rows).map(({ cells }) => cells[0] ?? '');
  if (looseTexts.length === 0) return false;
  const terms = rows.flatMap(({ cells }) => (cells.length > 1 ? (cells[0] ?? '') : []));
  const longestTerm = terms.reduce((longest, term) => Math.max(longest, countWords(term)), 2);
  const isProse = (text: string): boolean => {
    if (continuation.test(text) || BRACKET_OR_MARKER.test(text)) return true;
    if (countWords(text) > 1 && /[.;]$/.test(text)) return true;
    const isMidSentence = /^\p{Ll}/u.test(text) && commonWord.test(text);
    return countWords(text) > (isMidSentence ? longestTerm : longestTerm + 1);
  };
  const hasGapOnlyAboveTerm = ({ cells, line }: Row, index: number): boolean => {
    const hasTerm = cells.length > 1;
    const hasGapAbove = line > (rows[index - 1]?.end ?? -1) + 1;
    return hasTerm === hasGapAbove;
  };
  return share(looseTexts, isProse) >= 1 / 3 || (terms.length > 1 && rows.every(hasGapOnlyAboveTerm));
}

/** Joins each loose row to the definition above it. */
export function joinDefinitions(rows: readonly Row[]): Row[] {
  const looseRows = new Set(findLooseRows(rows));
  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    if (above && looseRows.has(row)) {
      const cells = above.cells.with(-1, `${above.cells.at(-1)} ${row.cells[0]}`);
      joined[joined.length - 1] = { line: above.line, end: row.end, cells };
    } else {
      joined.push(row);
    }
  }
  return joined;
}
