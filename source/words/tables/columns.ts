/** The rules that pick the word's column and the clue's. For each, the first rule that fits a column wins. */
import { GRAMMAR_MARK, MAX_WORD_LENGTH } from '../entry.ts';
import type { ColumnLabel, Format } from '../reading.ts';
import { type Row, share, wordsIn } from '../table.ts';
import type { Header, Kind } from './names.ts';

/** A column that holds something. */
export interface Column extends ColumnLabel {
  readonly kind: Kind | undefined;
  /** How many cells it fills, and the first of them. */
  count: number;
  readonly sample: string[];
  /** Whether each of its cells is alone in its row, and so can be no clue. */
  isAlone: boolean;
}

type Rule = (column: Column, all: readonly Column[]) => boolean;

const SAMPLE = 200;
/** What numbers a row, such as `17` or `B1.004`. */
export const CODE = /^(?:\S{0,20}\d)?\d$/;

/** The columns that hold something. */
export function columnsOf(rows: readonly Row[], header?: Header): Column[] {
  const columns: Column[] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      if (cell === '') return;
      const column = (columns[at] ??= {
        at,
        name: header?.cells[at] ?? '',
        kind: header?.kinds[at],
        count: 0,
        sample: [],
        isAlone: true,
      });
      column.isAlone &&= cells.every((other, place) => place === at || other === '');
      if (column.count++ < SAMPLE) column.sample.push(cell);
    });
  }
  return Object.values(columns);
}

function meanWords({ sample }: Column): number {
  return sample.reduce((sum, cell) => sum + wordsIn(cell), 0) / sample.length;
}

/** Text, and neither numbers and codes, files and addresses, parts of speech, nor a column that is named as something else. */
function isText({ sample, kind, at }: Column, all: readonly Column[]): boolean {
  const isGrammar = at > 0 && all.length > 2 && sample.every((cell) => GRAMMAR_MARK.test(` (${cell})`));
  const areFiles = share(sample, /^https?:|\.(?:mp3|wav|ogg|png|jpe?g|gif|svg)$/i) > 0.5;
  const areCodes = !kind && all.length > 2 && share(sample, CODE) > 0.9;
  return kind !== 'other' && share(sample, /\p{L}/u) >= 1 / 3 && !isGrammar && !areFiles && !areCodes;
}

/** Whether it names groups of rows: by repeating itself, or with gaps as merged cells leave. */
function isGrouping({ sample, count, at }: Column, all: readonly Column[]): boolean {
  const next = all.find((other) => other.at > at && isText(other, all));
  return new Set(sample).size * 2.5 <= sample.length || count <= 0.6 * (next?.count ?? 0);
}

const namedAsWords: Rule = (column, all) => column.kind === 'word' && !/list/i.test(column.name) && isText(column, all);
const namedLikeWords: Rule = (column, all) => (column.kind === 'word' || column.kind === 'weak') && isText(column, all);
const firstOfTwoLanguages: Rule = ({ kind, name }, all) =>
  kind === 'language' &&
  all.some((other) => other.kind === 'clue' || (other.kind === 'language' && other.name !== name));
const firstText: Rule = (column, all) => column.kind !== 'clue' && isText(column, all);
const firstFullText: Rule = (column, all) => firstText(column, all) && !isGrouping(column, all);
const WORD_RULES = [namedAsWords, namedLikeWords, firstOfTwoLanguages, firstFullText, firstText];

const namedAsClues: Rule = ({ kind }) => kind === 'clue';
const anotherLanguage: Rule = ({ kind }) => kind === 'language';
const holdsSentences: Rule = (column, all) =>
  isText(column, all) && meanWords(column) >= 2 && all.every(({ count }) => column.count > count / 2);
const CLUE_RULES = [namedAsClues, anotherLanguage, holdsSentences, isText];

function firstFit(rules: readonly Rule[], columns: readonly Column[], all: readonly Column[]): Column | undefined {
  return rules.map((rule) => columns.find((column) => rule(column, all))).find(Boolean);
}

/** Whether sentences stand where the words should, and single words where the clues should. */
function isBackToFront(word: Column, clue: Column, format: Format): boolean {
  // Between tabs the word usually comes first, even a long one such as `once in a blue moon`.
  const sentence = format === 'tab' || format === 'quizlet' ? 5 : 3.5;
  const areSentences = meanWords(word) >= sentence || (meanWords(word) >= 3 && share(word.sample, /\?$/) > 0.5);
  // A header is believed, but flashcards have their word as the question as often as the answer.
  const isOpen = (!word.kind && !clue.kind) || (word.kind === 'weak' && /^question/i.test(clue.name));
  const isTooLong = ({ sample }: Column): boolean => share(sample, (cell) => cell.length > MAX_WORD_LENGTH) > 0.5;
  const isShorter = meanWords(clue) <= 1.5 || (isTooLong(word) && !isTooLong(clue));
  return isOpen && areSentences && isShorter && share(clue.sample, /\p{L}/u) > 0.5;
}

/** The word's column and, if there is one, the clue's. */
export function chooseColumns(columns: readonly Column[], header: Header | undefined, format: Format): number[] {
  const all = columns.slice(0, 100);
  const word = firstFit(WORD_RULES, all, all);
  if (!word) return [Math.max(0, header?.kinds.indexOf('word') ?? 0)];
  const others = all.filter(
    (column) => column !== word && !column.isAlone && (column.at > word.at || column.kind || !isGrouping(column, all)),
  );
  // With no other text, the clue may be a number, as for `seven`.
  const clue =
    firstFit(CLUE_RULES, others, all) ?? others.find(({ at, kind }) => at === word.at + 1 && kind !== 'other');
  if (!clue) return [word.at];
  return isBackToFront(word, clue, format) && !isGrouping(clue, all) ? [clue.at, word.at] : [word.at, clue.at];
}
