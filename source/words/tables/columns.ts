/** The rules that choose the word's column and the clue's. For each, the first rule that matches a column wins. */
import { MAX_WORD_LENGTH } from '../entry.ts';
import type { ColumnLabel, Format } from '../reading.ts';
import { countWords, type Row, share } from '../table.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import type { ColumnKind } from './column-names.ts';
import { type Header, MAX_COLUMNS } from './headers.ts';

/** A column that is not empty. */
export interface Column extends ColumnLabel {
  readonly kind: ColumnKind | undefined;
  /** How many of its cells are filled. */
  count: number;
  /** The first of its filled cells. */
  readonly sample: string[];
  /** Whether each of its cells is the only one in its row, in which case it cannot hold clues. */
  isAlone: boolean;
}

/** What a rule knows besides the column that it tests. */
interface Context {
  readonly columns: readonly Column[];
  readonly vocabulary: ReaderVocabulary;
}

type Rule = (column: Column, context: Context) => boolean;

const SAMPLE_CELLS = 200;
/** Matches a row's number or code, such as `17` or `B1.004`. */
export const ROW_CODE = /^(?:\S{0,20}\d)?\d$/;
const FILE_OR_URL = /^https?:|\.(?:mp3|wav|ogg|png|jpe?g|gif|svg)$/i;

/** Collects the columns that are not empty. */
export function collectColumns(rows: readonly Row[], header?: Header): Column[] {
  const columns: Column[] = [];
  for (const { cells } of rows) {
    cells.forEach((cell, index) => {
      if (cell === '') return;
      const { kind, language } = header?.names[index] ?? {};
      const name = header?.cells[index] ?? '';
      columns[index] ??= { index, name, kind, language, count: 0, sample: [], isAlone: true };
      const column = columns[index];
      column.isAlone &&= cells.every((other, otherIndex) => otherIndex === index || other === '');
      if (column.count < SAMPLE_CELLS) column.sample.push(cell);
      column.count++;
    });
  }
  return Object.values(columns);
}

function meanWordCount({ sample }: Column): number {
  return sample.reduce((sum, cell) => sum + countWords(cell), 0) / sample.length;
}

/** Returns false for numbers, codes, file names, URLs, parts of speech, and a column with a name such as Level. */
function holdsText({ sample, kind, index }: Column, { columns, vocabulary }: Context): boolean {
  const isWide = columns.length > 2;
  const isGrammar = index > 0 && isWide && sample.every((cell) => vocabulary.grammarMark.test(` (${cell})`));
  const areFiles = share(sample, FILE_OR_URL) > 0.5;
  const areCodes = !kind && isWide && share(sample, ROW_CODE) > 0.9;
  return kind !== 'other' && share(sample, /\p{L}/u) >= 1 / 3 && !isGrammar && !areFiles && !areCodes;
}

/** Returns whether a column names groups of rows: its values repeat, or it has the gaps that merged cells leave. */
function namesGroups({ sample, count, index }: Column, context: Context): boolean {
  const next = context.columns.find((other) => other.index > index && holdsText(other, context));
  return new Set(sample).size * 2.5 <= sample.length || count <= 0.6 * (next?.count ?? 0);
}

/** Prefers Word to Word List, which may hold the name of each word's list. */
const isNamedWord: Rule = (column, context) =>
  column.kind === 'word' && !context.vocabulary.listWord.test(column.name) && holdsText(column, context);
const isNamedWordOrAnswer: Rule = (column, context) =>
  (column.kind === 'word' || column.kind === 'answer') && holdsText(column, context);
const isOneOfTwoLanguages: Rule = ({ kind, name }, { columns }) =>
  kind === 'language' &&
  columns.some((other) => other.kind === 'clue' || (other.kind === 'language' && other.name !== name));
const holdsTextButNoClues: Rule = (column, context) => column.kind !== 'clue' && holdsText(column, context);
const holdsDistinctText: Rule = (column, context) =>
  holdsTextButNoClues(column, context) && !namesGroups(column, context);
const WORD_RULES = [isNamedWord, isNamedWordOrAnswer, isOneOfTwoLanguages, holdsDistinctText, holdsTextButNoClues];

const isNamedClue: Rule = ({ kind }) => kind === 'clue';
const isNamedLanguage: Rule = ({ kind }) => kind === 'language';
const holdsTextInMostRows: Rule = (column, context) =>
  holdsText(column, context) && context.columns.every(({ count }) => column.count > count / 2);
const holdsSentences: Rule = (column, context) => holdsTextInMostRows(column, context) && meanWordCount(column) >= 2;
const CLUE_RULES = [isNamedClue, isNamedLanguage, holdsSentences, holdsTextInMostRows, holdsText];

function findByRules(rules: readonly Rule[], candidates: readonly Column[], context: Context): Column | undefined {
  return rules.map((rule) => candidates.find((column) => rule(column, context))).find(Boolean);
}

/** Returns whether the word's column holds sentences and the clue's holds single words. */
function areSwapped(word: Column, clue: Column, format: Format, { questionWord }: ReaderVocabulary): boolean {
  // Between tabs the word usually comes first, even a long one such as `once in a blue moon`.
  const sentenceLength = format === 'tab' || format === 'quizlet' ? 5 : 3.5;
  const areQuestions = meanWordCount(word) >= 3 && share(word.sample, /\?$/) > 0.5;
  const areSentences = meanWordCount(word) >= sentenceLength || areQuestions;
  // Column names are trusted, except that a flashcard has its word as the question as often as the answer.
  const maySwap = (!word.kind && !clue.kind) || (word.kind === 'answer' && questionWord.test(clue.name));
  const isTooLong = ({ sample }: Column): boolean => share(sample, (cell) => cell.length > MAX_WORD_LENGTH) > 0.5;
  const isClueShorter = meanWordCount(clue) <= 1.5 || (isTooLong(word) && !isTooLong(clue));
  return maySwap && areSentences && isClueShorter && share(clue.sample, /\p{L}/u) > 0.5;
}

/** Returns the index of the word's column and, if there is one, of the clue's. */
export function chooseColumns(
  allColumns: readonly Column[],
  header: Header | undefined,
  format: Format,
  vocabulary: ReaderVocabulary,
): number[] {
  const columns = allColumns.slice(0, MAX_COLUMNS);
  const context = { columns, vocabulary };
  const namedWordIndex = header?.names.findIndex((name) => name?.kind === 'word') ?? -1;
  // In `Topic,Definition` the topics are the words, since no other column can be.
  const fallback = columns.find((column) => column.index === 0 && column.kind === 'other');
  const word = findByRules(WORD_RULES, columns, context) ?? (namedWordIndex < 0 ? fallback : undefined);
  if (!word) return [Math.max(0, namedWordIndex)];
  const others = columns.filter(
    (column) =>
      column !== word && !column.isAlone && (column.index > word.index || column.kind || !namesGroups(column, context)),
  );
  // With no other text, the clue may be a number, as for `seven`.
  const nextColumn = others.find((column) => column.index === word.index + 1 && column.kind !== 'other');
  const clue = findByRules(CLUE_RULES, others, context) ?? nextColumn;
  if (!clue) return [word.index];
  const shouldSwap = areSwapped(word, clue, format, vocabulary) && !namesGroups(clue, context);
  return shouldSwap ? [clue.index, word.index] : [word.index, clue.index];
}
