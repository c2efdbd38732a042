/** Lists as people type them: numbered, bulleted, with a clue after a dash or on the next line. */
import { GRAMMAR_MARK } from '../entry.ts';
import { type Row, rowAt, share } from '../table.ts';

/** A number, bullet or tick box before an entry. */
export const MARKER =
  /^\s*(?:\(?\d{1,6}(?:[.)]{1,2}(?!\d)|\s?[-–:]\s)|[-–—*+>](?:\s+\[[ x]\])?\s|[•·▪◦●○■‣☐\uf0b7])\s*/;
/** These could also begin a word, as in `3 bears` or `E. coli`, so they count only where they run in order. */
const DOUBTFUL_MARKER = /^\s*(?:(\d{1,6})\s+|\(?([a-z])[.)]\s+|[-*](?=\S)|o\t)/i;

/** What stands between a word and its clue. */
export const PAIR_SEPARATOR =
  /\t|\s(?:-{1,2}|[-=]>|→)\s|\.{4,}|(?<!,)\s-(?=\p{L}+ )|-\s(?=\S)|[–—]\s|\s?—|\s?=|:\s|:(?=\p{L})/u;

/** What starts the two sides of a card. */
export const QUESTION = /^(?:Q|Question|Front|Term|Word|Frage)\s?\d*:/i;
export const ANSWER = /^(?:A|Answer|Back|Definition|Meaning|Clue|Hint|Antwort)\s?\d*:/i;

/** Takes the numbers and bullets off a list's lines. */
export function unmarked(lines: readonly string[]): { readonly text: string; readonly isMarked: boolean }[] {
  const written = lines.filter((line) => line.trim() !== '');
  const sure = written.filter((line) => MARKER.test(line)).length;
  const places = written.flatMap((line) => {
    const [mark, number, letter] = (MARKER.test(line) ? null : DOUBTFUL_MARKER.exec(line)) ?? [];
    return mark === undefined ? [] : Number(number ?? letter?.charCodeAt(0) ?? -1);
  });
  const inOrder = places.filter((place, at) => at === 0 || place < 0 || place === (places[at - 1] ?? 0) + 1).length;
  const isCommon = inOrder >= Math.max(2, places.length * 0.7) && places.length + sure >= written.length * 0.6;
  return lines.map((line) => {
    const length = (MARKER.exec(line) ?? (isCommon ? DOUBTFUL_MARKER.exec(line) : null))?.[0].length ?? 0;
    return { text: line.slice(length).trim(), isMarked: length > 0 };
  });
}

/** The lines with tabs where a typist lined columns up with spaces, or numbered several words along a line. */
export function withTabs(lines: readonly string[], sample: readonly string[]): readonly string[] {
  if (share(sample, /\S\s+\d+[.)] /) > 0.5 && share(sample, PAIR_SEPARATOR) === share(sample, /\t/)) {
    return lines.map((line) => (MARKER.test(line) ? line.replace(/(?<=\S) +(?=\d+[.)] )/g, '\t') : line));
  }
  const isAligned = share(sample, /^[^\t,;:=]*[^\s-] {3,}[^\s-]/) > 0.6 && share(sample, /\t/) === 0;
  return isAligned && sample.length > 1
    ? lines.map((line) => line.trim().replace(/(?<![\d.)•*-]) {2,}/g, '\t'))
    : lines;
}

/** A line as its word and, if it has one, its clue: `word - clue`, `word: clue` or `word (clue)`. */
function pairOf(line: string): string[] {
  const at = /\t/.exec(line) ?? PAIR_SEPARATOR.exec(line.slice(0, 1000));
  const inBrackets = GRAMMAR_MARK.test(line) ? null : /^(.+) \(([^()]+)\)$/.exec(line);
  const [word = '', clue] = at?.index
    ? [line.slice(0, at.index), line.slice(at.index + at[0].length).trim()]
    : (inBrackets?.slice(1) ?? [line]);
  // A worksheet may have a line to write on after each word. A gap within a clue is part of that clue.
  const bare = word
    .replace(/^([^_]+)___[\s_]*$/, '$1')
    .trim()
    .replace(/^"(.+)"$|[,;]$/, '$1');
  return clue === undefined || /^___[\s_]*$/.test(clue) ? [bare] : [bare, clue];
}

/** One entry a line. A clue may run on in an indented line. */
export function pairRows(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  for (const [at, { text, isMarked }] of unmarked(lines).entries()) {
    if (text === '') continue;
    const cells = pairOf(text);
    const above = rows.at(-1);
    const isMore = !isMarked && cells.length === 1 && /^\s{2,}\p{Ll}\S* \S+ \S/u.test(lines[at] ?? '');
    if (isMore && above?.end === at && above.cells[1]) {
      rows[rows.length - 1] = { ...above, cells: above.cells.with(1, `${above.cells[1]} ${text}`), end: at + 1 };
    } else rows.push(rowAt(at + 1, cells, { text, isMarked }));
  }
  return rows;
}

/** Each clue on the line below its word. A line left over at the top stands alone. */
export function alternateRows(lines: readonly string[]): Row[] {
  const all = unmarked(lines).flatMap(({ text }, at) => (text ? rowAt(at + 1, [text]) : []));
  const odd = all.length % 2;
  return all.flatMap((row, at) => {
    const clue = all[at + 1];
    if (at < odd) return row;
    return at % 2 === odd && clue ? { ...row, cells: [...row.cells, ...clue.cells], end: clue.end } : [];
  });
}

/** Cards whose sides start with `Q:` and `A:`. A side runs on to an empty line, and what stands apart is a heading. */
export function questionRows(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  for (const [at, { text }] of unmarked(lines).entries()) {
    const card = rows.at(-1)?.role ? undefined : rows.at(-1);
    const side = card?.cells.at(-1);
    const grow = (cells: readonly string[]): void =>
      void rows.splice(-1, 1, { line: card?.line ?? 0, end: at + 1, cells });
    if (QUESTION.test(text)) rows.push(rowAt(at + 1, [text.replace(QUESTION, '').trim()]));
    else if (card && ANSWER.test(text)) grow([...card.cells, text.replace(ANSWER, '').trim()]);
    else if (card && /[\p{L}\d]/u.test(text) && (card.end === at || side === ''))
      grow(card.cells.with(-1, `${side} ${text}`.trim()));
    else if (text !== '') rows.push(rowAt(at + 1, [text], { role: 'heading' }));
  }
  return rows;
}
