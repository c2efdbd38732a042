/** The gauges on a quest's board: the hearts, and the word's score as it adds up. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../../art/line.ts';
import type { Tally } from '../../../engine/quest/tally.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { InverseText, Spans, TonedText } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';
import { useTranslate } from '../../services.ts';
import type { RoundState } from '../game/use-round.ts';

const MAX_HEARTS_SHOWN = 30;
/** The columns that the stars take beside the hearts, with the gap before them. */
const STARS_WIDTH = 7;

/** Draws the quest's hearts without spaces. If there are too many for the row, it ends in their number. */
export function Hearts({ round: { view, isFlashingMiss } }: { readonly round: RoundState }): ReactElement {
  const maxHearts = Math.min(MAX_HEARTS_SHOWN, useAvailableSize().width - STARS_WIDTH);
  const lostHearts = '♡'.repeat(Math.max(0, Math.min(view.total, maxHearts) - view.left));
  const hearts = view.left > maxHearts ? ` ${view.left}`.padStart(maxHearts, '♥') : '♥'.repeat(view.left);
  const line: Line = [
    [hearts, 'bad'],
    [lostHearts.slice(0, 1), isFlashingMiss ? 'cursor' : 'faint'],
    [lostHearts.slice(1), 'faint'],
  ];
  return (
    <Box aria-hidden flexShrink={0}>
      <Spans line={line} />
    </Box>
  );
}

/** Formats a word's score, such as `12 points × 3 = 36`, or only `12 points` if no charm has multiplied it. */
export function formatTally(t: Translate, { points, multiplier, total }: Tally): string {
  const pointsText = t('quest-points', { points });
  return multiplier === 1 ? pointsText : `${pointsText} × ${t.number(multiplier)} = ${t.number(total)}`;
}

/** Shows the combo, and the word's points times its multiplier. The total lights up as it grows. */
export function TallyRow({ tally, isFlashing }: { readonly tally: Tally; readonly isFlashing: boolean }): ReactElement {
  const t = useTranslate();
  const { combo, points, multiplier, total, lastPoints } = tally;
  return (
    <Box height={1} minWidth={0}>
      <TonedText tone={combo > 1 ? 'good' : 'strong'}>{`${t('board-combo')} ${t.number(combo)}  `}</TonedText>
      <InverseText tone="accent">{` ${t('quest-points', { points })} `}</InverseText>
      <InverseText tone="lively">{` × ${t.number(multiplier)} `}</InverseText>
      <TonedText tone={isFlashing && lastPoints > 0 ? 'good' : 'strong'}>{` = ${t.number(total)}`}</TonedText>
    </Box>
  );
}
