/** The review's table of moves, with each move's chance, the board and words left after it, and its verdict. */
import type { ReactElement } from 'react';
import { type Line, type Span, spanText, type Tone } from '../../../art/line.ts';
import { stringWidth } from '../../../art/text-width.ts';
import type { ReviewRow } from '../../../engine/review/review.ts';
import type { ReviewStep, RoundSnapshot, Verdict } from '../../../engine/review/steps.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { Column } from '../../components/column.tsx';
import { COLUMN_GAP, fitColumns, Table } from '../../components/table.tsx';
import { Spans } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { packIntoRows, wrap } from '../../text.ts';
import { quoteBoard } from './boards.ts';

const COLUMNS = ['move', 'chance', 'board', 'words', 'verdict'] as const;
/** The remaining words are listed instead of counted if there are at most this many, and they fit this width. */
const MAX_LISTED_WORDS = 3;
const MAX_WORD_LIST_WIDTH = 24;
/** The indent of the lines below a move. */
const INDENT = 2;
/** A row's hits, or its misses, are abbreviated if there are more than this. */
const MAX_LISTED_GUESSES = 3;

/** The verdicts for a guess that came from knowing the word, so no chance is shown with them. */
const KNOWING_VERDICTS: readonly Verdict[] = ['named', 'misspelt', 'known', 'fromClue'];

/** The colour of each verdict. Any that is not listed is `good`. */
const VERDICT_TONES: Readonly<Partial<Record<Verdict, Tone>>> = {
  fair: 'plain',
  lucky: 'plain',
  worthATry: 'plain',
  longShot: 'warm',
};

interface MovesTableProps {
  readonly rows: readonly ReviewRow[];
  readonly isEvil: boolean;
}

/** How the column of words is written. Without headings, a number needs a label. */
interface TableStyle {
  readonly listsWords: boolean;
  readonly hasHeadings: boolean;
}

/** The text of one row, by column. */
type FormattedRow = Readonly<Record<'move' | 'chance' | 'board' | 'words', string> & { verdict: Span }>;

/** Formats a row's guesses, the hits and then the misses: `a e ✓ t ✗`. */
function formatGuesses(row: ReviewRow): string {
  const formatGroup = (result: ReviewStep['turn']['result'], symbol: string): string[] => {
    const texts = row.filter(({ turn }) => turn.result === result).map(({ text }) => text);
    if (texts.length === 0) return [];
    return texts.length > MAX_LISTED_GUESSES
      ? [`${texts.slice(0, MAX_LISTED_GUESSES - 1).join(' ')}…`, symbol]
      : [...texts, symbol];
  };
  return [...formatGroup('hit', '✓'), ...formatGroup('miss', '✗')].join(' ');
}

/** Returns the coloured text for a row's verdict column. */
function formatVerdict(t: Translate, row: ReviewRow, isEvil: boolean): Span {
  const [{ turn, judgement, before, text: revealed }] = row;
  const { kind } = turn.move;
  if (kind === 'clue' || kind === 'reveal' || kind === 'best') {
    return [t(`review-hintsTaken-${kind}`, { letter: revealed }), 'cool'];
  }
  if (!judgement) return '';
  const { verdict, better } = judgement;
  const isGraded = verdict !== 'fromHint' && !KNOWING_VERDICTS.includes(verdict);
  if (before.analysis?.isCertain && (row.length > 1 || isGraded)) {
    if (row.some((step) => step.turn.result !== 'hit')) return t('review-onlyOne');
    return [row.at(-1)?.turn.move.kind === 'word' ? t('review-verdicts-named') : t('review-spelledOut'), 'good'];
  }
  const label = isEvil && verdict === 'unlucky' ? t('review-dodged') : t(`review-verdicts-${verdict}`);
  const letter = better && `${better.letter} ${t.percent(better.chance)}`;
  const text = letter ? t('review-withBetter', { verdict: label, letter }) : label;
  return [text, VERDICT_TONES[verdict] ?? 'good'];
}

/** Returns the number of words that still fit the board, or the words if there are few and `listsWords` is set. */
function formatWordsLeft(
  t: Translate,
  { analysis, pattern }: RoundSnapshot,
  { listsWords, hasHeadings }: TableStyle,
): string {
  if (!analysis || !pattern.includes(null)) return '';
  const { words, hasMore } = analysis;
  if (words.length === 0) return t('review-noKnownWord');
  if (listsWords && words.length <= MAX_LISTED_WORDS) {
    const list = words.join(', ');
    if (stringWidth(list) <= MAX_WORD_LIST_WIDTH) return hasMore ? `${list}…` : list;
  }
  if (!hasHeadings) return t(hasMore ? 'review-manyLeft' : 'review-wordsLeft', { words: words.length });
  return hasMore ? `${t.number(words.length)}+` : t.number(words.length);
}

function measureTable(lines: readonly Line[]): number {
  return fitColumns(lines, Infinity).reduce((sum, width) => sum + width + COLUMN_GAP, -COLUMN_GAP);
}

/** Shows a move with its chance and verdict, and below it the board and the words left. What does not fit moves down. */
function StackedMove({ move, chance, board, words, verdict }: FormattedRow): ReactElement {
  const { width } = useAvailableSize();
  const heading = `${[move, chance].filter(Boolean).join(' ')}  `;
  const isVerdictBeside = stringWidth(heading + spanText(verdict)) <= width;
  const boardLines = wrap(board, width - INDENT);
  const details = packIntoRows([...boardLines, words].filter(Boolean), String, width - INDENT, COLUMN_GAP);
  const indent = ' '.repeat(INDENT);
  return (
    <Column>
      <Spans line={[[heading, 'strong'], isVerdictBeside ? verdict : '']} />
      {!isVerdictBeside && <Spans line={[indent, verdict]} />}
      {details.map((texts, index) => (
        <Spans key={index} line={[indent, [texts.join(' '.repeat(COLUMN_GAP)), 'faint']]} />
      ))}
    </Column>
  );
}

/** Shows the moves as a table or, if that would have to cut a board or a verdict, with each board below its move. */
export function MovesTable({ rows, isEvil }: MovesTableProps): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const formatRows = (style: TableStyle): FormattedRow[] =>
    rows.map((row) => {
      const { turn, judgement, before } = row[0];
      const { after } = row.at(-1) ?? row[0];
      const showsChance = judgement && !KNOWING_VERDICTS.includes(judgement.verdict) && !before.analysis?.isCertain;
      return {
        move: turn.result === 'hint' ? t('review-hint') : formatGuesses(row),
        board: quoteBoard(after.pattern, width - INDENT),
        chance: showsChance ? t.percent(judgement.chance) : '',
        words: formatWordsLeft(t, after, style),
        verdict: formatVerdict(t, row, isEvil),
      };
    });

  for (const listsWords of [true, false]) {
    const formattedRows = formatRows({ listsWords, hasHeadings: true });
    const visibleColumns = COLUMNS.filter((column) => formattedRows.some((row) => spanText(row[column])));
    const headings = visibleColumns.map((column) => t(`review-columns-${column}`));
    const lines = [headings, ...formattedRows.map((row) => visibleColumns.map((column) => row[column]))];
    if (measureTable(lines) <= width) {
      return <Table rows={lines} numericColumns={[visibleColumns.indexOf('chance')]} hasHeadings />;
    }
  }
  return (
    <Column>
      {formatRows({ listsWords: true, hasHeadings: false }).map((row, index) => (
        <StackedMove key={index} {...row} />
      ))}
    </Column>
  );
}
