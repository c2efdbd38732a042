/** The rules that guess the layout of a text. The first rule that returns a choice wins. */
import type { Layout, ReadOptions } from '../reading.ts';
import { countWords, share } from '../table.ts';
import { areWordsAcross } from '../tables/grid.ts';
import { CSV_HEADER, parseHeader } from '../tables/headers.ts';
import { isTitleText } from '../tables/headings.ts';
import type { ReaderVocabulary } from '../vocabulary.ts';
import { DELIMITERS, type DelimitedLayout, parseDelimited } from './delimited.ts';
import { LIST_MARKER, PAIR_SEPARATOR, splitMarkers } from './typed.ts';

/** The first lines of a text that are neither empty nor comments. */
export interface Sample {
  /** As they were written. */
  readonly rawLines: readonly string[];
  /** Without their numbers and bullets. */
  readonly lines: readonly string[];
}

interface Evidence extends Sample {
  /** Whether the file's name ends in `.csv`. */
  readonly isCsv: boolean;
  /** Whether `--columns` was given, in which case not every cell is a word. */
  readonly wantsColumns: boolean;
  readonly vocabulary: ReaderVocabulary;
}

/** A layout, or a custom separator such as `::`. */
export type LayoutChoice = Layout | { readonly separator: string };

const SAMPLE_LINES = 500;
const SAMPLE_WIDTH = 1000;
const MAX_LINES_TO_HEADER = 10;
const DELIMITED_LAYOUTS = Object.keys(DELIMITERS) as DelimitedLayout[];

