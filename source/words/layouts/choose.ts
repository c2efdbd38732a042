/** The rules that tell how lines hold their list. The first that gives an answer wins. */
import type { Layout, ReadOptions } from '../reading.ts';
import { share, wordsIn } from '../table.ts';
import { areWordsAcross } from '../tables/grid.ts';
import { CSV_HEADER, GLUE, headerOf, isTitleText } from '../tables/names.ts';
import { DELIMITERS, type Delimited, delimitedRows } from './delimited.ts';
import { ANSWER, MARKER, PAIR_SEPARATOR, QUESTION, unmarked } from './typed.ts';

/** The first lines that hold something: as they were written, and without their numbers and bullets. */
export interface Sample {
  readonly written: readonly string[];
  readonly lines: readonly string[];
}

interface Evidence extends Sample {
  readonly isCsv: boolean;
  /** Whoever asks for columns does not want each cell as a word. */
  readonly wantsColumns: boolean;
}

/** A layout, or a separator of the file's own. */
export type Choice = Layout | { readonly separator: string };

const SAMPLE_LINES = 500;
const SAMPLE_WIDTH = 1000;
const DELIMITED = Object.keys(DELIMITERS) as Delimited[];

/** `term,definition;term,definition`, or the same with tabs. */
const CARDS_ON_A_LINE = /^(?:[^,\t;]+[,\t][^,; ][^;\t]*;){2,}(?:[^,\t;]+[,\t][^;\t]+)?$/;
/** The first run of signs that is no part of a word, if it stands where a word could end. A lone `/` may be part of one. */
const OWN_SEPARATOR =
  /^[^\t;|]*?[\p{L}\p{M}\d).?!] *([-:=/\\~#*@$%^<>+→]{2,}|[~#*@$%^>\\→]|\/(?= ?\S+ [^\s/])) *[^\s]/u;

/** The start of a file, with a very long line cut short after a whole item. */
export function sampleOf(all: readonly string[]): Sample {
  const cutShort = (line: string): string =>
    line
      .slice(0, SAMPLE_WIDTH)
      .replace(/(?<=;)[^;]*$/, '')
      .trimEnd();
  const written = all
    .filter((line) => /^\s*[^\s#]|^#[\t,;]/.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => (line.length > SAMPLE_WIDTH ? cutShort(line) : line));
  return { written, lines: unmarked(written).map(({ text }) => text) };
}

/** The layout that one line speaks for: tabs if it has any, and otherwise its first separator. */
function voteOf(line: string): Layout | undefined {
  const bare = line.replace(/"[^"]*"/g, 'q');
  if (bare.trim().includes('\t')) return 'tab';
  const places = DELIMITED.slice(1).map((layout): [Layout, number] => [layout, bare.indexOf(DELIMITERS[layout])]);
  const found = [...places, ['pairs', bare.search(PAIR_SEPARATOR)] as [Layout, number]].filter(([, at]) => at >= 0);
  return found.sort((a, b) => a[1] - b[1])[0]?.[0];
}

/** The layout that most lines speak for, and their share. */
function elected(lines: readonly string[]): readonly [Delimited | 'pairs', number] {
  const votes = lines.map(voteOf);
  const tally = (layout: Layout): number => share(votes, (vote) => vote === layout);
  const [best = 'pairs'] = [...DELIMITED, 'pairs' as const].sort((a, b) => tally(b) - tally(a));
  return tally(best) > 0 ? [best, tally(best)] : ['pairs', 0];
}

/** Whether a program wrote the delimiters. A person puts a space after them. */
function isSaved({ lines, isCsv }: Evidence, layout: Delimited): boolean {
  return isCsv || layout === 'tab' || !lines.some((line) => line.includes(`${DELIMITERS[layout]} `));
}

function headerShowsDelimiter({ written }: Evidence): Layout | undefined {
  if (written[0] === CSV_HEADER) return 'comma';
  return DELIMITED.find((layout) => {
    const rows = written.slice(0, 11).map((line) => ({ cells: line.split(DELIMITERS[layout]) }));
    return rows
      .slice(0, 10)
      .some((row, at) => (rows[at + 1] ?? row).cells.length > 1 && headerOf(row, rows[at + 1])?.isCertain);
  });
}

function questionsAndAnswers({ lines }: Evidence): Layout | false {
  return (
    Math.min(share(lines, QUESTION), share(lines, ANSWER)) >= 0.1 &&
    lines.filter((line) => ANSWER.test(line)).length >= Math.min(2, lines.length / 4) &&
    'questions'
  );
}

function allOnOneLine({ lines: [line = '', second], wantsColumns }: Evidence): Layout | false {
  if (second !== undefined) return false;
  if (CARDS_ON_A_LINE.test(line)) return 'cards';
  return !wantsColumns && /^\p{L}+(?: +\p{L}+){4,}$/u.test(line) && !GLUE.test(line) && 'words';
}

function wordsAboveSentences({ lines }: Evidence): Layout | false {
  const body = lines.slice(lines.length % 2);
  const fits = (line: string, at: number): boolean =>
    at % 2 === 0 ? wordsIn(line) <= 2 && !voteOf(line) : wordsIn(line) > 3 && !line.includes('\t');
  return body.length >= 4 && body.every(fits) && 'alternate';
}

function ownSeparator({ lines }: Evidence): Choice | false {
  const marks = lines.map((line) => {
    const [start = '', mark = ''] = OWN_SEPARATOR.exec(line) ?? [];
    const isFirst = !/,\S/.test(start) && !PAIR_SEPARATOR.test(start.slice(0, start.lastIndexOf(mark)));
    return isFirst && !/\t| (?:--|[-=]>|→) /.test(line.includes('\t') ? line : start) ? mark : '';
  });
  const separator = marks.filter(Boolean).toSorted()[Math.floor(marks.filter(Boolean).length / 2)];
  const isRepeated = marks.filter((mark) => mark === separator).length >= Math.max(2, lines.length * 0.6);
  return separator !== undefined && isRepeated && { separator };
}

function severalWordsALine(evidence: Evidence): Layout | false {
  const { written, lines, wantsColumns } = evidence;
  // A line of words may start with a label, as in `Week 3: cat, dog, emu`.
  const unlabelled = lines.map((line) =>
    line.replace(/^[^:,]+:(?=[^,]*,[^,]*,)/, (label) => (lines.length === 1 || isTitleText(label) ? '' : label)),
  );
  const [between] = elected(unlabelled);
  // A row that starts with an empty cell, as below a merged one, is part of a table.
  const hasGaps = between === 'tab' && share(written, /^\t/) % 1 > 0;
  if (wantsColumns || hasGaps || between === 'pairs') return false;
  return areWordsAcross(delimitedRows(unlabelled, DELIMITERS[between]), isSaved(evidence, between)) && 'words';
}

function commonestSeparator(evidence: Evidence): Layout {
  const { written, lines, isCsv } = evidence;
  const [best, votes] = elected(lines);
  if (best === 'pairs') return isCsv && votes === 0 ? 'comma' : 'pairs';
  if (best === 'tab') {
    const tabbed = written.filter((line) => line.includes('\t'));
    const isTyped = share(tabbed, MARKER) > 0.5 && share(lines, /\t[^\t]+\t+[^\t]/) < 0.5;
    return isTyped ? 'pairs' : 'tab';
  }
  // In `der Hund, -e - dog` the comma comes first, but the dash is what every line has.
  if (!isSaved(evidence, best) && share(lines, / [-–—] /) >= votes) return 'pairs';
  return isCsv || votes > 0.5 || (isSaved(evidence, best) && votes >= 1 / 3) ? best : 'pairs';
}

const RULES: readonly ((evidence: Evidence) => Choice | false | undefined)[] = [
  questionsAndAnswers,
  headerShowsDelimiter,
  allOnOneLine,
  wordsAboveSentences,
  ownSeparator,
  severalWordsALine,
];

/** How some lines hold their list. The file's name is only a hint. */
export function chooseLayout(sample: Sample, name: string, { columns }: ReadOptions): Choice {
  const evidence = { ...sample, isCsv: /\.csv$/i.test(name), wantsColumns: columns !== undefined };
  for (const rule of RULES) {
    const choice = rule(evidence);
    if (choice) return choice;
  }
  return commonestSeparator(evidence);
}
