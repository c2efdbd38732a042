/** Indicators for a round's remaining lives and for its stars. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Line, Span } from '../../art/line.ts';
import { MAX_STARS } from '../../engine/stars.ts';
import type { View } from '../../engine/view.ts';
import { useLayout } from '../layout.ts';
import { useTranslate } from '../services.ts';
import { Spans } from './text.tsx';

const MAX_HEARTS = 10;

/** Renders symbols separated by spaces. It renders `text` instead for a screen reader, or if there are no symbols. */
function Symbols({ symbols, text }: { readonly symbols?: Line; readonly text: string }): ReactElement {
  const { isScreenReader } = useLayout();
  const spaced = symbols?.flatMap((symbol, index) => (index > 0 ? [' ', symbol] : [symbol]));
  return (
    <Box flexShrink={0}>
      <Spans line={spaced && !isScreenReader ? spaced : [[text, 'strong']]} />
    </Box>
  );
}

interface LivesProps extends Pick<View, 'unit' | 'left' | 'total'> {
  /** Whether the animation for a lost life is playing. */
  readonly isLosing?: boolean;
}

/** Renders the remaining lives as hearts. It uses numbers if there are too many, or if the unit is not lives. */
export function Lives({ unit, left, total, isLosing }: LivesProps): ReactElement {
  const t = useTranslate();
  const drawHeart = (index: number): Span => {
    if (index < left) return ['♥', 'bad'];
    return index === left && isLosing ? ['✗', 'cursor'] : ['♡', 'faint'];
  };
  const hearts =
    unit === 'lives' && total <= MAX_HEARTS ? Array.from({ length: total }, (_, index) => drawHeart(index)) : undefined;
  return <Symbols symbols={hearts} text={t(`board-${unit}`, { left, total })} />;
}

/** Renders `MAX_STARS` stars, of which `count` are filled. */
export function Stars({ count }: { readonly count: number }): ReactElement {
  const t = useTranslate();
  const stars = Array.from({ length: MAX_STARS }, (_, index): Span => (index < count ? ['★', 'warm'] : ['☆', 'faint']));
  return <Symbols symbols={stars} text={t('board-spokenStars', { stars: count })} />;
}