/** Matches `term,definition;term,definition`, or the same with tabs. */
const CARDS_ON_ONE_LINE = /^(?:[^,\t;]+[,\t][^,; ][^;\t]*;){2,}(?:[^,\t;]+[,\t][^;\t]+)?$/;
/** Captures the first run of symbols that follows a word. A single `/` counts only before a phrase, because of `his/her`. */
const CUSTOM_SEPARATOR =
  /^[^\t;|]*?[\p{L}\p{M}\d).?!] *([-:=/\\~#*@$%^<>+→]{2,}|[~#*@$%^>\\→]|\/(?= ?\S+ [^\s/])) *[^\s]/u;

/** Cuts a very long line short after a whole item. */
function truncateLine(line: string): string {
  if (line.length <= SAMPLE_WIDTH) return line;
  return line
    .slice(0, SAMPLE_WIDTH)
    .replace(/(?<=;)[^;]*$/, '')
    .trimEnd();
}

/** Takes the sample of a text that the rules examine. */
export function takeSample(allLines: readonly string[]): Sample {
  const rawLines = allLines
    .filter((line) => /^\s*[^\s#]|^#[\t,;]/.test(line))
    .slice(0, SAMPLE_LINES)
    .map(truncateLine);
  return { rawLines, lines: splitMarkers(rawLines).map(({ text }) => text) };
}

/** Guesses one line's layout: tabs if it has any, and otherwise by its first separator outside quotes and `Hund, -e`. */
function guessLineLayout(line: string): Layout | undefined {
  const unquoted = line.replace(/, (?:"?-(?!\d)|[–¨])|"[^"]*"/g, 'q');
  if (unquoted.trim().includes('\t')) return 'tab';
  const separators = (['semicolon', 'comma', 'pipe', 'pairs'] as const).map((layout) => ({
    layout,
    index: layout === 'pairs' ? unquoted.search(PAIR_SEPARATOR) : unquoted.indexOf(DELIMITERS[layout]),
  }));
  return separators.filter(({ index }) => index >= 0).sort((a, b) => a.index - b.index)[0]?.layout;
}

/** Returns the layout of the most lines, and the fraction of the lines that have it. */
function findCommonestLayout(lines: readonly string[]): { layout: DelimitedLayout | 'pairs'; fraction: number } {
  const guesses = lines.map(guessLineLayout);
  const [best] = [...DELIMITED_LAYOUTS, 'pairs' as const]
    .map((layout) => ({ layout, fraction: share(guesses, (guess) => guess === layout) }))
    .sort((a, b) => b.fraction - a.fraction);
  return best?.fraction ? best : { layout: 'pairs', fraction: 0 };
}

/** Returns whether a program wrote the delimiters. A person puts a space after them. */
function isSavedByProgram({ lines, isCsv }: Evidence, layout: DelimitedLayout): boolean {
  return isCsv || layout === 'tab' || !lines.some((line) => line.includes(`${DELIMITERS[layout]} `));
}

function detectQuestionCards({ lines, vocabulary: { questionLabel, answerLabel } }: Evidence): Layout | undefined {
  const answerLabels = lines.flatMap((line) => answerLabel.exec(line)?.[0].replace(/\d+/, '') ?? []);
  const hasEnoughLabels =
    Math.min(share(lines, questionLabel), share(lines, answerLabel)) >= 0.1 &&
    answerLabels.length >= Math.min(2, lines.length / 4);
  // A list of `word: clue` lines may teach the labels themselves. It then has each once, among other words.
  const hasOtherPairs = lines.some(
    (line) => /^\S+: \S/.test(line) && !questionLabel.test(line) && !answerLabel.test(line),
  );
  const repeatsLabel = new Set(answerLabels).size < answerLabels.length;
  return hasEnoughLabels && (repeatsLabel || !hasOtherPairs) ? 'questions' : undefined;
}

function detectDelimitedHeader({ rawLines, vocabulary }: Evidence): Layout | undefined {
  if (rawLines[0] === CSV_HEADER) return 'comma';
  return DELIMITED_LAYOUTS.find((layout) => {
    const rows = rawLines.slice(0, MAX_LINES_TO_HEADER + 1).map((line) => ({ cells: line.split(DELIMITERS[layout]) }));
    return rows.slice(0, MAX_LINES_TO_HEADER).some((row, index) => {
      const below = rows[index + 1];
      return (below ?? row).cells.length > 1 && parseHeader(row, below, vocabulary)?.isCertain;
    });
  });
}

function detectSingleLine({ lines: [line = '', second], wantsColumns, vocabulary }: Evidence): Layout | undefined {
  if (second !== undefined) return undefined;
  if (CARDS_ON_ONE_LINE.test(line)) return 'cards';
  const hasFiveWordsOrMore = /^\p{L}+(?: +\p{L}+){4,}$/u.test(line);
  return !wantsColumns && hasFiveWordsOrMore && !vocabulary.commonWord.test(line) ? 'words' : undefined;
}

function detectAlternatingLines({ lines }: Evidence): Layout | undefined {
  const body = lines.slice(lines.length % 2);
  const isWord = (line: string): boolean => countWords(line) <= 2 && !guessLineLayout(line);
  const isSentence = (line: string): boolean => countWords(line) > 3 && !line.includes('\t');
  const alternates = body.every((line, index) => (index % 2 === 0 ? isWord(line) : isSentence(line)));
  return body.length >= 4 && alternates ? 'alternate' : undefined;
}

/** Returns a line's custom separator, unless one of the usual separators takes precedence. */
function findCustomSeparator(line: string): string | undefined {
  const [start = '', separator] = CUSTOM_SEPARATOR.exec(line) ?? [];
  if (separator === undefined || line.includes('\t') || / (?:--|[-=]>|→) /.test(start)) return undefined;
  const isFirst = !/,\S/.test(start) && !PAIR_SEPARATOR.test(start.slice(0, start.lastIndexOf(separator)));
  return isFirst ? separator : undefined;
}

function detectCustomSeparator({ lines }: Evidence): LayoutChoice | undefined {
  const separators = lines.flatMap((line) => findCustomSeparator(line) ?? []).sort();
  // If one separator has a majority, it is the median.
  const separator = separators[Math.floor(separators.length / 2)];
  const isRepeated = separators.filter((other) => other === separator).length >= Math.max(2, lines.length * 0.6);
  return separator !== undefined && isRepeated ? { separator } : undefined;
}

function detectWordsAcross(evidence: Evidence): Layout | undefined {
  const { rawLines, lines, wantsColumns, vocabulary } = evidence;
  const unlabelled = lines.map((line, index) => {
    // The number in `3. Hafta` may be part of a heading, so it is put back.
    const rawLine = rawLines[index] ?? '';
    const text = vocabulary.sectionAfterNumber.test(rawLine) ? rawLine : line;
    // A line of words may start with a label, as in `Week 3: cat, dog, emu`.
    const label = /^[^:,]+:(?=[^,]*,[^,]*,)/.exec(text)?.[0];
    return label && (lines.length === 1 || isTitleText(label, vocabulary)) ? text.slice(label.length) : text;
  });
  const { layout } = findCommonestLayout(unlabelled);
  // If only some rows start with an empty cell, as they do below a merged one, this is a table.
  const indentedShare = share(rawLines, /^\t/);
  const hasGaps = layout === 'tab' && indentedShare > 0 && indentedShare < 1;
  if (wantsColumns || hasGaps || layout === 'pairs') return undefined;
  const origin = isSavedByProgram(evidence, layout) ? 'saved' : 'typed';
  return areWordsAcross(parseDelimited(unlabelled, DELIMITERS[layout]), origin, vocabulary) ? 'words' : undefined;
}

function chooseByCommonestSeparator(evidence: Evidence): Layout {
  const { rawLines, lines, isCsv } = evidence;
  const { layout, fraction } = findCommonestLayout(lines);
  if (layout === 'pairs') return isCsv && fraction === 0 ? 'comma' : 'pairs';
  if (layout === 'tab') {
    const tabbedLines = rawLines.filter((line) => line.includes('\t'));
    const isTyped = share(tabbedLines, LIST_MARKER) > 0.5 && share(lines, /\t[^\t]+\t+[^\t]/) < 0.5;
    return isTyped ? 'pairs' : 'tab';
  }
  const isSaved = isSavedByProgram(evidence, layout);
  // In `der Hund, -e - dog` the comma comes first, but every line has the dash.
  if (!isSaved && share(lines, / [-–—] /) >= fraction) return 'pairs';
  return isCsv || fraction > 0.5 || (isSaved && fraction >= 1 / 3) ? layout : 'pairs';
}

const RULES: readonly ((evidence: Evidence) => LayoutChoice | undefined)[] = [
  detectQuestionCards,
  detectDelimitedHeader,
  detectSingleLine,
  detectAlternatingLines,
  detectCustomSeparator,
  detectWordsAcross,
];

/** Guesses the layout of a text from its sample. The file's name is only a hint. */
export function chooseLayout(
  sample: Sample,
  fileName: string,
  { columns }: ReadOptions,
  vocabulary: ReaderVocabulary,
): LayoutChoice {
  const evidence = { ...sample, isCsv: /\.csv$/i.test(fileName), wantsColumns: columns !== undefined, vocabulary };
  for (const rule of RULES) {
    const choice = rule(evidence);
    if (choice) return choice;
  }
  return chooseByCommonestSeparator(evidence);
}
