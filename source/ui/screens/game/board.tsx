/** The panel of a round in progress: what the last key did, lives, stars, misses and the keyboard. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Alphabet } from '../../../engine/alphabets.ts';
import { hasDictionary } from '../../../game/rounds/coach.ts';
import { formatSigned } from '../../../messages/formats.ts';
import { describeAdvice, describeGifts, describeRefusal, describeTurn } from '../../../messages/round-text.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { type Bindings, bindKey } from '../../bindings.ts';
import { Column } from '../../components/column.tsx';
import { Keyboard } from '../../components/keyboard.tsx';
import { Lives, Stars } from '../../components/lives.tsx';
import { Label, Paragraph, TonedText } from '../../components/text.tsx';
import { useAvailableSize, useLayout } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import { useStateUntilNextKey } from '../../state/hooks.ts';
import { findFirstFitting, wrap } from '../../text.ts';
import { type PanelProps, RoundFrame } from './round-frame.tsx';
import type { Remark, RoundState } from './use-round.ts';

const TONES = { hit: 'good', miss: 'bad', hint: 'plain', resigned: 'plain' } as const;
const STATUS_ROWS = 2;

function remarkOn(t: Translate, { view, refusal, advice, opening }: RoundState, points: number): Remark {
  if (refusal) return { text: describeRefusal(t, refusal, view), tone: 'plain' };
  const note = hasDictionary(view.language) ? '' : ` ${t('round-noDictionary', { language: view.language })}`;
  if (advice) return { text: describeAdvice(t, advice) + note, tone: 'accent' };
  const turn = view.turns.at(-1);
  const gifts = describeGifts(t, view);
  if (gifts.length > 0) {
    const before = turn ? `${describeTurn(t, turn)}.` : opening?.text;
    return { text: [before, ...gifts].filter(Boolean).join(' '), tone: 'lively' };
  }
  if (!turn) return opening ?? { text: t('board-start'), tone: 'faint' };
  return { text: describeTurn(t, turn) + (points === 0 ? '' : `  ${formatSigned(points)}`), tone: TONES[turn.result] };
}

/** The keys that guess, as the footer names them. A script without a keyboard has no such name. */
function letterRange({ rows }: Alphabet): string | undefined {
  if (rows.length === 0) return undefined;
  if (rows.flat().includes('a')) return 'a-z';
  const letters = rows
    .flat()
    .filter((key) => /\P{Lm}/u.test(key))
    .sort(new Intl.Collator('en').compare);
  return `${letters[0]}-${letters.at(-1)}`;
}

/** The letters and words that have missed, as one line. Many give up their label, and then their spaces. */
export function Missed({ guesses }: { readonly guesses: readonly string[] }): ReactElement {
  const t = useTranslate();
  const { width } = useAvailableSize();
  const tight = guesses.map((guess) => (guess.length > 1 ? ` ${guess}` : guess)).join('');
  const forms = guesses.length > 0 ? [`${t('board-missed')}  ${guesses.join(' ')}`, guesses.join(' '), tight] : [];
  return <Label tone="bad">{findFirstFitting(forms, width)}</Label>;
}

function Panel({ round, remark }: { readonly round: RoundState; readonly remark: Remark }): ReactElement {
  const t = useTranslate();
  const { width, height } = useAvailableSize();
  const { view, isFlashing } = round;
  const remarkRows = Math.min(height - STATUS_ROWS, Math.max(wrap(remark.text, width).length, height >= 8 ? 2 : 1));
  return (
    <Column>
      <Paragraph tone={remark.tone} rows={remarkRows}>
        {remark.text}
      </Paragraph>
      <Box height={1} flexShrink={0} columnGap={2}>
        {round.gauge ?? <Lives {...view} isLosing={isFlashing && view.turns.at(-1)?.result === 'miss'} />}
        {!round.hasNoStars && <Stars count={view.stars} />}
        {view.solveNow !== null && <TonedText tone="faint">{t('board-solveNow', { points: view.solveNow })}</TonedText>}
      </Box>
      <Missed guesses={[...view.missed, ...view.wrongWords]} />
      <Keyboard {...view} maxRows={height - STATUS_ROWS - remarkRows} />
    </Column>
  );
}

export interface BoardProps extends PanelProps {
  readonly onOpen: (panel: 'actions' | 'answer') => void;
}

/** The keys of a board, which take each letter as a guess, and its remark. `points` are those of the latest move. */
export function useGuessing(
  { round, onOpen }: BoardProps,
  points: number,
): { readonly bindings: Bindings; readonly remark: Remark } {
  const t = useTranslate();
  const { isNarrow } = useLayout();
  const [isPasted, setIsPasted] = useStateUntilNextKey<boolean>();
  const remark: Remark = isPasted ? { text: t('board-paste'), tone: 'plain' } : remarkOn(t, round, points);
  const bindings: Bindings = [
    {
      keys: ['typed'],
      label: letterRange(round.view.alphabet),
      description: t('board-guess'),
      isHelpOnly: isNarrow,
      run: ({ text }) => void round.move({ kind: 'letter', text }),
    },
    ...(round.bindings ?? []),
    bindKey('tab', round.view.allowsHints ? t('board-hints') : t('board-more'), () => onOpen('actions')),
    bindKey('enter', t('board-solve'), () => onOpen('answer')),
    { keys: ['paste'], run: () => setIsPasted(true) },
  ];
  return { bindings, remark };
}

/** The board of one player. */
export function Board(props: BoardProps): ReactElement {
  const { columns } = useLayout();
  const { bindings, remark } = useGuessing(props, props.round.status ? 0 : props.round.view.score.lastChange);
  return (
    <RoundFrame {...props} bindings={bindings} panelRows={STATUS_ROWS + Math.min(3, wrap(remark.text, columns).length)}>
      <Panel round={props.round} remark={remark} />
    </RoundFrame>
  );
}
