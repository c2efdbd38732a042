/** The main panel of a round in progress: feedback on the latest key, lives, stars, misses and the keyboard. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Alphabet } from '../../../engine/alphabets.ts';
import { hasDictionary } from '../../../game/rounds/coach.ts';
import { formatSigned } from '../../../messages/formats.ts';
import { describeGifts } from '../../../messages/gift-text.ts';
import { describeAdvice, describeRefusal, describeTurn } from '../../../messages/round-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { type Bindings, bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Keyboard } from '../../components/keyboard.tsx';
import { Lives, Stars } from '../../components/lives.tsx';
import { Paragraph, TonedText } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useStateUntilNextKey } from '../../state/hooks.ts';
import { wrap } from '../../text.ts';
import { MissedGuesses } from './missed-guesses.tsx';
import { type PanelProps, RoundFrame } from './round-frame.tsx';
import type { Feedback, RoundState } from './use-round.ts';

const TURN_TONES = { hit: 'good', miss: 'bad', hint: 'plain', resigned: 'plain' } as const;
/** The row of lives and stars, and the row of misses. */
const STATUS_ROWS = 2;
/** The most rows that the board asks the layout to reserve for the feedback. */
const MAX_FEEDBACK_ROWS = 3;
/** A panel with at least this many rows keeps two for the feedback, even if its text needs only one. */
const TALL_PANEL_ROWS = 8;

/** Returns the feedback to show: the first of a refusal, the best-guess hint, a charm's gifts and the latest turn. */
function createFeedback(t: Translate, round: RoundState, points: number): Feedback {
  const { view, refusal, advice, initialFeedback } = round;
  if (refusal) return { text: describeRefusal(t, refusal, view), tone: 'plain' };
  if (advice) {
    const note = hasDictionary(view.language) ? '' : ` ${t('round-noDictionary', { language: view.language })}`;
    return { text: describeAdvice(t, advice) + note, tone: 'accent' };
  }
  const lastTurn = view.turns.at(-1);
  const giftTexts = describeGifts(t, view);
  const pointsSuffix = points === 0 ? '' : `  ${formatSigned(points)}`;
  if (giftTexts.length > 0) {
    const firstSentence = lastTurn
      ? describeTurn(t, lastTurn) + (pointsSuffix ? `${pointsSuffix} ` : '.')
      : initialFeedback?.text;
    return { text: [firstSentence, ...giftTexts].filter(Boolean).join(' '), tone: 'lively' };
  }
  if (!lastTurn) return initialFeedback ?? { text: t('board-start'), tone: 'faint' };
  return { text: describeTurn(t, lastTurn) + pointsSuffix, tone: TURN_TONES[lastTurn.result] };
}

/** Returns the footer's label for the letter keys, such as `a-z`, or `undefined` if the script has no keyboard. */
function formatLetterRange({ rows }: Alphabet): string | undefined {
  if (rows.length === 0) return undefined;
  if (rows.flat().includes('a')) return 'a-z';
  // Modifier letters (Unicode category Lm) are left out, since they would be misleading as an end of the range.
  const letters = rows
    .flat()
    .filter((key) => /\P{Lm}/u.test(key))
    .sort(new Intl.Collator('en').compare);
  return `${letters[0]}-${letters.at(-1)}`;
}

function countStatusRows({ scoreboard }: RoundState): number {
  return STATUS_ROWS + (scoreboard?.rows ?? 0);
}

function BoardBody({ round, feedback }: { readonly round: RoundState; readonly feedback: Feedback }): ReactElement {
  const t = useTranslate();
  const { width, height } = useAvailableSize();
  const { view } = round;
  const statusRows = countStatusRows(round);
  const minFeedbackRows = height >= TALL_PANEL_ROWS ? 2 : 1;
  const wantedFeedbackRows = Math.max(wrap(feedback.text, width).length, minFeedbackRows);
  const feedbackRows = Math.min(height - statusRows, wantedFeedbackRows);
  return (
    <Column>
      <Paragraph tone={feedback.tone} rows={feedbackRows}>
        {feedback.text}
      </Paragraph>
      {round.scoreboard?.element}
      <Box height={1} flexShrink={0} columnGap={2}>
        {round.livesGauge ?? <Lives {...view} isLosing={round.isFlashingMiss} />}
        {!round.hidesStars && <Stars count={view.stars} />}
        {view.solveNow !== null && <TonedText tone="faint">{t('board-solveNow', { points: view.solveNow })}</TonedText>}
      </Box>
      <MissedGuesses
        guesses={[...view.missed.filter((letter) => !view.crossedOut.includes(letter)), ...view.wrongWords]}
        crossedOut={view.crossedOut}
      />
      <Keyboard {...view} maxRows={height - statusRows - feedbackRows} />
    </Column>
  );
}

/** The props of a board: the default one, or a mode's own. */
export interface BoardProps extends PanelProps {
  readonly onOpenPanel: (panel: 'actions' | 'answer') => void;
}

/**
 * Returns a board's key bindings, which play each typed letter as a guess, and the feedback to show. `points` is the
 * change in score to show for the latest move.
 */
export function useBoardInput(
  { round, onOpenPanel }: BoardProps,
  points: number,
): { readonly bindings: Bindings; readonly feedback: Feedback } {
  const t = useTranslate();
  const { isNarrow } = useLayout();
  const [wasPasted, setWasPasted] = useStateUntilNextKey<boolean>();
  const feedback: Feedback = wasPasted ? { text: t('board-paste'), tone: 'plain' } : createFeedback(t, round, points);
  const bindings: Bindings = [
    {
      keys: ['typed'],
      label: formatLetterRange(round.view.alphabet),
      description: t('board-guess'),
      isHelpOnly: isNarrow,
      run: ({ text }) => void round.makeMove({ kind: 'letter', text }),
    },
    ...(round.extraBindings ?? []),
    bindKey('tab', round.view.allowsHints || round.view.offersClue ? t('board-hints') : t('board-more'), () =>
      onOpenPanel('actions'),
    ),
    bindKey('enter', t('board-solve'), () => onOpenPanel('answer')),
    { keys: ['paste'], run: () => setWasPasted(true) },
  ];
  return { bindings, feedback };
}

/** Shows the default board, for a single player. */
export function Board(props: BoardProps): ReactElement {
  const { columns } = useLayout();
  const { round } = props;
  // A mode with its own status shows only its own points.
  const points = round.status ? (round.ownScore?.lastPoints ?? 0) : round.view.score.lastChange;
  const { bindings, feedback } = useBoardInput(props, points);
  const feedbackRows = Math.min(MAX_FEEDBACK_ROWS, wrap(feedback.text, columns).length);
  return (
    <RoundFrame {...props} bindings={bindings} panelRows={countStatusRows(round) + feedbackRows}>
      <BoardBody round={round} feedback={feedback} />
    </RoundFrame>
  );
}
