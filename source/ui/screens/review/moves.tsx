/** The moves of a reviewed round. */
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { type Span, spanText, type Tone } from '../../../art/line.ts';
import type { ReviewRow } from '../../../engine/review/review.ts';
import type { ReviewStep, Verdict } from '../../../engine/review/steps.ts';
import { compactPattern, formatSpacedPattern } from '../../../engine/view.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { Column } from '../../components/column.tsx';
import { Table } from '../../components/table.tsx';
import { Label, Spans } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';

const COLUMNS = ['move', 'chance', 'board', 'words', 'verdict'] as const;
/** The columns that the table needs beside the board's. */
const TABLE_WIDTH = 64;
const MAX_NAMED_WIDTH = 24;
const MAX_FOLDED_SHOWN = 3;

/** The verdicts that owe nothing to a guess's chance. */
const UNGRADED: readonly Verdict[] = ['named', 'misspelt', 'known', 'fromClue', 'fromHint'];

const TONES: Readonly<Partial<Record<Verdict, Tone>>> = {
  fair: 'plain',
  lucky: 'plain',
  worthATry: 'plain',
  longShot: 'warm',
};

interface MovesProps {
  readonly rows: readonly ReviewRow[];
  readonly isEvil: boolean;
}

/** A row's guesses, the hits and then the misses. Of many, only the first are listed. */
function marksOf(row: ReviewRow): string {
  const group = (result: ReviewStep['turn']['result'], sign: string): string[] => {
    const texts = row.filter(({ turn }) => turn.result === result).map(({ text }) => text);
    if (texts.length === 0) return [];
    return texts.length > MAX_FOLDED_SHOWN
      ? [`${texts.slice(0, MAX_FOLDED_SHOWN - 1).join(' ')}…`, sign]
      : [...texts, sign];
  };
  return [...group('hit', '✓'), ...group('miss', '✗')].join(' ');
}

function verdictOn(t: Translate, row: ReviewRow, isEvil: boolean): Span {
  const [{ turn, judgement, before, text: letter }] = row;
  const { kind } = turn.move;
  if (kind === 'clue' || kind === 'reveal' || kind === 'best')
    return [t(`review-hintsTaken-${kind}`, { letter }), 'cool'];
  if (!judgement) return '';
  const { verdict, better } = judgement;
  if (before.analysis?.isCertain && (row.length > 1 || !UNGRADED.includes(verdict))) {
    return row.every((step) => step.turn.result === 'hit') ? [t('review-spelledOut'), 'good'] : t('review-onlyOne');
  }
  const said = isEvil && verdict === 'unlucky' ? t('review-dodged') : t(`review-verdicts-${verdict}`);
  return [better ? t('review-withBetter', { verdict: said, letter: better.letter }) : said, TONES[verdict] ?? 'good'];
}

/** A table where there is room for one, and otherwise two lines to each move. The words are named once few are left. */
export function Moves({ rows, isEvil }: MovesProps): ReactElement {
  const t = useTranslate();
  const { isNarrow } = useLayout();
  const { width } = useAvailableSize();
  // Blanks are easier to count with spaces between them, where there is room.
  const blanks = rows[0]?.[0].before.pattern ?? [];
  const room = isNarrow ? width / 2 : width - TABLE_WIDTH;
  const print = [formatSpacedPattern, compactPattern].find((form) => stringWidth(form(blanks)) <= room);
  const cells = rows.map((row) => {
    const { turn, judgement, before } = row[0];
    const { after } = row.at(-1) ?? row[0];
    const { words = [], hasMore = false } = after.analysis ?? {};
    const names =
      words.length <= 3 && stringWidth(words.join(', ')) <= MAX_NAMED_WIDTH
        ? `${words.join(', ')}${hasMore ? '…' : ''}`
        : undefined;
    const isGamble = judgement && !UNGRADED.includes(judgement.verdict) && !before.analysis?.isCertain;
    return {
      move: turn.result === 'hint' ? t('review-hint') : marksOf(row),
      board: print?.(after.pattern) ?? '',
      chance: isGamble ? t.percent(judgement.chance) : '',
      words:
        names ??
        (isNarrow
          ? t(hasMore ? 'review-manyLeft' : 'review-wordsLeft', { words: words.length })
          : `${t.number(words.length)}${hasMore ? '+' : ''}`),
      verdict: verdictOn(t, row, isEvil),
    };
  });
  if (!isNarrow) {
    const shown = COLUMNS.filter((name) => cells.some((row) => spanText(row[name])));
    const headings = shown.map((name) => t(`review-columns-${name}`));
    const lines = [headings, ...cells.map((row) => shown.map((name) => row[name]))];
    return <Table rows={lines} numericColumns={[shown.indexOf('chance')]} hasHeadings />;
  }
  return (
    <Column>
      {cells.map(({ move, board, chance, words, verdict }, at) => (
        <Column key={at}>
          <Spans line={[[`${move}  `, 'strong'], verdict]} />
          <Label tone="faint">{` ${[chance, board, words].filter(Boolean).join('  ')}`}</Label>
        </Column>
      ))}
    </Column>
  );
}
