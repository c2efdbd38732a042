/** The gauges on a quest's board: the hearts, and the word's score as it adds up. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line } from '../../../art/line.ts';
import type { Tally } from '../../../engine/quest/tally.ts';
import type { Translate } from '../../../messages/translate-type.ts';
import { Spans } from '../../components/text.tsx';
import { useTranslate } from '../../services.ts';
import type { RoundState } from '../game/use-round.ts';

const MAX_HEARTS_SHOWN = 30;

/** Draws the quest's hearts without spaces, up to a limit. The header shows their exact number. */
export function Hearts({ round: { view, isFlashingMiss } }: { readonly round: RoundState }): ReactElement {
  const lostHearts = '♡'.repeat(Math.max(0, Math.min(view.total, MAX_HEARTS_SHOWN) - view.left));
  const line: Line = [
    ['♥'.repeat(Math.min(view.left, MAX_HEARTS_SHOWN)), 'bad'],
    [lostHearts.slice(0, 1), isFlashingMiss ? 'cursor' : 'faint'],
    [lostHearts.slice(1), 'faint'],
  ];
  return (
    <Box aria-hidden flexShrink={0}>
      <Spans line={line} />
    </Box>
  );
}

/** Formats a word's score, such as `12 × 3 = 36`. Until a charm multiplies it, it is only `12 points`. */
export function formatTally(t: Translate, { points, multiplier, total }: Tally): string {
  if (multiplier === 1) return t('quest-points', { points });
  return `${t.number(points)} × ${t.number(multiplier)} = ${t.number(total)}`;
}

/** Shows the combo and the word's score on one row. The score lights up as it grows. */
export function TallyRow({ tally, isFlashing }: { readonly tally: Tally; readonly isFlashing: boolean }): ReactElement {
  const t = useTranslate();
  const line: Line = [
    [`${t('board-combo')} `, 'faint'],
    [t.number(tally.combo), tally.combo > 1 ? 'good' : 'strong'],
    '   ',
    [formatTally(t, tally), isFlashing && tally.lastPoints > 0 ? 'lit' : 'strong'],
  ];
  return (
    <Box height={1} minWidth={0}>
      <Spans line={line} />
    </Box>
  );
}
