/** The review's table of moves, with each move's chance, the board and words left after it, and its verdict. */
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Span, spanText, type Tone } from '../../../art/line.ts';
import type { ReviewRow } from '../../../engine/review/review.ts';
import type { ReviewStep, RoundSnapshot, Verdict } from '../../../engine/review/steps.ts';
import { compactPattern, formatSpacedPattern } from '../../../engine/view.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { Column } from '../../components/column.tsx';
import { Table } from '../../components/table.tsx';
import { Label, Spans } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';

const COLUMNS = ['move', 'chance', 'board', 'words', 'verdict'] as const;
/** The width that the table needs apart from its board column. */
const WIDTH_WITHOUT_BOARD = 64;
/** The remaining words are listed instead of counted if there are at most this many, and they fit this width. */
const MAX_LISTED_WORDS = 3;
const MAX_WORD_LIST_WIDTH = 24;
/** A row's hits, or its misses, are abbreviated if there are more than this. */
const MAX_LISTED_GUESSES = 3;

/** The verdicts that do not depend on a guess's chance, so no chance is shown with them. */
const UNGRADED_VERDICTS: readonly Verdict[] = ['named', 'misspelt', 'known', 'fromClue', 'fromHint'];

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
  const [{ turn, judgement, before, text: letter }] = row;
  const { kind } = turn.move;
  if (kind === 'clue' || kind === 'reveal' || kind === 'best') {
    return [t(`review-hintsTaken-${kind}`, { letter }), 'cool'];
  }
  if (!judgement) return '';
  const { verdict, better } = judgement;
  if (before.analysis?.isCertain && (row.length > 1 || !UNGRADED_VERDICTS.includes(verdict))) {
    return row.every((step) => step.turn.result === 'hit') ? [t('review-spelledOut'), 'good'] : t('review-onlyOne');
  }
  const label = isEvil && verdict === 'unlucky' ? t('review-dodged') : t(`review-verdicts-${verdict}`);
  const text = better ? t('review-withBetter', { verdict: label, letter: better.letter }) : label;
  return [text, VERDICT_TONES[verdict] ?? 'good'];
}

/** Lists the words that still fit the board if there are only a few, and otherwise gives their number. */
function formatWordsLeft(t: Translate, { analysis }: RoundSnapshot, isNarrow: boolean): string {
  const { words = [], hasMore = false } = analysis ?? {};
  if (words.length <= MAX_LISTED_WORDS) {
    const list = words.join(', ');
    if (stringWidth(list) <= MAX_WORD_LIST_WIDTH) return hasMore ? `${list}…` : list;
  }
  // The narrow layout has no column headings, so the number needs a label.
  if (isNarrow) return t(hasMore ? 'review-manyLeft' : 'review-wordsLeft', { words: words.length });
  return hasMore ? `${t.number(words.length)}+` : t.number(words.length);
}

/** Shows the moves as a table or, in a narrow window, as two lines per move. */
export function MovesTable({ rows, isEvil }: MovesTableProps): ReactElement {
  const t = useTranslate();
  const { isNarrow } = useLayout();
  const { width } = useAvailableSize();
  const initialPattern = rows[0]?.[0].before.pattern ?? [];
  const maxBoardWidth = isNarrow ? width / 2 : width - WIDTH_WITHOUT_BOARD;
  // Spaced blanks are easier to count, so they are preferred. If neither format fits, the board is left out.
  const formatBoard = [formatSpacedPattern, compactPattern].find(
    (format) => stringWidth(format(initialPattern)) <= maxBoardWidth,
  );
  const formattedRows = rows.map((row) => {
    const { turn, judgement, before } = row[0];
    const { after } = row.at(-1) ?? row[0];
    const showsChance = judgement && !UNGRADED_VERDICTS.includes(judgement.verdict) && !before.analysis?.isCertain;
    return {
      move: turn.result === 'hint' ? t('review-hint') : formatGuesses(row),
      board: formatBoard?.(after.pattern) ?? '',
      chance: showsChance ? t.percent(judgement.chance) : '',
      words: formatWordsLeft(t, after, isNarrow),
      verdict: formatVerdict(t, row, isEvil),
    };
  });
  if (!isNarrow) {
    const visibleColumns = COLUMNS.filter((column) => formattedRows.some((row) => spanText(row[column])));
    const headings = visibleColumns.map((column) => t(`review-columns-${column}`));
    const lines = [headings, ...formattedRows.map((row) => visibleColumns.map((column) => row[column]))];
    return <Table rows={lines} numericColumns={[visibleColumns.indexOf('chance')]} hasHeadings />;
  }
  return (
    <Column>
      {formattedRows.map(({ move, board, chance, words, verdict }, index) => (
        <Column key={index}>
          <Spans line={[[`${move}  `, 'strong'], verdict]} />
          <Label tone="faint">{` ${[chance, board, words].filter(Boolean).join('  ')}`}</Label>
        </Column>
      ))}
    </Column>
  );
}
